# A canary chosen by header, with its path rewritten.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: http-route
spec:
  gatewayClassName: fairlead
  listeners:
    - name: http
      protocol: HTTP
      port: 8080
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop
spec:
  parentRefs:
    - name: http-route
  rules:
    - matches:
        - headers:
            - { name: x-canary, value: "yes" }
      filters:
        - type: URLRewrite
          urlRewrite:
            path: { type: ReplacePrefixMatch, replacePrefixMatch: /v2 }
      backendRefs:
        - { name: canary, port: 8092 }
    - backendRefs:
        - { name: shop, port: 8091 }
---
apiVersion: v1
kind: Service
metadata:
  name: shop
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8091
---
apiVersion: v1
kind: Service
metadata:
  name: canary
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8092
