# An API for partners with certificates, beside a portal where one is optional.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: api
  namespace: partners
  annotations:
    nginx.ingress.kubernetes.io/auth-tls-secret: "partners/partner-ca"
    nginx.ingress.kubernetes.io/auth-tls-verify-depth: "2"
    nginx.ingress.kubernetes.io/auth-tls-pass-certificate-to-upstream: "true"
    nginx.ingress.kubernetes.io/limit-connections: "20"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: api-tls, hosts: [api.partners.test] }
  rules:
    - host: api.partners.test
      http:
        paths:
          - path: /v1
            pathType: Prefix
            backend: { service: { name: api, port: { number: 8080 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: portal
  namespace: partners
  annotations:
    nginx.ingress.kubernetes.io/auth-tls-secret: "partners/partner-ca"
    nginx.ingress.kubernetes.io/auth-tls-verify-client: "optional"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: portal-tls, hosts: [partners.test] }
  rules:
    - host: partners.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: portal, port: { number: 80 } } }
