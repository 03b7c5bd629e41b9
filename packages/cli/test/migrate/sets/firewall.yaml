# A host behind ModSecurity, beside one that is not.
# left out: pay/checkout
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: checkout
  namespace: pay
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/enable-modsecurity: "true"
    nginx.ingress.kubernetes.io/enable-owasp-core-rules: "true"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: checkout-tls, hosts: [pay.test] }
  rules:
    - host: pay.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: checkout, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: status
  namespace: pay
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: status.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: status, port: { number: 80 } } }
