# Several replicas, with every optional resource.
image: {repository: registry.example/otlp-detector}
postgresql: {existingSecret: ledger-database}
autoscaling: {enabled: true}
serviceMonitor: {enabled: true}
prometheusRule: {enabled: true}
dashboard: {enabled: true}
networkPolicy:
  enabled: true
  allowIngressFrom:
    - podSelector: {matchLabels: {app.kubernetes.io/name: opentelemetry-collector}}
  egressRules:
    - ports: [{port: 5432}, {port: 14317}]
config:
  exporters:
    otlp_grpc: {endpoint: "otel-collector:14317"}
  processors:
    agent_drift:
      limits: {backlog_bytes: 536870912}
      goals:
        - {name: mailbox, match: {service.name: mailbox-assistant}, allowed_destinations: ["*@corp.example"]}
