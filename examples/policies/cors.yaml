# Scripts on any of example.com's hosts may call.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: cors
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: cors }
  cors:
    allowOrigins: ["https://*.example.com"]
    allowMethods: [GET, PUT]
