# A secret store that ends TLS itself, and its documentation on the same address.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: vault
  namespace: vault
  annotations:
    nginx.ingress.kubernetes.io/ssl-passthrough: "true"
    nginx.ingress.kubernetes.io/backend-protocol: "HTTPS"
spec:
  ingressClassName: nginx
  rules:
    - host: vault.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: vault-active, port: { number: 8200 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: handbook
  namespace: vault
spec:
  ingressClassName: nginx
  tls:
    - { secretName: handbook-tls, hosts: [handbook.test] }
  rules:
    - host: handbook.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: handbook, port: { number: 80 } } }
