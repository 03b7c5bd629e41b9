# A longer body gets 413.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: body-limit
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: body-limit }
  bodyLimit:
    maxSize: 10
