# A cluster writes EndpointSlices itself. Here they say where backends.js listens.
apiVersion: v1
kind: Service
metadata:
  name: shop
spec:
  ports:
    - port: 80
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: shop
  labels:
    kubernetes.io/service-name: shop
addressType: IPv4
ports:
  - port: 8091
endpoints:
  - addresses: [127.0.0.1]
---
apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  ports:
    - port: 80
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: cart
  labels:
    kubernetes.io/service-name: cart
addressType: IPv4
ports:
  - port: 8092
endpoints:
  - addresses: [127.0.0.1]
