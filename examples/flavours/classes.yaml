# Two flavours of proxy, kept by the platform team.
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: internet
spec:
  replicas: 2
  disruptionBudget:
    maxUnavailable: 1
  service:
    type: LoadBalancer
    externalTrafficPolicy: Local
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: internet
spec:
  controllerName: fairlead.dev/gateway-controller
  parametersRef:
    group: fairlead.dev
    kind: ClusterProxyConfig
    name: internet
---
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: in-cluster
spec:
  replicas: 1
  resources:
    requests:
      cpu: 20m
      memory: 48Mi
  service:
    type: ClusterIP
  allowOverrides:
    - pod.labels
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: in-cluster
spec:
  controllerName: fairlead.dev/gateway-controller
  parametersRef:
    group: fairlead.dev
    kind: ClusterProxyConfig
    name: in-cluster
