# An API for browsers, with a rate limit.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: public
  namespace: api
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/enable-cors: "true"
    nginx.ingress.kubernetes.io/cors-allow-origin: "https://app.test, https://admin.test"
    nginx.ingress.kubernetes.io/cors-allow-methods: "GET, POST"
    nginx.ingress.kubernetes.io/limit-rps: "1000"
    nginx.ingress.kubernetes.io/limit-rpm: "50000"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: public-tls, hosts: [api.test] }
  rules:
    - host: api.test
      http:
        paths:
          - path: /v1
            pathType: Prefix
            backend: { service: { name: api, port: { number: 80 } } }
