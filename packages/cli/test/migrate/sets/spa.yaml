# A single-page app whose every path is its index, beside its API.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: front
  namespace: spa
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/rewrite-target: /
spec:
  ingressClassName: nginx
  rules:
    - host: spa.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: front, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: api
  namespace: spa
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: spa.test
      http:
        paths:
          - path: /api
            pathType: Prefix
            backend: { service: { name: api, port: { number: 80 } } }
