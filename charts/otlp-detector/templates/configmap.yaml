{{- if not .Values.configMap.existingName }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "otlp-detector.metadata" . | nindent 2 }}
data:
  config.yaml: |
    {{- include "otlp-detector.config" . | nindent 4 }}
{{- end }}
