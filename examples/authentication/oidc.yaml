# Open http://localhost:8080/account in Chrome or Firefox. Any name and password log in, but only "demo" is admitted.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: account
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: account }
  oidc:
    issuer: http://127.0.0.1:8092
    clientId: shop
    secretName: client
    redirectPath: /account/callback
    logoutPath: /account/logout
    idTokenHeader: X-ID-Token
  jwt:
    providers:
      - issuer: http://127.0.0.1:8092
        audiences: [shop]
        jwks: { uri: "http://127.0.0.1:8092/jwks" }
        header: X-ID-Token
        requiredClaims:
          - { claim: sub, values: [demo] }
        claimsToHeaders:
          - { claim: sub, header: X-User }
---
apiVersion: v1
kind: Secret
metadata:
  name: client
stringData:
  client-secret: not-so-secret
