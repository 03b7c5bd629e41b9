# Plain HTTP in, verified TLS out. ../backends.js writes the ConfigMap vault-ca to ca.yaml.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: backend-tls
spec:
  gatewayClassName: fairlead
  listeners:
    - name: http
      protocol: HTTP
      port: 8080
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: vault
spec:
  parentRefs:
    - name: backend-tls
  rules:
    - backendRefs:
        - { name: vault, port: 8094 }
---
apiVersion: v1
kind: Service
metadata:
  name: vault
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8094
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata:
  name: vault
spec:
  targetRefs:
    - { group: "", kind: Service, name: vault }
  validation:
    hostname: vault.example.com
    caCertificateRefs:
      - { group: "", kind: ConfigMap, name: vault-ca }
