# A certificate, and no redirect to it.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: packages
  namespace: mirror
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/ssl-redirect: "false"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: packages-tls, hosts: [packages.test] }
  rules:
    - host: packages.test
      http:
        paths:
          - path: /debian
            pathType: Prefix
            backend: { service: { name: apt, port: { number: 80 } } }
          - path: /simple
            pathType: ImplementationSpecific
            backend: { service: { name: pypi, port: { number: 80 } } }
          - path: /simple/internal
            pathType: ImplementationSpecific
            backend: { service: { name: private, port: { number: 80 } } }
