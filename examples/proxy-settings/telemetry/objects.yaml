# The class adds the trace's ID to the access log and traces a few requests. One Gateway's owner traces them all.
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: telemetry
spec:
  accessLog:
    fields: { trace_id: "%TRACE_ID%", user_agent: "" }
    collector: { namespace: default, name: collector, port: 4317 }
  tracing:
    collector: { namespace: default, name: collector, port: 4317 }
    samplingPercent: 5
---
apiVersion: gateway.networking.x-k8s.io/v1alpha1
kind: XTelemetryPolicy
metadata:
  name: traces
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: Gateway, name: traced }
  tracing:
    mode: Enabled
    provider:
      backendRef: { name: collector, port: 4317 }
    serviceName: shop-gateway
    attributes:
      - { name: tenant, sourceType: Header, headerName: X-Tenant }
---
apiVersion: v1
kind: Service
metadata:
  name: collector
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 4317
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: telemetry
spec:
  controllerName: fairlead.dev/gateway-controller
  parametersRef: { group: fairlead.dev, kind: ClusterProxyConfig, name: telemetry }
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: traced
spec:
  gatewayClassName: telemetry
  listeners:
    - { name: http, protocol: HTTP, port: 8080 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: traced
spec:
  parentRefs:
    - name: traced
  rules:
    - backendRefs:
        - { name: traced, port: 8091 }
---
apiVersion: v1
kind: Service
metadata:
  name: traced
spec:
  type: ExternalName
  externalName: localhost
  ports:
    - port: 8091
