# Fairlead's annotations.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cart
  namespace: shop
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    fairlead.dev/ssl-redirect: "true"
    fairlead.dev/rewrite-target: /v2
    fairlead.dev/rewrite-host: cart.internal
    fairlead.dev/request-timeout: "30s"
    fairlead.dev/idle-timeout: "1h"
    fairlead.dev/retry-attempts: "2"
    fairlead.dev/response-headers-set: "X-Team: shop"
    fairlead.dev/request-headers-remove: X-Debug
spec:
  ingressClassName: fairlead
  tls:
    - { secretName: cart-tls, hosts: [shop.test] }
  rules:
    - host: shop.test
      http:
        paths:
          - path: /cart
            pathType: Prefix
            backend: { service: { name: cart, port: { number: 80 } } }
          - path: /basket
            pathType: Exact
            backend: { service: { name: cart, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: old
  namespace: shop
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    fairlead.dev/redirect: https://shop.test
    fairlead.dev/redirect-code: "301"
spec:
  ingressClassName: fairlead
  rules:
    - host: old.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: cart, port: { number: 80 } } }
