{{- $classes := deepCopy .Values.flavours }}
{{- if .Values.gatewayClass.enabled }}
{{- $name := include "fairlead.gatewayClassName" . }}
{{- if hasKey $classes $name }}
{{- fail (printf "flavours.%s has the name of the main GatewayClass: set gatewayClass.config instead" $name) }}
{{- end }}
{{- $_ := set $classes $name .Values.gatewayClass.config }}
{{- end }}
{{- if include "fairlead.hasGatewayApi" . }}
{{- range $name, $config := $classes }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: {{ quote $name }}
  labels: {{- include "fairlead.labels" $ | nindent 4 }}
spec:
  controllerName: {{ $.Values.controllerName }}
  {{- if $config }}
  parametersRef: {group: fairlead.dev, kind: ClusterProxyConfig, name: {{ quote $name }}}
---
apiVersion: fairlead.dev/v1alpha1
kind: ClusterProxyConfig
metadata:
  name: {{ quote $name }}
  labels: {{- include "fairlead.labels" $ | nindent 4 }}
spec: {{- toYaml $config | nindent 2 }}
  {{- end }}
{{- end }}
{{- end }}
