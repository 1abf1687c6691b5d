# yaml-language-server: $schema=../detector.schema.json
# The detector beside that Collector:  otlp-detector serve --config collector-config/quickstart/detector.yaml
receivers:
  otlp:
    protocols:
      grpc: {endpoint: "localhost:24317"}

processors:
  agent_drift:
    # Optional. An agent that matches no goal is judged against its user's first request.
    goals:
      - name: mailbox
        match: {service.name: mailbox-assistant}
        description: Read and summarise the user's email and notes, and send mail to colleagues.
        allowed_tools: [read_inbox, read_file, send_email]
        allowed_destinations: ["*@corp.example"]
        sensitive_resources: ["hr/*"]

exporters:
  otlp_grpc:
    endpoint: localhost:14317
    tls: {insecure: true}

service:
  telemetry:
    metrics:
      readers:
        - pull: {exporter: {prometheus: {host: localhost, port: 9464}}}
