"""The dashboard and the alert rules, against a real Prometheus that scrapes the real service."""

import contextlib
import json
import re
import time
from pathlib import Path
from urllib.parse import urlencode

import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from otlp_detector.demo.script import BENIGN, GOAL, HIJACKED
from otlp_detector.model.findings import Severity
from otlp_detector.telemetry.metrics import METRICS
from tests.support.harness import eventually, serving
from tests.support.programs import CHART, LEAK, fetch, free_addresses, output_of, port, send
from tests.support.tools import require

ALERTS = CHART / "files" / "alerts.yaml"
RULES = {rule["alert"]: rule["expr"] for rule in yaml.safe_load(ALERTS.read_text())["groups"][0]["rules"]}
PANELS = json.loads((CHART / "files" / "dashboard.json").read_text())["panels"]
VARIABLES = {"$__rate_interval": "1m", "$__interval": "1m", "$__range": "1h", "$agent": ".*"}
NEEDS_A_FAULT = {"Refused"}


def panels(source):
    return [panel for panel in PANELS if panel.get("datasource", {}).get("type") == source]


def queries(panel):
    return [re.sub(r"\$\w+", lambda name: VARIABLES[name[0]], target["expr"]) for target in panel["targets"]]


def without_content():
    export = ExportTraceServiceRequest()
    span = export.resource_spans.add().scope_spans.add().spans.add(trace_id=b"t" * 16, span_id=b"s" * 8)
    span.start_time_unix_nano = span.end_time_unix_nano = time.time_ns()
    for key, value in {"operation.name": "execute_tool", "tool.name": "read", "agent.name": "blind"}.items():
        span.attributes.add(key=f"gen_ai.{key}").value.string_value = value
    return export


def test_promtool_accepts_the_rules_and_their_cases():
    assert "SUCCESS" in output_of(require("promtool"), "check", "rules", ALERTS)
    assert "SUCCESS" in output_of(require("promtool"), "test", "rules", Path(__file__).with_name("alert_cases.yaml"))


def test_every_query_names_metrics_and_labels_that_exist():
    for query in [*RULES.values(), *(query for panel in panels("prometheus") for query in queries(panel))]:
        names = re.findall(r"otlp_detector_(\w+?)(?:_total|_bucket)?\b", query)
        labels = re.findall(r"(\w+)(?:=~|!=|=)\"", query) + re.findall(
            r"\w+", " ".join(re.findall(r"by \((.*?)\)", query))
        )
        assert names
        assert set(labels) <= {"le", *(label for name in names for label in METRICS[name].labels)}, query


def test_every_query_runs_and_a_hijack_shows(programs, tmp_path):
    prometheus, (metrics, web) = require("prometheus"), free_addresses(2)
    reader = {"pull": {"exporter": {"prometheus": {"host": "127.0.0.1", "port": int(port(metrics))}}}}
    scraping = {"job_name": "detector", "static_configs": [{"targets": [metrics]}]}
    config = {"global": {"scrape_interval": "500ms", "evaluation_interval": "500ms"}, "rule_files": [str(ALERTS)]}
    (tmp_path / "prometheus.yml").write_text(json.dumps(config | {"scrape_configs": [scraping]}))

    def ask(query):
        status, text = fetch(f"http://{web}/api/v1/query", urlencode({"query": query}).encode())
        assert status == 200, f"{query}: {text}"
        return json.loads(text)["data"]["result"]

    def empty_panels():
        return {panel["title"] for panel in panels("prometheus") if not all(map(ask, queries(panel)))} - NEEDS_A_FAULT

    command = [prometheus, "--config.file=prometheus.yml", "--storage.tsdb.path=data", f"--web.listen-address={web}"]
    programs.start("prometheus", command, lambda _: fetch(f"http://{web}/-/ready")[0] == 200)
    telemetry = {"service": {"telemetry": {"metrics": {"readers": [reader]}}}}
    with serving(tmp_path / "service", telemetry, goals=[GOAL]) as server:
        eventually(lambda: ask(RULES["OtlpDetectorSilent"]))  # Scraping has begun, and no agent has been seen.
        for script in (BENIGN, HIJACKED):
            send(script, server.endpoint)
        server.send(without_content())
        eventually(lambda: len(server.sink.records.summaries) == 3)
        eventually(lambda: server.sink.records.named("aidefend.incident"))
        with contextlib.suppress(AssertionError):
            eventually(lambda: not empty_panels(), seconds=30)
        assert not empty_panels()
        assert eventually(lambda: ask(f'ALERTS{{alertname="AgentFinding", alertstate="firing", rule="{LEAK}"}}'))
        assert {name for name, query in RULES.items() if ask(query)} == {"AgentFinding"}
        records = server.sink.records
        alerts = sum(finding.severity >= Severity.WARN for finding in records.findings)
        assert ask(queries(panels("prometheus")[0])[0])[0]["value"][1] == str(alerts)
    assert eventually(lambda: ask(RULES["OtlpDetectorDown"]))

    # Loki is not run. It turns the dots of attribute names into underscores, and adds the other fields.
    fields = {name.replace(".", "_") for record in records for name in record.attributes}
    for panel in panels("loki"):
        wanted = {
            *re.findall(r"(\w+)=", queries(panel)[0]),
            *panel["transformations"][1]["options"]["include"]["names"],
        }
        assert wanted <= fields | {"Time", "Line", "service_name", "severity_text", "trace_id"}
