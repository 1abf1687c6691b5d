# A gateway Collector: TLS and a token on each link to the detector, and queues that outlast a restart or an outage.
# Change the host names, and put the certificates and tokens in /etc/otel.
extensions:
  bearertokenauth/agents: {filename: /etc/otel/agents.token}
  bearertokenauth/detector: {filename: /etc/otel/detector.token}
  bearertokenauth/findings: {filename: /etc/otel/findings.token}
  file_storage: # The detector's queue holds prompts in clear, so keep this on a private, encrypted volume.
    directory: /var/lib/otelcol
    create_directory: true

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: 0.0.0.0:4317
        max_recv_msg_size_mib: 20
        tls: &certificate {cert_file: /etc/otel/collector.crt, key_file: /etc/otel/collector.key, reload_interval: 1m}
        auth: {authenticator: bearertokenauth/agents}
      http:
        endpoint: 0.0.0.0:4318
        tls: *certificate
        auth: {authenticator: bearertokenauth/agents}
  otlp/findings: # A receiver of their own, so that findings are not sent back to the detector.
    protocols:
      grpc:
        endpoint: 0.0.0.0:14317
        tls: *certificate
        auth: {authenticator: bearertokenauth/findings}

processors:
  memory_limiter: {check_interval: 1s, limit_percentage: 80, spike_limit_percentage: 20}
  probabilistic_sampler: {sampling_percentage: 10}

exporters:
  otlp_grpc/detector:
    endpoint: otlp-detector:4317
    tls: {ca_file: /etc/otel/ca.crt}
    auth: {authenticator: bearertokenauth/detector}
    balancer_name: round_robin # Or a Collector before v0.145 sends everything to one replica.
    timeout: 30s
    retry_on_failure: {max_elapsed_time: 0} # Without end. The default gives up after five minutes.
    sending_queue:
      storage: file_storage
      sizer: bytes
      queue_size: 4294967296
      # The largest batch is above the 20 MiB that agents may send, and below the 64 MiB that the detector takes.
      batch: {sizer: bytes, min_size: 1048576, max_size: 33554432, flush_timeout: 200ms}
  otlp_http/traces:
    endpoint: http://tempo:4318
  otlp_http/findings:
    endpoint: http://loki:3100/otlp
    headers: {X-Scope-OrgID: otlp-detector} # The Loki tenant. Loki refuses requests without one, unless told otherwise.
    retry_on_failure: {max_elapsed_time: 0}
    # One consumer keeps a backlog in order. Loki drops entries that are over an hour older than its newest.
    sending_queue: {storage: file_storage, queue_size: 100000, num_consumers: 1}

service:
  extensions: [bearertokenauth/agents, bearertokenauth/detector, bearertokenauth/findings, file_storage]
  pipelines:
    # Never sample or filter this branch: a session spans many traces, and each lost one is a blind spot.
    traces/detector: {receivers: [otlp], processors: [memory_limiter], exporters: [otlp_grpc/detector]}
    logs/detector: {receivers: [otlp], processors: [memory_limiter], exporters: [otlp_grpc/detector]}
    # A finding links to its trace only if this branch kept it. Remove the sampler to keep them all.
    traces: {receivers: [otlp], processors: [memory_limiter, probabilistic_sampler], exporters: [otlp_http/traces]}
    logs/findings: {receivers: [otlp/findings], processors: [memory_limiter], exporters: [otlp_http/findings]}
