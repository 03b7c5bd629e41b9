# curl -u demo:example localhost:8080/admin
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: admin
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: admin }
  basicAuth:
    secretName: users
    realm: Shop staff
    userHeader: X-User
---
apiVersion: v1
kind: Secret
metadata:
  name: users
stringData:
  # From: htpasswd -nB demo
  auth: |
    demo:$2y$05$xCspVeS..dyybahenco/H.e3vSYUvadxrAcrBUQY4ZSbYJN42emTK
