apiVersion: v1
kind: Service
metadata:
  {{- include "otlp-detector.metadata" . | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  {{- if and .Values.service.clusterIP (eq .Values.service.type "ClusterIP") }}
  clusterIP: {{ .Values.service.clusterIP }}
  {{- end }}
  selector:
    {{- include "otlp-detector.selectorLabels" . | nindent 4 }}
  ports:
    {{- range $name, $port := .Values.ports }}
    {{- if $port.enabled }}
    {{- if and (include "otlp-detector.headless" $) (ne (int $port.servicePort) (int $port.containerPort)) }}
    {{- fail (printf "A headless Service cannot map ports. Give ports.%s the same servicePort and containerPort, or set service.clusterIP to \"\"." $name) }}
    {{- end }}
    - name: {{ $name }}
      port: {{ $port.servicePort }}
      targetPort: {{ $name }}
      protocol: {{ $port.protocol | default "TCP" }}
      {{- with $port.appProtocol }}
      appProtocol: {{ . }}
      {{- end }}
    {{- end }}
    {{- end }}
