# Edit this while Fairlead runs: each save takes effect at once.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop
spec:
  parentRefs:
    - name: edge
  rules:
    - matches:
        - path: { type: PathPrefix, value: /cart }
      filters:
        - type: RequestHeaderModifier
          requestHeaderModifier:
            set:
              - { name: x-greeting, value: hello from the gateway }
      backendRefs:
        - { name: cart, port: 80 }
    - backendRefs:
        - { name: shop, port: 80 }
