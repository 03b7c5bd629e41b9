apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: kiosk
  namespace: storefront
spec:
  parentRefs:
    - name: main
      namespace: edge
      sectionName: public
  hostnames:
    - kiosk.shops.test
  rules:
    - backendRefs:
        - name: kiosk-apii
          port: 80
