# Three namespaces on one host.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: home
  namespace: home
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  tls:
    - { secretName: home-tls, hosts: [corp.test] }
  rules:
    - host: corp.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: home, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: docs
  namespace: docs
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: corp.test
      http:
        paths:
          - path: /docs
            pathType: Prefix
            backend: { service: { name: docs, port: { number: 80 } } }
          - path: /docs/search
            pathType: Exact
            backend: { service: { name: search, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: jobs
  namespace: jobs
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: corp.test
      http:
        paths:
          - path: /jobs
            pathType: ImplementationSpecific
            backend: { service: { name: jobs, port: { number: 80 } } }
