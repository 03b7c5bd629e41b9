# Two requests an hour for each client address.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: rate-limit
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: rate-limit }
  rateLimit:
    requests: 2
    per: 1h
