{{- define "otlp-detector.name" -}}
{{- default .Chart.Name .Values.nameOverride | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "otlp-detector.fullname" -}}
{{- $name := include "otlp-detector.name" . }}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) }}
{{- default $joined .Values.fullnameOverride | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "otlp-detector.selectorLabels" -}}
app.kubernetes.io/name: {{ include "otlp-detector.name" . | quote }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* It ends in the labels, so a template may add more. */}}
{{- define "otlp-detector.metadata" -}}
name: {{ include "otlp-detector.fullname" . }}
{{ include "otlp-detector.namespaceAndLabels" . }}
{{- end }}

{{- define "otlp-detector.namespaceAndLabels" -}}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "otlp-detector.selectorLabels" . | nindent 2 }}
  app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ .Release.Service }}
  helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "otlp-detector.serviceAccount" -}}
{{- .Values.serviceAccount.name | default (ternary (include "otlp-detector.fullname" .) "default" .Values.serviceAccount.create) }}
{{- end }}

{{/* Takes the root and one of auth, tls and signingKey. */}}
{{- define "otlp-detector.secretName" -}}
{{- $root := first . }}
{{- (get $root.Values (last .)).existingSecret | default (printf "%s-%s" (include "otlp-detector.fullname" $root) (kebabcase (last .))) }}
{{- end }}

{{- define "otlp-detector.image" -}}
{{- $image := .Values.image }}
{{- required "Set image.repository to where you pushed the image that the Dockerfile builds." $image.repository }}
{{- if $image.digest }}@{{ $image.digest }}{{ else }}:{{ default .Chart.AppVersion $image.tag }}{{ end }}
{{- end }}

{{- define "otlp-detector.replicated" -}}
{{- if or .Values.autoscaling.enabled (gt (int .Values.replicaCount) 1) }}true{{ end }}
{{- end }}

{{- define "otlp-detector.headless" -}}
{{- if and (eq .Values.service.type "ClusterIP") (eq .Values.service.clusterIP "None") }}true{{ end }}
{{- end }}
