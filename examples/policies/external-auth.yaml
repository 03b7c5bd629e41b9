# A server in the style of oauth2-proxy decides, and strangers are sent to sign in.
apiVersion: fairlead.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: external-auth
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop, sectionName: external-auth }
  externalAuth:
    url: http://localhost:8092/oauth2/auth
    signIn: https://login.example.com/oauth2/start?rd={escapedUrl}
    allowedResponseHeaders: [X-User]
