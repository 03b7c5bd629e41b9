# Notebooks with long-lived WebSockets, and the class named the old way.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: hub
  namespace: hub
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    kubernetes.io/ingress.class: nginx
    kubernetes.io/tls-acme: "true"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
spec:
  tls:
    - { secretName: hub-tls, hosts: [hub.test] }
  rules:
    - host: hub.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: proxy-public, port: { name: http } } }
