# TLS ends at a balancer in front.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: portal
  namespace: apps
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    external-dns.alpha.kubernetes.io/hostname: portal.test
    nginx.ingress.kubernetes.io/force-ssl-redirect: "true"
spec:
  ingressClassName: nginx
  rules:
    - host: portal.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: portal, port: { number: 80 } } }
