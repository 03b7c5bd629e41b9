# A host that is shared with one namespace, and claimed in vain by another.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: a-shop
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    fairlead.dev/share-hosts-with: blog
spec:
  ingressClassName: fairlead
  tls:
    - { secretName: shop-tls, hosts: [shop.test] }
  rules:
    - host: shop.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: shop, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: blog
  namespace: blog
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: fairlead
  rules:
    - host: shop.test
      http:
        paths:
          - path: /blog
            pathType: Prefix
            backend: { service: { name: blog, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: rival
  namespace: rival
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: fairlead
  rules:
    - host: shop.test
      http:
        paths:
          - path: /checkout
            pathType: Prefix
            backend: { service: { name: rival, port: { number: 80 } } }
    - host: rival.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: rival, port: { number: 80 } } }
