{{- if .Values.serviceMonitor.enabled }}
{{- if not .Values.ports.metrics.enabled }}
{{- fail "serviceMonitor needs ports.metrics.enabled." }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "otlp-detector.metadata" . | nindent 2 }}
    {{- with .Values.serviceMonitor.extraLabels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "otlp-detector.selectorLabels" . | nindent 6 }}
  endpoints:
    - {port: metrics, interval: {{ .Values.serviceMonitor.interval }}}
{{- end }}
{{- if .Values.prometheusRule.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "otlp-detector.metadata" . | nindent 2 }}
    {{- with .Values.prometheusRule.extraLabels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "otlp-detector.fullname" . }}-dashboard
  {{- include "otlp-detector.namespaceAndLabels" . | nindent 2 }}
    {{- with .Values.dashboard.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
data:
  otlp-detector.json: |
    {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
