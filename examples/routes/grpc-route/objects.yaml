# Calls to one gRPC service. Any other is UNIMPLEMENTED.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: grpc-route
spec:
  gatewayClassName: fairlead
  listeners:
    - name: http
      protocol: HTTP
      port: 8080
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  name: cart
spec:
  parentRefs:
    - name: grpc-route
  rules:
    - matches:
        - method: { service: shop.Cart }
      backendRefs:
        - { name: cart, port: 8093 }
---
apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8093
