# From the repository's root:
#
#   node examples/quickstart/backends.js &
#   fairlead run examples/ingress examples/quickstart/services.yaml
#   curl -H 'Host: shop.example.com' http://127.0.0.1:8080/api/cart/items
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  annotations:
    fairlead.dev/response-headers-set: "Cache-Control: no-store"
spec:
  ingressClassName: fairlead
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: shop, port: { number: 80 } } }
---
# Annotations apply to a whole Ingress, so a path that needs others gets its own. Ingresses for one host merge.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cart
  annotations:
    fairlead.dev/use-regex: "true"
    fairlead.dev/rewrite-target: /v2/$1
    fairlead.dev/request-timeout: 10s
spec:
  ingressClassName: fairlead
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /api/cart/(.*)
            pathType: ImplementationSpecific
            backend: { service: { name: cart, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: old-name
  annotations:
    fairlead.dev/redirect: http://shop.example.com
    fairlead.dev/redirect-code: "301"
spec:
  ingressClassName: fairlead
  rules:
    - host: store.example.com
      http:
        paths:
          # An Ingress must name a backend. A redirect never uses it.
          - path: /
            pathType: Prefix
            backend: { service: { name: shop, port: { number: 80 } } }
