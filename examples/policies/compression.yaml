# zstd, brotli or gzip, whichever the client accepts.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: compression
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: compression }
  compression: {}
