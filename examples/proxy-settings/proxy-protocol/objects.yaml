# The client's address comes in a PROXY header, chooses the endpoint, and goes on in another.
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: proxy-protocol
spec:
  clientAddress: { proxyProtocol: true }
---
apiVersion: fairlead.dev/v1alpha1
kind: BackendPolicy
metadata:
  name: mail
spec:
  targetRefs:
    - { kind: Service, name: mail }
  balancing: { algorithm: ConsistentHash }
  proxyProtocol: V1
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: proxy-protocol
spec:
  controllerName: fairlead.dev/gateway-controller
  parametersRef: { group: fairlead.dev, kind: ClusterProxyConfig, name: proxy-protocol }
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: mail
spec:
  gatewayClassName: proxy-protocol
  listeners:
    - { name: tcp, protocol: TCP, port: 8080 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: TCPRoute
metadata:
  name: mail
spec:
  parentRefs:
    - name: mail
  rules:
    - backendRefs:
        - { name: mail, port: 8095 }
---
apiVersion: v1
kind: Service
metadata:
  name: mail
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8095
