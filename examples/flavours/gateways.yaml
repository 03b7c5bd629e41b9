# A Gateway of each flavour. The second overrides part of its class.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: shop
spec:
  gatewayClassName: internet
  listeners:
    - name: http
      port: 80
      protocol: HTTP
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: billing
spec:
  gatewayClassName: in-cluster
  infrastructure:
    parametersRef:
      group: fairlead.dev
      kind: ProxyConfig
      name: billing
  listeners:
    - name: http
      port: 80
      protocol: HTTP
---
apiVersion: fairlead.dev/v1alpha1
kind: ProxyConfig
metadata:
  name: billing
spec:
  resources:
    requests:
      memory: 96Mi
  pod:
    labels:
      cost-centre: billing
