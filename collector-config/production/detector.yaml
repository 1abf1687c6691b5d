# yaml-language-server: $schema=../detector.schema.json
# The detector behind that Collector. Any number of replicas may run with this file.
extensions:
  bearertokenauth/detector: {filename: /etc/otel/detector.token}
  bearertokenauth/findings: {filename: /etc/otel/findings.token}
  health_check: {endpoint: "0.0.0.0:13133"}

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: 0.0.0.0:4317
        tls: {cert_file: /etc/otel/detector.crt, key_file: /etc/otel/detector.key}
        auth: {authenticator: bearertokenauth/detector}

processors:
  agent_drift:
    storage:
      url: ${file:/etc/otel/database.url} # postgresql://USER:PASSWORD@HOST/DATABASE
    keys:
      key_file: /etc/otel/signing.key # From `otlp-detector keygen`, and the same for every replica.

exporters:
  otlp_grpc:
    endpoint: otel-collector:14317
    tls: {ca_file: /etc/otel/ca.crt}
    auth: {authenticator: bearertokenauth/findings}

service:
  telemetry:
    logs: {encoding: json}
    metrics:
      readers:
        - pull: {exporter: {prometheus: {host: 0.0.0.0, port: 9464}}}
