{{- with .Values.ingressClass }}
{{- if .enabled }}
{{- if and .config .parameters }}
{{- fail "set ingressClass.config or ingressClass.parameters, not both" }}
{{- end }}
{{- $name := include "fairlead.ingressClassName" $ }}
{{- $parameters := ternary .parameters (dict "name" (printf "%s-ingress" $name)) (empty .config) }}
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: {{ quote $name }}
  labels: {{- include "fairlead.labels" $ | nindent 4 }}
  {{- if .default }}
  annotations:
    ingressclass.kubernetes.io/is-default-class: "true"
  {{- end }}
spec:
  controller: {{ $.Values.controllerName }}
  {{- with $parameters }}
  parameters:
    apiGroup: fairlead.dev
    name: {{ quote .name }}
    {{- if .namespace }}
    kind: ProxyConfig
    scope: Namespace
    namespace: {{ quote .namespace }}
    {{- else }}
    kind: ClusterProxyConfig
    scope: Cluster
    {{- end }}
  {{- end }}
{{- with .config }}
---
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: {{ quote $parameters.name }}
  labels: {{- include "fairlead.labels" $ | nindent 4 }}
spec: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}
