# Prometheus alert rules for otlp-detector. docs/deployment.md says what to do about each.
#
# A labelled counter first appears with its first count, which increase() alone would miss. Where one event matters,
# a series that is new in the window therefore counts in full.
groups:
  - name: otlp-detector
    rules:
      - alert: AgentFinding
        expr: |
          sum by (rule, agent) (
            (
              max_over_time(otlp_detector_findings_total{severity!="INFO"}[10m])
              unless last_over_time(otlp_detector_findings_total[5m] offset 10m)
            )
            or increase(otlp_detector_findings_total{severity!="INFO"}[10m])
          ) > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.rule }} fired for the agent {{ $labels.agent }}."
          description: Run `otlp-detector findings`, and follow the rule's runbook in docs/rules.md.

      - alert: OtlpDetectorDown
        expr: absent(otlp_detector_evaluated_events_total)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No detector is running, or none can be scraped.
          description: No agent is being checked. Spans wait in the Collector until its queue is full.

      - alert: OtlpDetectorSilent
        expr: sum(increase(otlp_detector_evaluated_events_total[15m])) == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The detector has seen no agent for half an hour.
          description: Unless the agents are idle, their spans do not arrive or are not understood. Check the Collector.

      - alert: OtlpDetectorBlind
        expr: |
          sum by (agent) (increase(otlp_detector_sessions_total{coverage!="PASS"}[1h]))
          / sum by (agent) (increase(otlp_detector_sessions_total[1h])) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Most sessions of the agent {{ $labels.agent }} cannot be fully checked.
          description: The coverage records say what is missing, as does `otlp-detector doctor` for a file of spans.

      - alert: OtlpDetectorSessionError
        expr: |
          sum by (agent) (
            (
              max_over_time(otlp_detector_sessions_total{coverage="ERROR"}[10m])
              unless last_over_time(otlp_detector_sessions_total[5m] offset 10m)
            )
            or increase(otlp_detector_sessions_total{coverage="ERROR"}[10m])
          ) > 0
        labels: {severity: warning}
        annotations:
          summary: A session of the agent {{ $labels.agent }} ended with coverage ERROR.
          description: It must not be taken as clean. Its coverage record gives the reason.

      - alert: OtlpDetectorRefusing
        expr: |
          sum by (reason) (
            rate(otlp_detector_refused_requests_total[5m]) or rate(otlp_detector_refused_items_total[5m])
          ) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The detector keeps refusing telemetry: {{ $labels.reason }}."
          description: A Collector retries after overload, but drops what is refused as unauthenticated or invalid.

      - alert: OtlpDetectorLagging
        expr: max(otlp_detector_lag_seconds) > 60
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Spans wait over a minute to be evaluated.
          description: Give the detector more cores, or more replicas on PostgreSQL.

      - alert: OtlpDetectorExportStuck
        expr: max(otlp_detector_outbox_depth) > 0 and sum(increase(otlp_detector_export_failures_total[5m])) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Findings cannot be delivered.
          description: They wait in the outbox, and are sent when the destination answers again.

      - alert: OtlpDetectorRecordsRejected
        expr: max(otlp_detector_undelivered_records) > 0
        labels: {severity: critical}
        annotations:
          summary: A destination refused records, which may be alerts.
          description: They are kept. Run `otlp-detector outbox list`, fix the cause, and run `outbox resend`.

      - alert: OtlpDetectorWorkerRestarted
        expr: sum(increase(otlp_detector_worker_restarts_total[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A worker crashed or stalled, and was replaced.
          description: The detector's log gives the cause. Check its memory limit, and sessions with coverage ERROR.
