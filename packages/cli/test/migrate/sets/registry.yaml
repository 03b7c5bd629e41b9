# A container registry: several backends under one host, and no limit on uploads.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: harbor
  namespace: harbor
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    ingress.kubernetes.io/ssl-redirect: "true"
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/ssl-redirect: "true"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: harbor-tls, hosts: [registry.test] }
  rules:
    - host: registry.test
      http:
        paths:
          - path: /api/
            pathType: Prefix
            backend: { service: { name: core, port: { number: 80 } } }
          - path: /service/
            pathType: Prefix
            backend: { service: { name: core, port: { number: 80 } } }
          - path: /v2/
            pathType: Prefix
            backend: { service: { name: core, port: { number: 80 } } }
          - path: /c/
            pathType: Prefix
            backend: { service: { name: core, port: { number: 80 } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: portal, port: { number: 80 } } }
