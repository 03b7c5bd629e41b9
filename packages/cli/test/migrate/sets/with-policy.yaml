# An Ingress that a TrafficPolicy guards.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: console
  namespace: ops
  labels: { app.kubernetes.io/managed-by: Helm }
spec:
  ingressClassName: fairlead
  rules:
    - host: ops.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: console, port: { number: 80 } } }
---
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata: { name: console, namespace: ops }
spec:
  targetRefs: [{ group: networking.k8s.io, kind: Ingress, name: console }]
  ipAccess: { allow: [10.0.0.0/8] }
  exemptPaths: [/fairlead-compare]
