{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "otlp-detector.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "otlp-detector.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress{{ if $policy.egressRules }}, Egress{{ end }}]
  ingress:
    {{- range $name, $port := .Values.ports }}
    {{- if $port.enabled }}
    - ports: [{port: {{ $port.containerPort }}, protocol: {{ $port.protocol | default "TCP" }}}]
      from:
        {{- ternary $policy.allowMetricsFrom $policy.allowIngressFrom (eq $name "metrics") | default (list (dict "podSelector" dict)) | toYaml | nindent 8 }}
    {{- end }}
    {{- end }}
  {{- with $policy.egressRules }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
