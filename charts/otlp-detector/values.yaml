nameOverride: ""
fullnameOverride: ""

image:
  # Required. Build the repository's Dockerfile, and push it to a registry of yours.
  repository: ""
  # The default is the chart's appVersion. A digest replaces the tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The detector's configuration (docs/configuration.md), merged over what the chart derives from the values below.
# With no exporter, findings are written to the pod's log.
config: {}
#  exporters:
#    otlp_grpc: {endpoint: "otel-collector:14317", tls: {insecure: true}}
#  processors:
#    agent_drift:
#      goals: [{name: mailbox, match: {service.name: mailbox-assistant}, allowed_destinations: ["*@corp.example"]}]

# Replaces the whole configuration.
alternateConfig: {}
configMap:
  # A ConfigMap of yours, with the key config.yaml, in place of the chart's.
  existingName: ""

# Each Secret is generated at install, reused on upgrade and kept at uninstall. That needs a connection to the cluster:
# with `helm template` or Argo CD, give all three an existingSecret.
auth:
  # Callers must send a bearer token. Off, anyone who can reach the Service may send telemetry.
  enabled: true
  # Key: token.
  existingSecret: ""
tls:
  # The generated certificate is valid for ten years, for the Service's names.
  enabled: true
  # Keys: tls.crt and tls.key, as cert-manager writes them.
  existingSecret: ""
signingKey:
  # Key: detector.key, an Ed25519 private key. It signs records, and the ledger cannot be opened without it.
  existingSecret: ""

postgresql:
  # A Secret that holds postgresql://USER:PASSWORD@HOST/DATABASE. Without one, the ledger is SQLite on a volume.
  existingSecret: ""
  key: url
# The volume for SQLite. It is kept at uninstall. Use block storage, and not a network file system.
persistence:
  existingClaim: ""
  storageClass: ""
  size: 10Gi

# More than one replica needs PostgreSQL, as do autoscaling and the disruption budget.
replicaCount: 1
autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 70
  behavior: {}
podDisruptionBudget:
  # It is made only when there are several replicas.
  enabled: true
  maxUnavailable: 1

ports:
  otlp: {enabled: true, containerPort: 4317, servicePort: 4317, protocol: TCP, appProtocol: ""}
  otlp-http: {enabled: true, containerPort: 4318, servicePort: 4318, protocol: TCP, appProtocol: ""}
  metrics: {enabled: true, containerPort: 8888, servicePort: 8888, protocol: TCP, appProtocol: http}
service:
  type: ClusterIP
  # None lets a Collector spread gRPC requests over the replicas; with an address, it stays with one.
  clusterIP: None
  annotations: {}

# There is a worker process for each CPU of the limit, at most two. Request 256Mi more for the second.
resources:
  requests: {cpu: 500m, memory: 512Mi}
  limits: {cpu: 1, memory: 2Gi}

startupProbe:
  httpGet: {path: /, port: health}
  periodSeconds: 2
  failureThreshold: 150
livenessProbe:
  httpGet: {path: /, port: health}
  timeoutSeconds: 5
readinessProbe:
  httpGet: {path: /ready, port: health}
  timeoutSeconds: 5
terminationGracePeriodSeconds: 60

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
serviceAccount:
  create: true
  name: ""
  annotations: {}

networkPolicy:
  enabled: false
  # Peers that may send telemetry, and that may scrape. Empty means the pods of this namespace.
  allowIngressFrom: []
  allowMetricsFrom: []
  # If given, only these and DNS are allowed out. List the Collector and the database.
  egressRules: []

# These two need the Prometheus Operator's resource types.
serviceMonitor:
  enabled: false
  interval: 30s
  extraLabels: {}
prometheusRule:
  enabled: false
  extraLabels: {}
dashboard:
  # A ConfigMap for Grafana's sidecar.
  enabled: false
  labels: {grafana_dashboard: "1"}

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
priorityClassName: ""
extraEnvs: []
extraEnvsFrom: []
extraVolumes: []
extraVolumeMounts: []
extraManifests: []
