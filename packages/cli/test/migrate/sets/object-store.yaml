# An object store with a bucket under each subdomain, and its console.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: api
  namespace: storage
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: api-tls, hosts: [s3.test, "*.s3.test"] }
  rules:
    - host: s3.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: minio, port: { number: 9000 } } }
    - host: "*.s3.test"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: minio, port: { number: 9000 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: console
  namespace: storage
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  tls:
    - { secretName: console-tls, hosts: [console.s3.test] }
  rules:
    - host: console.s3.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: minio-console, port: { number: 9001 } } }
