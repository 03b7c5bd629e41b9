# See how clients cope with a slow, failing backend.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: faults
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: faults }
  faults:
    delay: { duration: 100ms }
    abort: { status: 503, percent: 100 }
