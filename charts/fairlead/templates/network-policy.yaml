{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "fairlead.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "fairlead.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: xds}]
      from:
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app.kubernetes.io/managed-by: fairlead}
    - ports: [{port: metrics}]
      {{- with .Values.networkPolicy.metricsFrom }}
      from: {{- toYaml . | nindent 8 }}
      {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "fairlead.fullname" . }}-verifier
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "fairlead.labels" . | nindent 4 }}
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: fairlead-verifier
      app.kubernetes.io/instance: {{ include "fairlead.fullname" . | quote }}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app.kubernetes.io/managed-by: fairlead}
{{- end }}
