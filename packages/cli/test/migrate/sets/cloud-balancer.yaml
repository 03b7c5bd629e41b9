# Written for a cloud's balancer, with no host.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: game
  namespace: game
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    alb.ingress.kubernetes.io/scheme: internet-facing
    alb.ingress.kubernetes.io/target-type: ip
spec:
  ingressClassName: alb
  rules:
    - http:
        paths:
          - path: /game
            pathType: Prefix
            backend: { service: { name: game, port: { number: 80 } } }
          - path: /healthz
            pathType: Exact
            backend: { service: { name: health, port: { number: 80 } } }
