# A UI over HTTP, and its API over gRPC on a host of its own.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: server
  namespace: argocd
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/force-ssl-redirect: "true"
    nginx.ingress.kubernetes.io/backend-protocol: HTTP
spec:
  ingressClassName: nginx
  tls:
    - { secretName: server-tls, hosts: [cd.test] }
  rules:
    - host: cd.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: server, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: server-grpc
  namespace: argocd
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/backend-protocol: GRPC
spec:
  ingressClassName: nginx
  tls:
    - { secretName: server-grpc-tls, hosts: [grpc.cd.test] }
  rules:
    - host: grpc.cd.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: server-grpc, port: { number: 8080 } } }
