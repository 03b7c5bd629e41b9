# A guarded string prefix, with an open path inside it and a guarded one inside that.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: console
  namespace: ops
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/allowlist-source-range: "10.0.0.0/8"
spec:
  ingressClassName: nginx
  rules:
    - host: ops.test
      http:
        paths:
          - path: /console
            pathType: ImplementationSpecific
            backend: { service: { name: console, port: { number: 80 } } }
          - path: /console/health/deep
            pathType: Prefix
            backend: { service: { name: console, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: health
  namespace: ops
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: ops.test
      http:
        paths:
          - path: /console/health
            pathType: Prefix
            backend: { service: { name: health, port: { number: 80 } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: home, port: { number: 80 } } }
