apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: reports
  namespace: backoffice
spec:
  parentRefs:
    - name: main
      namespace: edge
      sectionName: public
  hostnames:
    - reports.shop.test
  rules:
    - backendRefs:
        - name: reports
          port: 80
