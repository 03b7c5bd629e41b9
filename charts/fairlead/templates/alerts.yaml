{{- if .Values.monitoring.alerts.enabled }}
{{- $name := include "fairlead.fullname" . }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "fairlead.metadata" . | nindent 2 }}
  {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec: {{- .Files.Get "monitoring/alerts.yaml" | replace "RELEASE" $name | nindent 2 }}
{{- end }}
