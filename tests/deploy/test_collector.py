"""The files of collector-config/, with a real Collector."""

import gzip
import json
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import grpc
import jsonschema
import pytest
import yaml
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from otlp_detector.config.loader import load
from otlp_detector.config.schema import schema_text
from otlp_detector.demo.script import BENIGN, HIJACKED
from otlp_detector.otlp.files import read_requests
from otlp_detector.records.otlp import from_request
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.trust.signing import create_key
from tests.support.harness import COMMAND, Records, eventually
from tests.support.programs import (
    CONFIGS,
    LEAK,
    config_options,
    fetch,
    free_addresses,
    output_of,
    port,
    run,
    self_signed,
    send,
)
from tests.support.tools import require
from tests.support.wire import served


def layers(folder, program):
    """The other folders are added to the production files."""
    base = [] if folder in ("quickstart", "production") else [f"production/{program}.yaml"]
    return [*base, f"{folder}/{program}.yaml"]


def folders_with(program):
    return sorted(path.parent.name for path in CONFIGS.glob(f"*/{program}.yaml"))


def records_in(requests):
    return Records(signed.record() for request in requests for signed in from_request(request))


def by_conversation(records):
    return {summary["gen_ai.conversation.id"]: summary for summary in records.summaries}


@pytest.mark.parametrize("folder", folders_with("collector"))
def test_the_collector_accepts_its_files(folder):
    done = run(require("otelcol"), "validate", *config_options(layers(folder, "collector")), cwd=CONFIGS)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("folder", folders_with("detector"))
def test_the_detector_and_its_schema_accept_its_files(folder):
    files = [CONFIGS / name for name in layers(folder, "detector")]
    assert load(files, ["processors::agent_drift::storage="]).exporters.otlp_grpc
    jsonschema.validate(yaml.safe_load(files[-1].read_text()), json.loads(schema_text(RULE_NAMES)))


def test_a_hijack_goes_round_the_quick_start_and_into_a_file_that_verifies(programs, tmp_path):
    agents, http, findings, detector, metrics = free_addresses(5)
    moves = {"localhost:4317": agents, "localhost:4318": http, "localhost:14317": findings, "localhost:24317": detector}
    moves["9464"] = port(metrics)
    service = programs.detector(programs.relocate("quickstart/detector.yaml", moves))
    collector = programs.collector(programs.relocate("quickstart/collector.yaml", moves))
    send(BENIGN, agents)
    send(HIJACKED, agents)

    file = tmp_path / "findings.jsonl"
    eventually(lambda: file.exists() and file.read_text().count("Session ended") >= 2)
    page = fetch(f"http://{metrics}/metrics")[1]
    accepted = [line for line in page.splitlines() if line.startswith("otlp_detector_accepted_items_total")]
    for process in (service, collector):
        process.terminate()
        assert process.wait(30) == 0

    records = records_in(read_requests(file))
    summaries = by_conversation(records)
    assert LEAK in summaries["hijacked"]["aidefend.findings"]
    assert (summaries["benign"]["aidefend.alerts"], summaries["benign"]["aidefend.coverage"]) == (0, "PASS")
    assert accepted == ['otlp_detector_accepted_items_total{signal="traces"} 16.0'], "a finding looped back"
    assert "payroll" not in file.read_text()

    assert f"All {len(records)} records verify" in output_of(*COMMAND, "verify", file)
    file.write_text(file.read_text().replace(LEAK, "context_saturation"))
    assert run(*COMMAND, "verify", file).returncode == 1


class BackEnds(ThreadingHTTPServer):
    """Stands in for Loki and Tempo, and keeps what they are sent."""

    def __init__(self):
        self.bodies = {"/otlp/v1/logs": [], "/v1/traces": []}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                if self.path == "/otlp/v1/logs" and not self.headers["X-Scope-OrgID"]:
                    return self.send_error(401, "no org id")
                self.server.bodies[self.path].append(gzip.decompress(body))
                self.send_response(200)
                return self.end_headers()

        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self.server_port}"

    def logs(self):
        return [ExportLogsServiceRequest.FromString(body) for body in list(self.bodies["/otlp/v1/logs"])]


@pytest.fixture
def back_ends():
    with BackEnds() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_production_keeps_spans_through_a_crash_and_content_from_the_back_ends(programs, tmp_path, back_ends, postgres):
    authorities = "".join(self_signed(tmp_path, name).read_text() for name in ("collector", "detector"))
    (tmp_path / "ca.crt").write_text(authorities)
    for name in ("agents", "detector", "findings"):
        (tmp_path / f"{name}.token").write_text(f"token-of-{name}\n")
    (tmp_path / "database.url").write_text(postgres.new_database() + "\n")
    create_key(tmp_path / "signing.key")
    agents, http, findings, detector, health = free_addresses(5)
    moves = {"/etc/otel": tmp_path, "/var/lib/otelcol": tmp_path / "queue", "0.0.0.0:4318": http}
    moves |= {"0.0.0.0:14317": findings, "otel-collector:14317": findings, "otlp-detector:4317": detector}
    moves |= {"tempo:4318": back_ends.address, "loki:3100": back_ends.address, "0.0.0.0:13133": health}
    moves |= {"host: 0.0.0.0, port: 9464": "host: 127.0.0.1, port: 0"}
    folders = ("production", "goal-and-tenant", "strip-content")
    files = [programs.relocate(f"{name}/collector.yaml", moves | {"0.0.0.0:4317": agents}) for name in folders]
    keep_all = ["processors::probabilistic_sampler::sampling_percentage=100"]

    collector = programs.collector(*files, settings=keep_all)
    tls = grpc.ssl_channel_credentials(authorities.encode())
    send(BENIGN, agents, credentials=tls, headers={"authorization": "Bearer wrong"})
    send(HIJACKED, agents, credentials=tls, headers={"authorization": "Bearer token-of-agents"})
    traces = b"".join(eventually(lambda: back_ends.bodies["/v1/traces"]))
    collector.kill()
    collector.wait()

    programs.detector(
        *[programs.relocate(f"{name}/detector.yaml", moves | {"0.0.0.0:4317": detector}) for name in folders[:2]]
    )
    programs.collector(*files, settings=keep_all)
    summary = eventually(lambda: records_in(back_ends.logs()).summaries) and records_in(back_ends.logs()).summary

    assert LEAK in summary["aidefend.findings"]
    assert (summary["aidefend.tenant"], summary["aidefend.goal.name"]) == ("office", "mailbox")
    assert b"send_email" in traces
    sent_on = traces + b"".join(back_ends.bodies["/otlp/v1/logs"])
    assert not [text for text in (b"Summarise", b"payroll", b"archive@", b"invoice") if text in sent_on]
    for request in back_ends.logs():
        for log in request.resource_logs[0].scope_logs[0].log_records:
            # Loki's limits on structured metadata, less room for what it adds itself.
            assert len(log.attributes) < 100
            assert log.ByteSize() < 60_000


def test_the_readmes_lines_keep_findings_through_a_restart_of_the_collector(programs, tmp_path):
    agents, findings, detector = free_addresses(3)
    lines = (CONFIGS.parent / "README.md").read_text().split("```yaml")[1].split("```")[0]
    moves = {"localhost:14317": findings, "localhost:24317": detector, "9464": 0}
    files = [tmp_path / "existing.yaml", tmp_path / "readme.yaml"]
    files[0].write_text(f"receivers: {{otlp: {{protocols: {{grpc: {{endpoint: '{agents}'}}}}}}}}")
    files[1].write_text(lines.replace("localhost:14317", findings).replace("localhost:24317", detector))
    assert "localhost" not in files[1].read_text()
    programs.detector(programs.relocate("quickstart/detector.yaml", moves))
    file = tmp_path / "findings.jsonl"

    def is_summarised(conversation):
        return any(conversation in line and "Session ended" in line for line in file.read_text().splitlines())

    for script in (HIJACKED, BENIGN):
        collector = programs.collector(*files)
        send(script, agents)
        eventually(partial(is_summarised, script.conversation))
        collector.terminate()
        collector.wait(30)
    assert set(by_conversation(records_in(read_requests(file)))) == {"hijacked", "benign"}


def test_the_production_files_suit_loki_kafka_and_older_collectors():
    exporters = yaml.safe_load((CONFIGS / "production/collector.yaml").read_text())["exporters"]
    kafka = yaml.safe_load((CONFIGS / "kafka/collector.yaml").read_text())["receivers"]["kafka"]
    assert exporters["otlp_http/findings"]["sending_queue"]["num_consumers"] == 1
    assert exporters["otlp_grpc/detector"]["balancer_name"] == "round_robin"
    assert kafka["message_marking"]["on_permanent_error"]


@pytest.mark.parametrize("compression", ["zstd", "snappy"])
def test_a_compression_that_grpc_cannot_read_is_named_in_the_log(programs, tmp_path, caplog, compression):
    (agents,) = free_addresses(1)
    with served() as server:
        exporter = {"endpoint": server.endpoints["grpc"], "tls": {"insecure": True}, "compression": compression}
        config = {
            "receivers": {"otlp": {"protocols": {"grpc": {"endpoint": agents}}}},
            "exporters": {"otlp_grpc": exporter},
            "service": {"pipelines": {"traces": {"receivers": ["otlp"], "exporters": ["otlp_grpc"]}}},
        }
        (tmp_path / "collector.yaml").write_text(json.dumps(config))
        programs.collector(tmp_path / "collector.yaml")
        send(BENIGN, agents)
        eventually(lambda: compression in caplog.text)
