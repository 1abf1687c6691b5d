# A Collector on this machine:  otelcol-contrib --config collector-config/quickstart/collector.yaml
receivers:
  otlp: # Agents send here, as they did before.
    protocols:
      grpc: {endpoint: "localhost:4317"}
      http: {endpoint: "localhost:4318"}
  otlp/findings: # A receiver of their own, so that findings are not sent back to the detector.
    protocols:
      grpc: {endpoint: "localhost:14317"}

exporters:
  otlp_grpc/detector:
    endpoint: localhost:24317
    tls: {insecure: true}
  file/findings: # Check it with: otlp-detector verify findings.jsonl
    path: findings.jsonl
    append: true

service:
  pipelines:
    traces/detector: {receivers: [otlp], exporters: [otlp_grpc/detector]}
    logs/detector: {receivers: [otlp], exporters: [otlp_grpc/detector]} # Some frameworks send content as logs.
    logs/findings: {receivers: [otlp/findings], exporters: [file/findings]}
