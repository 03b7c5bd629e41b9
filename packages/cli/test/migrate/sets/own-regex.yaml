# Regex paths, with and without a rewrite.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: thumbs
  namespace: img
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    fairlead.dev/use-regex: "true"
    fairlead.dev/rewrite-target: /resize/$1/$2/$3
spec:
  ingressClassName: fairlead
  rules:
    - host: img.test
      http:
        paths:
          - path: "/thumbs/([0-9]+)x([0-9]+)/(.+)"
            pathType: ImplementationSpecific
            backend: { service: { name: resizer, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: files
  namespace: img
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    fairlead.dev/use-regex: "true"
spec:
  ingressClassName: fairlead
  rules:
    - host: img.test
      http:
        paths:
          - path: "/.*\\.(png|jpg)"
            pathType: ImplementationSpecific
            backend: { service: { name: files, port: { number: 80 } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: gallery, port: { number: 80 } } }
