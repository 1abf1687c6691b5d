{{- define "otlp-detector.config" -}}
{{- if .Values.alternateConfig }}
{{- toYaml .Values.alternateConfig }}
{{- else }}
{{- mustMergeOverwrite (include "otlp-detector.derivedConfig" . | fromYaml) (deepCopy .Values.config) | toYaml }}
{{- end }}
{{- end }}

{{/* The brackets let the pod's address be IPv6. */}}
{{- define "otlp-detector.derivedConfig" -}}
{{- if not (or .Values.ports.otlp.enabled (get .Values.ports "otlp-http").enabled) }}
{{- fail "Enable ports.otlp or ports.otlp-http, or the detector can receive nothing." }}
{{- end }}
extensions:
  health_check: {endpoint: "[${env:MY_POD_IP}]:13133"}
  {{- if .Values.auth.enabled }}
  bearertokenauth: {filename: /etc/otlp-detector/auth/token}
  {{- end }}
receivers:
  otlp:
    protocols:
      {{- range $protocol, $name := dict "grpc" "otlp" "http" "otlp-http" }}
      {{- $port := get $.Values.ports $name }}
      {{- if $port.enabled }}
      {{ $protocol }}:
        endpoint: "[${env:MY_POD_IP}]:{{ $port.containerPort }}"
        auth: {{ ternary "{authenticator: bearertokenauth}" "{unauthenticated: true}" $.Values.auth.enabled }}
        {{- if $.Values.tls.enabled }}
        tls: {cert_file: /etc/otlp-detector/tls/tls.crt, key_file: /etc/otlp-detector/tls/tls.key}
        {{- end }}
      {{- end }}
      {{- end }}
processors:
  agent_drift:
    keys: {key_file: /etc/otlp-detector/signing-key/detector.key}
    {{- if .Values.postgresql.existingSecret }}
    storage: {url: "${file:/etc/otlp-detector/postgresql/{{ .Values.postgresql.key }}}"}
    {{- end }}
service:
  telemetry:
    logs: {encoding: json}
    {{- if .Values.ports.metrics.enabled }}
    metrics:
      readers:
        - pull: {exporter: {prometheus: {host: "${env:MY_POD_IP}", port: {{ .Values.ports.metrics.containerPort }}}}}
    {{- end }}
{{- end }}
