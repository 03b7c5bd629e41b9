# A snippet that guards part of a host.
# left out: crm/admin
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: crm
  namespace: crm
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: crm.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: crm, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: admin
  namespace: crm
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/configuration-snippet: |
      if ($http_x_staff != "yes") {
        return 403;
      }
spec:
  ingressClassName: nginx
  rules:
    - host: crm.test
      http:
        paths:
          - path: /admin
            pathType: Prefix
            backend: { service: { name: crm, port: { number: 80 } } }
