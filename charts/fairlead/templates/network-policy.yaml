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
{{- end }}
