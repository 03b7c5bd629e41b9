# curl -H "Authorization: Bearer $(cat examples/authentication/demo.jwt)" localhost:8080/api
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: api
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: api }
  jwt:
    providers:
      - issuer: https://id.example.com
        audiences: [shop]
        jwks: { configMapName: keys }
        requiredClaims:
          - { claim: scope, values: ["orders:read"] }
        claimsToHeaders:
          - { claim: sub, header: X-User }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: keys
data:
  jwks.json: |
    {"keys":[{"crv":"Ed25519","x":"ee6qwcXhk9LuEJplLaONBEBwDZGAplnXMSVORobVaMU","kty":"OKP"}]}
