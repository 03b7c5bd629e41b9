# A stateful web app with a session cookie.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: wiki
  namespace: wiki
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/affinity: cookie
    nginx.ingress.kubernetes.io/session-cookie-name: route
    nginx.ingress.kubernetes.io/session-cookie-max-age: "172800"
spec:
  ingressClassName: nginx
  rules:
    - host: wiki.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: wiki, port: { number: 8090 } } }
