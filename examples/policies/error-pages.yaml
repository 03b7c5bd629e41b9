# A page of our own in place of the backend's.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: error-pages
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: error-pages }
  errorPages:
    - codes: [404, 410]
      body: <h1>Nothing here</h1>
