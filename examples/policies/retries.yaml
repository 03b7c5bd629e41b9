# A 503 is tried again before the client sees it.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: retries
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: retries }
  retries:
    attempts: 2
    codes: [503]
