# An identity server whose console is for the office alone.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: keycloak
  namespace: identity
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffer-size: "128k"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: keycloak-tls, hosts: [id.test] }
  rules:
    - host: id.test
      http:
        paths:
          - path: /realms/
            pathType: ImplementationSpecific
            backend: { service: { name: keycloak, port: { name: http } } }
          - path: /resources/
            pathType: ImplementationSpecific
            backend: { service: { name: keycloak, port: { name: http } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: console
  namespace: identity
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/whitelist-source-range: "10.0.0.0/8,192.168.0.0/16"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: keycloak-tls, hosts: [id.test] }
  rules:
    - host: id.test
      http:
        paths:
          - path: /admin/
            pathType: ImplementationSpecific
            backend: { service: { name: keycloak, port: { name: http } } }
