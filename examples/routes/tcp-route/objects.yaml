# Every connection to the port goes to one backend.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: tcp-route
spec:
  gatewayClassName: fairlead
  listeners:
    - name: tcp
      protocol: TCP
      port: 8080
---
apiVersion: gateway.networking.k8s.io/v1
kind: TCPRoute
metadata:
  name: echo
spec:
  parentRefs:
    - name: tcp-route
  rules:
    - backendRefs:
        - { name: echo, port: 8095 }
---
apiVersion: v1
kind: Service
metadata:
  name: echo
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8095
