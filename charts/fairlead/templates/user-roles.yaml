{{- if .Values.userRoles.enabled }}
{{- $write := "[get, list, watch, create, update, patch, delete]" }}
# Bind with a ClusterRoleBinding. Whoever has it chooses the image and placement of every proxy.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "fairlead.fullname" . }}-class-owner
  labels: {{- include "fairlead.labels" . | nindent 4 }}
rules:
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gatewayclasses]
    verbs: {{ $write }}
  - apiGroups: [networking.k8s.io]
    resources: [ingressclasses]
    verbs: {{ $write }}
  - apiGroups: [fairlead.dev]
    resources: [clusterproxyconfigs]
    verbs: {{ $write }}
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gateways]
    verbs: [get, list, watch]
---
# Bind with a RoleBinding in the namespace of the Gateways.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "fairlead.fullname" . }}-gateway-owner
  labels: {{- include "fairlead.labels" . | nindent 4 }}
rules:
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gateways, listenersets]
    verbs: {{ $write }}
  - apiGroups: [fairlead.dev]
    resources: [proxyconfigs, trafficpolicies]
    verbs: {{ $write }}
  - apiGroups: [gateway.networking.x-k8s.io]
    resources: [xtelemetrypolicies]
    verbs: {{ $write }}
  - apiGroups: [gateway.networking.k8s.io]
    resources: [httproutes, grpcroutes, tlsroutes, tcproutes, udproutes]
    verbs: [get, list, watch]
---
# Bind with a RoleBinding in the team's namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ include "fairlead.fullname" . }}-app-team
  labels: {{- include "fairlead.labels" . | nindent 4 }}
rules:
  - apiGroups: [gateway.networking.k8s.io]
    resources: [httproutes, grpcroutes, tlsroutes, tcproutes, udproutes, referencegrants, backendtlspolicies]
    verbs: {{ $write }}
  - apiGroups: [gateway.networking.x-k8s.io]
    resources: [xbackends, xbackendtrafficpolicies]
    verbs: {{ $write }}
  - apiGroups: [fairlead.dev]
    resources: [trafficpolicies, backendpolicies]
    verbs: {{ $write }}
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: {{ $write }}
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gateways, listenersets]
    verbs: [get, list, watch]
{{- end }}
