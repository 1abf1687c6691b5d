# For `promtool test rules`.
rule_files: [../../charts/otlp-detector/files/alerts.yaml]
tests:
  - name: a healthy service with an old finding, a missed scrape and a new INFO finding is quiet
    interval: 1m
    input_series:
      - {series: otlp_detector_evaluated_events_total, values: 0+10x90}
      - {series: 'otlp_detector_findings_total{rule="old", severity="WARN", agent="a"}', values: 1+0x49 stale 1+0x39}
      - {series: 'otlp_detector_findings_total{rule="weak", severity="INFO", agent="a"}', values: 0+1x90}
      - {series: 'otlp_detector_sessions_total{coverage="PASS", agent="a"}', values: 0+9x90}
      - {series: 'otlp_detector_sessions_total{coverage="INSUFFICIENT_DATA", agent="a"}', values: 0+1x90}
      - {series: otlp_detector_outbox_depth, values: 3+0x90}
      - {series: otlp_detector_export_failures_total, values: 1+0x90}
    promql_expr_test:
      - {expr: "count_over_time(ALERTS[1h])", eval_time: 80m, exp_samples: []}

  - name: a first finding and a second one each fire, and then clear
    interval: 1m
    input_series:
      - {series: otlp_detector_evaluated_events_total, values: 0+10x90}
      - {series: 'otlp_detector_findings_total{rule="r", severity="ERROR", agent="a"}', values: _x19 1+0x29 2+0x40}
    promql_expr_test:
      - &finding
        expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 21m
        exp_samples: [{labels: '{alertname="AgentFinding"}', value: 1}]
      - {expr: *firing, eval_time: 40m, exp_samples: []}
      - {<<: *finding, eval_time: 52m}
      - {expr: *firing, eval_time: 70m, exp_samples: []}

  - name: a detector that stops counting is silent, and one that goes away is down
    interval: 1m
    input_series:
      - {series: otlp_detector_evaluated_events_total, values: 0+10x10 100+0x40 stale}
    promql_expr_test:
      - {expr: *firing, eval_time: 45m, exp_samples: [{labels: '{alertname="OtlpDetectorSilent"}', value: 1}]}
      - {expr: *firing, eval_time: 80m, exp_samples: [{labels: '{alertname="OtlpDetectorDown"}', value: 1}]}

  - name: each fault has its alert
    interval: 1m
    input_series:
      - {series: otlp_detector_evaluated_events_total, values: 0+10x30}
      - {series: 'otlp_detector_sessions_total{coverage="INSUFFICIENT_DATA", agent="a"}', values: 0+1x30}
      - {series: 'otlp_detector_sessions_total{coverage="ERROR", agent="a"}', values: _x25 1+0x4}
      - {series: 'otlp_detector_refused_requests_total{reason="unauthenticated"}', values: 0+1x30}
      - {series: otlp_detector_lag_seconds, values: 100+0x30}
      - {series: otlp_detector_outbox_depth, values: 0+1x30}
      - {series: otlp_detector_export_failures_total, values: 0+1x30}
      - {series: otlp_detector_undelivered_records, values: 20+0x30}
      - {series: otlp_detector_worker_restarts_total, values: 0+0x25 1+0x4}
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - {labels: '{alertname="OtlpDetectorBlind"}', value: 1}
          - {labels: '{alertname="OtlpDetectorSessionError"}', value: 1}
          - {labels: '{alertname="OtlpDetectorRefusing"}', value: 1}
          - {labels: '{alertname="OtlpDetectorLagging"}', value: 1}
          - {labels: '{alertname="OtlpDetectorExportStuck"}', value: 1}
          - {labels: '{alertname="OtlpDetectorRecordsRejected"}', value: 1}
          - {labels: '{alertname="OtlpDetectorWorkerRestarted"}', value: 1}
