# An API whose paths are rewritten by their groups.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: api
  namespace: api
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/rewrite-target: /$2/version-$1
    nginx.ingress.kubernetes.io/use-regex: "true"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: api-tls, hosts: [api.test] }
  rules:
    - host: api.test
      http:
        paths:
          - path: "/api/v([0-9]+)/(.*)"
            pathType: ImplementationSpecific
            backend: { service: { name: api, port: { number: 8080 } } }
