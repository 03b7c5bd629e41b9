# A shop in a mesh, with pages of its own for errors and outages.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: shop
  annotations:
    nginx.ingress.kubernetes.io/custom-http-errors: "403,502,503"
    nginx.ingress.kubernetes.io/default-backend: "sorry"
    nginx.ingress.kubernetes.io/service-upstream: "true"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: shop-tls, hosts: [shop.test] }
  rules:
    - host: shop.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: storefront, port: { number: 80 } } }
          - path: /api
            pathType: Prefix
            backend: { service: { name: api, port: { number: 8080 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: office
  namespace: shop
  annotations:
    nginx.ingress.kubernetes.io/custom-http-errors: "403"
    nginx.ingress.kubernetes.io/default-backend: "sorry"
    nginx.ingress.kubernetes.io/allowlist-source-range: "10.0.0.0/8"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: office-tls, hosts: [office.shop.test] }
  rules:
    - host: office.shop.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: office, port: { number: 80 } } }
