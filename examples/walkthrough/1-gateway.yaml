apiVersion: v1
kind: Namespace
metadata:
  name: edge
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: main
  namespace: edge
spec:
  gatewayClassName: fairlead
  listeners:
    - name: public
      port: 80
      protocol: HTTP
      hostname: "*.shop.test"
      allowedRoutes:
        namespaces:
          from: Selector
          selector:
            matchLabels:
              example.com/public: "true"
    - name: internal
      port: 8080
      protocol: HTTP
      hostname: "*.corp.test"
      allowedRoutes:
        namespaces:
          from: All
