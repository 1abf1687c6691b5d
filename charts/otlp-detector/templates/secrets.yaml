{{- $service := include "otlp-detector.fullname" . }}
{{- $inNamespace := printf "%s.%s" $service .Release.Namespace }}
{{- range $purpose, $wanted := dict "auth" .Values.auth.enabled "tls" .Values.tls.enabled "signingKey" true }}
{{- if and $wanted (not (get $.Values $purpose).existingSecret) }}
{{- $name := include "otlp-detector.secretName" (list $ $purpose) }}
{{- $installed := (lookup "v1" "Secret" $.Release.Namespace $name).data }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  {{- include "otlp-detector.namespaceAndLabels" $ | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
data:
  {{- if $installed }}
  {{- toYaml $installed | nindent 2 }}
  {{- else if eq $purpose "auth" }}
  token: {{ randAlphaNum 48 | b64enc }}
  {{- else if eq $purpose "signingKey" }}
  detector.key: {{ genPrivateKey "ed25519" | b64enc }}
  {{- else }}
  {{- $names := list $service $inNamespace (printf "%s.svc" $inNamespace) (printf "%s.svc.cluster.local" $inNamespace) }}
  {{- $authority := genCA "otlp-detector authority" 3650 }}
  {{- $certificate := genSignedCert $service nil $names 3650 $authority }}
  ca.crt: {{ $authority.Cert | b64enc }}
  tls.crt: {{ $certificate.Cert | b64enc }}
  tls.key: {{ $certificate.Key | b64enc }}
  {{- end }}
{{- end }}
{{- end }}
