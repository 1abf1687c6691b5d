{{- $postgresql := .Values.postgresql.existingSecret }}
{{- if and (include "otlp-detector.replicated" .) (not $postgresql) }}
{{- fail "Several replicas cannot share SQLite. Set postgresql.existingSecret, or use one replica without autoscaling." }}
{{- end }}
{{- $secrets := dict "signing-key" (include "otlp-detector.secretName" (list . "signingKey")) }}
{{- range list "auth" "tls" }}
{{- if (get $.Values .).enabled }}{{ $_ := set $secrets . (include "otlp-detector.secretName" (list $ .)) }}{{ end }}
{{- end }}
{{- with $postgresql }}{{ $_ := set $secrets "postgresql" . }}{{ end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "otlp-detector.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  strategy:
    type: {{ if $postgresql }}RollingUpdate{{ else }}Recreate{{ end }}
  selector:
    matchLabels:
      {{- include "otlp-detector.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "otlp-detector.selectorLabels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- merge (dict "checksum/config" (include "otlp-detector.config" . | sha256sum)) .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      serviceAccountName: {{ include "otlp-detector.serviceAccount" . }}
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- range $key := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" "priorityClassName" "terminationGracePeriodSeconds" }}
      {{- with get $.Values $key }}
      {{- dict $key . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
        - name: otlp-detector
          image: {{ include "otlp-detector.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --config, /etc/otlp-detector/config/config.yaml]
          {{- pick .Values "securityContext" "resources" "startupProbe" "livenessProbe" "readinessProbe" | toYaml | nindent 10 }}
          ports:
            - {name: health, containerPort: 13133, protocol: TCP}
            {{- range $name, $port := .Values.ports }}
            {{- if $port.enabled }}
            - {name: {{ $name }}, containerPort: {{ $port.containerPort }}, protocol: {{ $port.protocol | default "TCP" }}}
            {{- end }}
            {{- end }}
          env:
            - name: MY_POD_IP
              valueFrom: {fieldRef: {fieldPath: status.podIP}}
            - name: OTLP_DETECTOR_STATE_DIR
              value: /var/lib/otlp-detector
            {{- with .Values.extraEnvs }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          {{- with .Values.extraEnvsFrom }}
          envFrom:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- range prepend (keys $secrets | sortAlpha) "config" }}
            - {name: {{ . }}, mountPath: /etc/otlp-detector/{{ . }}, readOnly: true}
            {{- end }}
            {{- if not $postgresql }}
            - {name: state, mountPath: /var/lib/otlp-detector}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: config
          configMap: {name: {{ .Values.configMap.existingName | default (include "otlp-detector.fullname" .) }}}
        {{- range $volume, $secret := $secrets }}
        - name: {{ $volume }}
          secret: {secretName: {{ $secret }}, defaultMode: 288} # 0440
        {{- end }}
        {{- if not $postgresql }}
        - name: state
          persistentVolumeClaim: {claimName: {{ .Values.persistence.existingClaim | default (include "otlp-detector.fullname" .) }}}
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
