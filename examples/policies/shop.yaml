# One rule for each policy in this folder.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: policies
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
    - name: policies
  rules:
    - name: ip-access
      matches: [{ path: { value: /ip-access } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: api-key
      matches: [{ path: { value: /api-key } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: external-auth
      matches: [{ path: { value: /external-auth } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: rate-limit
      matches: [{ path: { value: /rate-limit } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: concurrency-limit
      matches: [{ path: { value: /concurrency-limit } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: body-limit
      matches: [{ path: { value: /body-limit } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: cors
      matches: [{ path: { value: /cors } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: compression
      matches: [{ path: { value: /compression } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: error-pages
      matches: [{ path: { value: /error-pages } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: timeouts
      matches: [{ path: { value: /timeouts } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: retries
      matches: [{ path: { value: /retries } }]
      backendRefs: [{ name: shop, port: 8091 }]
    - name: faults
      matches: [{ path: { value: /faults } }]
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
