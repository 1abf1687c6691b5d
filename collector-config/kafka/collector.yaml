# Kafka as a buffer in front of the detector. Add it to the production file:
#   otelcol-contrib --config production/collector.yaml --config kafka/collector.yaml
# The two halves may run in different Collectors. The topics hold prompts in clear: restrict who reads them.
exporters:
  kafka:
    brokers: [kafka:9093]
    tls: {ca_file: /etc/otel/ca.crt}
    traces: {topic: agent_spans}
    logs: {topic: agent_logs}
    # The detector takes spans in any order; these keep each message to one trace.
    partition_traces_by_id: true
    partition_logs_by_trace_id: true
    producer:
      max_message_bytes: 25165824 # Give the topics the same max.message.bytes. The default is 1 MB.
      compression: zstd
      required_acks: -1
    retry_on_failure: {max_elapsed_time: 0}
    sending_queue: {storage: file_storage}
  otlp_grpc/detector:
    sending_queue: {enabled: false} # Kafka is the queue, so an offset moves only when the detector has the spans.

receivers:
  kafka:
    brokers: [kafka:9093]
    tls: {ca_file: /etc/otel/ca.crt}
    traces: {topics: [agent_spans]}
    logs: {topics: [agent_logs]}
    group_id: otlp-detector
    initial_offset: earliest # The default skips what was written before the first start.
    # Without on_permanent_error, one message that the detector refuses for good pauses its whole partition. With it,
    # a wrong token skips every message: alert on refused requests, and rewind the group after fixing the token.
    message_marking: {after: true, on_permanent_error: true}
    error_backoff: {enabled: true, initial_interval: 1s, max_interval: 30s, multiplier: 1.5, max_elapsed_time: 0}

service:
  pipelines:
    traces/detector: {exporters: [kafka]}
    logs/detector: {exporters: [kafka]}
    traces/from_kafka: {receivers: [kafka], exporters: [otlp_grpc/detector]}
    logs/from_kafka: {receivers: [kafka], exporters: [otlp_grpc/detector]}
