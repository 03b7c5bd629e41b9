{{- if .Values.monitoring.podMonitors.enabled }}
{{- $name := include "fairlead.fullname" . }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "fairlead.metadata" . | nindent 2 }}
  {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "fairlead.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      path: /metrics
      interval: {{ .Values.monitoring.podMonitors.interval }}
      relabelings:
        - {targetLabel: job, replacement: {{ $name | quote }}}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ $name }}-proxy
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "fairlead.labels" . | nindent 4 }}
    {{- with .Values.monitoring.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  namespaceSelector: {any: true}
  selector:
    matchLabels:
      fairlead.dev/controller: {{ include "fairlead.controllerLabel" . | quote }}
    matchExpressions:
      - {key: fairlead.dev/proxy, operator: Exists}
  podMetricsEndpoints:
    - port: metrics
      path: /stats/prometheus
      interval: {{ .Values.monitoring.podMonitors.interval }}
      relabelings:
        - {targetLabel: job, replacement: "{{ $name }}-proxy"}
        - {targetLabel: proxy, sourceLabels: [__meta_kubernetes_pod_label_fairlead_dev_proxy]}
{{- end }}
