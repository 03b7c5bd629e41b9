# A common error page, and a host with one of its own.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: errors
  namespace: fairlead-system
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: fairlead
  defaultBackend: { service: { name: errors, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: shop
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: fairlead
  tls:
    - { secretName: shop-tls, hosts: [shop.test] }
  rules:
    - host: shop.test
      http:
        paths:
          - path: /cart
            pathType: Prefix
            backend: { service: { name: cart, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: docs
  namespace: docs
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: fairlead
  defaultBackend: { service: { name: docs-missing, port: { number: 80 } } }
  rules:
    - host: docs.test
      http:
        paths:
          - path: /index.html
            pathType: Exact
            backend: { service: { name: docs, port: { number: 80 } } }
