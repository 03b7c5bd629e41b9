# An allow list for every Ingress, in the controller's ConfigMap.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: intranet
  namespace: apps
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: nginx
  rules:
    - host: intranet.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: intranet, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: public
  namespace: apps
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/allowlist-source-range: "0.0.0.0/0"
spec:
  ingressClassName: nginx
  rules:
    - host: public.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: public, port: { number: 80 } } }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: ingress-nginx-controller, namespace: ingress-nginx }
data:
  whitelist-source-range: 10.0.0.0/8
  proxy-body-size: 8m
