# One site under several names, with a backend that wants its own.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: site
  namespace: web
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/server-alias: "site-eu.test,site-us.test"
    nginx.ingress.kubernetes.io/upstream-vhost: site.internal
spec:
  ingressClassName: nginx
  rules:
    - host: site.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: site, port: { number: 80 } } }
