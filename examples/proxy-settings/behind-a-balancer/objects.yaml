# This machine stands for the load balancer, so its forwarding headers are believed.
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: behind-a-balancer
spec:
  clientAddress:
    trustedProxies: [127.0.0.1, 10.0.0.0/8]
  http: { escapedSlashes: Reject, underscoreHeaders: Keep }
  clients: { idleTimeout: 10m, maxConnections: 10000 }
  # These two are for HTTPS listeners.
  tls: { minVersion: "1.3" }
  http3: { enabled: true }
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: behind-a-balancer
spec:
  controllerName: fairlead.dev/gateway-controller
  parametersRef: { group: fairlead.dev, kind: ClusterProxyConfig, name: behind-a-balancer }
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: front
spec:
  gatewayClassName: behind-a-balancer
  listeners:
    - { name: http, protocol: HTTP, port: 8080 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: front
spec:
  parentRefs:
    - name: front
  rules:
    - backendRefs:
        - { name: front, port: 8091 }
---
apiVersion: v1
kind: Service
metadata:
  name: front
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8091
