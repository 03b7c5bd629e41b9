# Only the office may pass, and anyone may ask for the health check.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: ip-access
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: ip-access }
  ipAccess:
    allow: [10.0.0.0/8]
    deny: [10.66.0.0/16]
  exemptPaths: [/ip-access/healthz]
