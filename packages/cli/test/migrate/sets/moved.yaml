# Old names that redirect, and an app that starts below the root.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: old
  namespace: web
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/permanent-redirect: https://new.test/welcome
spec:
  ingressClassName: nginx
  rules:
    - host: old.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: web, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: sale
  namespace: web
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/temporal-redirect: https://new.test/
spec:
  ingressClassName: nginx
  rules:
    - host: sale.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: web, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: new
  namespace: web
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/app-root: /welcome
spec:
  ingressClassName: nginx
  tls:
    - { secretName: new-tls, hosts: [new.test] }
  rules:
    - host: new.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: web, port: { number: 80 } } }
