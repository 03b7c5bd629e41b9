{{- define "fairlead.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-fairlead" .Release.Name) (contains "fairlead" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | trunc 40 | trimSuffix "-" -}}
{{- end }}

{{- define "fairlead.selector" -}}
app.kubernetes.io/name: fairlead
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "fairlead.labels" -}}
{{ include "fairlead.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* The metadata of an object that has the full name, in the release's namespace. */}}
{{- define "fairlead.metadata" -}}
name: {{ include "fairlead.fullname" . }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "fairlead.labels" . | nindent 2 }}
{{- end }}

{{/* Takes the values of an image and its default tag. */}}
{{- define "fairlead.image" -}}
{{- $image := index . 0 -}}
{{- with $image.registry }}{{ . }}/{{ end }}{{ $image.repository }}:{{ $image.tag | default (index . 1) }}
{{- with $image.digest }}@{{ . }}{{ end }}
{{- end }}

{{- define "fairlead.gatewayClassName" -}}
{{- .Values.gatewayClass.name | default (include "fairlead.fullname" .) -}}
{{- end }}

{{- define "fairlead.ingressClassName" -}}
{{- .Values.ingressClass.name | default (include "fairlead.fullname" .) -}}
{{- end }}

{{/* Not empty when GatewayClasses are to be rendered. */}}
{{- define "fairlead.hasGatewayApi" -}}
{{- if or .Values.gatewayClass.force (.Capabilities.APIVersions.Has "gateway.networking.k8s.io/v1/GatewayClass") }}yes{{ end -}}
{{- end }}

{{/* The label by which the controller marks its proxies. It must agree with `controllerLabel` in the render package. */}}
{{- define "fairlead.controllerLabel" -}}
{{- $name := .Values.controllerName -}}
{{ regexReplaceAll "[^A-Za-z0-9_.]+" $name "-" | trunc 52 }}-{{ sha256sum $name | trunc 10 }}
{{- end }}
