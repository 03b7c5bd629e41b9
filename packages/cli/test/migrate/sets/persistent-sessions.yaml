# Sessions that never move, CORS for subdomains, and a backend that wants a port in its Host.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: board
  namespace: apps
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/affinity: cookie
    nginx.ingress.kubernetes.io/affinity-mode: persistent
    nginx.ingress.kubernetes.io/session-cookie-max-age: "3600"
    nginx.ingress.kubernetes.io/enable-cors: "true"
    nginx.ingress.kubernetes.io/cors-allow-origin: "https://*.board.test"
    nginx.ingress.kubernetes.io/upstream-vhost: board.internal:8080
spec:
  ingressClassName: nginx
  rules:
    - host: board.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: board, port: { number: 80 } } }
