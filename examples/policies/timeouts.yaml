# A slower answer becomes a 504.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: timeouts
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: timeouts }
  timeouts:
    request: 500ms
