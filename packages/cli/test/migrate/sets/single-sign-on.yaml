# An app behind oauth2-proxy, which has its own path on the same host.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  namespace: sso
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/auth-url: http://oauth2-proxy.sso.svc.cluster.local:4180/oauth2/auth
    nginx.ingress.kubernetes.io/auth-signin: https://$host/oauth2/start?rd=$escaped_request_uri
    nginx.ingress.kubernetes.io/auth-response-headers: "X-Auth-Request-User,X-Auth-Request-Email"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: app-tls, hosts: [app.test] }
  rules:
    - host: app.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: app, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: oauth2-proxy
  namespace: sso
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  tls:
    - { secretName: app-tls, hosts: [app.test] }
  rules:
    - host: app.test
      http:
        paths:
          - path: /oauth2
            pathType: Prefix
            backend: { service: { name: oauth2-proxy, port: { number: 4180 } } }
