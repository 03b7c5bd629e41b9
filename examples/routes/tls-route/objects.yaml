# TLS is routed by SNI and passed through: the backend holds the certificate.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: tls-route
spec:
  gatewayClassName: fairlead
  listeners:
    - name: tls
      protocol: TLS
      port: 8443
      tls:
        mode: Passthrough
---
apiVersion: gateway.networking.k8s.io/v1
kind: TLSRoute
metadata:
  name: passthrough
spec:
  parentRefs:
    - name: tls-route
  hostnames: [vault.example.com]
  rules:
    - backendRefs:
        - { name: passthrough, port: 8094 }
---
apiVersion: v1
kind: Service
metadata:
  name: passthrough
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8094
