# A snippet that only sets headers.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cloud
  namespace: files
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/configuration-snippet: |
      more_set_headers "X-Frame-Options: SAMEORIGIN";
      more_set_headers "X-Robots-Tag: none";
spec:
  ingressClassName: nginx
  tls:
    - { secretName: cloud-tls, hosts: [cloud.test] }
  rules:
    - host: cloud.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: cloud, port: { number: 8080 } } }
