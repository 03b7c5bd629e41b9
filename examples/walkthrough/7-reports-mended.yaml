apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: reports
  namespace: backoffice
spec:
  parentRefs:
    - name: main
      namespace: edge
      sectionName: internal
  hostnames:
    - reports.corp.test
  rules:
    - backendRefs:
        - name: reports
          port: 80
