{{- if .Values.monitoring.dashboard.enabled }}
{{- $name := include "fairlead.fullname" . }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}-grafana
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "fairlead.labels" . | nindent 4 }}
    {{- with .Values.monitoring.dashboard.labels }}{{ toYaml . | nindent 4 }}{{ end }}
data:
  {{ $name }}.json: {{ .Files.Get "monitoring/dashboard.json" | replace "RELEASE" $name | quote }}
{{- end }}
