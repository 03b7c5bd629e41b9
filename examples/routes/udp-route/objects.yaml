# Every datagram to the port goes to one backend.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: udp-route
spec:
  gatewayClassName: fairlead
  listeners:
    - name: udp
      protocol: UDP
      port: 8080
---
apiVersion: gateway.networking.k8s.io/v1
kind: UDPRoute
metadata:
  name: udp-echo
spec:
  parentRefs:
    - name: udp-route
  rules:
    - backendRefs:
        - { name: udp-echo, port: 8096 }
---
apiVersion: v1
kind: Service
metadata:
  name: udp-echo
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8096
      protocol: UDP
