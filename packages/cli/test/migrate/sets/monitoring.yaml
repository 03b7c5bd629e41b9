# A monitoring stack: three hosts, two of them behind a password.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: grafana
  namespace: monitoring
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt
spec:
  ingressClassName: nginx
  tls:
    - { secretName: grafana-tls, hosts: [grafana.test] }
  rules:
    - host: grafana.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: grafana, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: prometheus
  namespace: monitoring
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/auth-type: basic
    nginx.ingress.kubernetes.io/auth-secret: operators
    nginx.ingress.kubernetes.io/auth-realm: Monitoring
spec:
  ingressClassName: nginx
  tls:
    - { secretName: prometheus-tls, hosts: [prometheus.test] }
  rules:
    - host: prometheus.test
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend: { service: { name: prometheus, port: { number: 9090 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: alertmanager
  namespace: monitoring
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/auth-type: basic
    nginx.ingress.kubernetes.io/auth-secret: operators
    nginx.ingress.kubernetes.io/auth-realm: Monitoring
spec:
  ingressClassName: nginx
  tls:
    - { secretName: alertmanager-tls, hosts: [alertmanager.test] }
  rules:
    - host: alertmanager.test
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend: { service: { name: alertmanager, port: { number: 9093 } } }
---
apiVersion: v1
kind: Secret
metadata: { name: operators, namespace: monitoring }
stringData:
  auth: "ops:{SHA}5en6G6MezRroT3XKqkdPOmY/BfQ="
