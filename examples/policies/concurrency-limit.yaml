# One open request at a time for each client address, on each of Envoy's worker threads.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: concurrency-limit
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: concurrency-limit }
  concurrencyLimit:
    requests: 1
