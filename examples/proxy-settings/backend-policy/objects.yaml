# Each client keeps to one endpoint, and endpoints that fail are left out.
apiVersion: fairlead.dev/v1alpha1
kind: BackendPolicy
metadata:
  name: sticky
spec:
  targetRefs:
    - { kind: Service, name: sticky }
  cookieAffinity: { name: seat, lifetime: 1h, sameSite: Lax }
  connectTimeout: 2s
  circuitBreakers: { maxRequests: 500 }
  outlierEjection: { consecutiveErrors: 3 }
  healthCheck:
    http: { path: /healthz }
    interval: 2s
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: sticky
spec:
  gatewayClassName: fairlead
  listeners:
    - { name: http, protocol: HTTP, port: 8080 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: sticky
spec:
  parentRefs:
    - name: sticky
  rules:
    - backendRefs:
        - { name: sticky, port: 8091 }
---
apiVersion: v1
kind: Service
metadata:
  name: sticky
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8091
---
# Without affinity, a Service can choose how it is balanced.
apiVersion: fairlead.dev/v1alpha1
kind: BackendPolicy
metadata:
  name: balanced
spec:
  targetRefs:
    - { kind: Service, name: balanced }
  balancing: { algorithm: LeastRequest, slowStart: 30s, preferSameZone: true }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: balanced
spec:
  parentRefs:
    - name: sticky
  rules:
    - matches:
        - path: { value: /balanced }
      backendRefs:
        - { name: balanced, port: 8092 }
---
apiVersion: v1
kind: Service
metadata:
  name: balanced
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8092
