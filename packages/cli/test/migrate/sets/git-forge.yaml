# A forge with one wildcard certificate for its hosts.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: webservice
  namespace: forge
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: "512m"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
    nginx.ingress.kubernetes.io/proxy-connect-timeout: "15"
    nginx.ingress.kubernetes.io/service-upstream: "true"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: wildcard, hosts: ["*.forge.test"] }
  rules:
    - host: git.forge.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: webservice, port: { number: 8181 } } }
          - path: /admin/sidekiq
            pathType: Prefix
            backend: { service: { name: webservice, port: { number: 8080 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: registry
  namespace: forge
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: wildcard, hosts: ["*.forge.test"] }
  rules:
    - host: registry.forge.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: registry, port: { number: 5000 } } }
