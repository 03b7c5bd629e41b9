# One route with a named rule for each of the policies beside this file.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: edge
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
    - name: edge
  rules:
    - name: admin
      matches: [{ path: { value: /admin } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: api
      matches: [{ path: { value: /api } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: account
      matches: [{ path: { value: /account } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: public
      backendRefs: [{ name: shop, port: 8091 }]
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
