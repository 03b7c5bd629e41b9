# The backend learns whose key it was. Make real keys with `openssl rand -hex 32`.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: api-key
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: api-key }
  apiKey:
    secretName: api-keys
    clientHeader: X-User
---
apiVersion: v1
kind: Secret
metadata:
  name: api-keys
stringData:
  api-keys: |
    ann:demo-key
