# The chart that `helm create` starts, with its Ingress switched on.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  namespace: apps
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    meta.helm.sh/release-name: app
    meta.helm.sh/release-namespace: apps
spec:
  ingressClassName: nginx
  rules:
    - host: chart-example.test
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend: { service: { name: app, port: { number: 80 } } }
