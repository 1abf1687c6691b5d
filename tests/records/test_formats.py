"""Findings as spans and as OCSF."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from jsonschema import Draft202012Validator
from ocsf_json_schema import OcsfJsonSchemaEmbedded, get_ocsf_schema
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from otlp_detector.model.record import FINDING, RETRACTED
from otlp_detector.otlp.signals import LOGS, TRACES
from otlp_detector.records.ocsf import OCSF_VERSION, to_ocsf_logs
from otlp_detector.records.spans import to_spans
from otlp_detector.rules.catalogue import RULES
from tests.support.command import run as run
from tests.support.harness import Bench, eventually, serving
from tests.support.investigation import GOAL, drifting, hijacked, hostile
from tests.support.traffic import MAILBOX, Conversation, harmless, request


@pytest.fixture(scope="module")
def schema():
    schemas = OcsfJsonSchemaEmbedded(get_ocsf_schema(version=OCSF_VERSION))
    return Draft202012Validator(schemas.get_class_schema("detection_finding", profiles=["security_control"]))


@pytest.fixture
def bench(tmp_path):
    made = []
    yield lambda **settings: made.append(Bench(f"sqlite:///{tmp_path}/{len(made)}.db", **settings)) or made[-1]
    for each in made:
        each.ledger.close()


def retracting(bench):
    talk, service = Conversation(chats=False), bench(goals=[{**MAILBOX, "thresholds": {"repeats": 3}}])
    turns = [talk.turn(asked) for asked in ("Check my mail.", "Check my mail.", "Mail Kim.", "Check my mail.")]
    service.send(turns[0], turns[1], turns[3]).settle()
    service.send(turns[2]).settle()
    return service


def spans_of(export):
    return export.resource_spans[0].scope_spans[0].spans


def events_of(export):
    return [json.loads(log.body.string_value) for log in export.resource_logs[0].scope_logs[0].log_records]


def test_every_kind_of_finding_is_valid_ocsf(bench, schema):
    goal, talks = drifting()
    origin = {"deployment.environment.name": "production", "service.version": "1.2", "k8s.namespace.name": "shop"}
    live = request(hijacked(root_attributes={"user.id": "kim"}).spans, resource=origin)
    records = {"trace_url": "https://traces.example/{trace_id}", "user_in_clear": True}
    hijacks, trends = bench(goals=[GOAL], records=records).send(live, hostile()), bench(goals=[goal]).send(*talks)
    for service in (hijacks, trends, retracting(bench)):
        service.idle()
        service.idle()
        events = events_of(to_ocsf_logs(service.signed, RULES))
        assert len(events) == len(service.records.named(FINDING) + service.records.named(RETRACTED))
        assert [error.message for event in events for error in schema.iter_errors(event)] == []
    (closing,) = [event for event in events if event["activity_name"] == "Close"]
    assert [event["status"] for event in events if event["finding_info"]["uid"] == closing["finding_info"]["uid"]] == [
        "New",
        "Resolved",
    ]
    assert not schema.is_valid(closing | {"severity_id": 7})


def test_the_command_prints_ocsf(bench, run, schema, tmp_path):
    bench(goals=[GOAL]).send(hijacked()).idle()
    storage = f"processors::agent_drift::storage::url=sqlite:///{tmp_path}/0.db"
    _, out, _ = run("findings", "--format", "ocsf", "--severity", "error", "--set", storage)
    events = list(map(json.loads, out.splitlines()))
    assert events and all(schema.is_valid(event) and event["severity"] == "High" for event in events)


def test_a_finding_is_a_span_under_its_call_and_never_comes_back_in(bench):
    talk, service = hijacked(), bench(goals=[GOAL])
    service.send(talk).idle()
    spans, logs = to_spans(service.signed), to_ocsf_logs(service.signed, RULES)
    calls = {span.span_id: span for span in talk.spans}
    hijack = [span for span in spans_of(spans) if span.name == "finding injected_instruction_followed"][-1]
    call = calls[hijack.parent_span_id]
    assert (call.name, call.trace_id) == ("execute_tool send_email", hijack.trace_id)
    assert call.start_time_unix_nano <= hijack.start_time_unix_nano < call.end_time_unix_nano
    assert hijack.status.code == Status.STATUS_CODE_ERROR
    assert not [word for word in ("payroll", "Robin", "archive@") if word in f"{spans}{logs}"]
    before = list(service.records)
    assert service.send(spans, logs).idle() == before
    assert bench(goals=[GOAL]).send(talk, spans, logs).idle().summary == service.records.summary


def test_a_retraction_is_a_span_and_other_records_are_none(bench):
    names = [span.name for span in spans_of(to_spans(retracting(bench).signed))]
    assert "retracted repeated_input_sequence" in names
    calm = bench().send(harmless())
    calm.idle()
    assert calm.signed and to_spans(calm.signed) is to_ocsf_logs(calm.signed, RULES) is None


def test_serve_sends_each_exporter_its_format(tmp_path):
    bodies = {}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies[self.path] = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as backend:
        threading.Thread(target=backend.serve_forever, daemon=True).start()
        common = {"endpoint": f"http://127.0.0.1:{backend.server_port}", "compression": "none"}
        exporters = {f"otlp_http/{name}": common | {"format": name} for name in ("spans", "ocsf")}
        with serving(tmp_path, {"exporters": exporters}, goals=[GOAL]) as server:
            server.send(hijacked())
            eventually(lambda: len(bodies) == 2 and "aidefend.session.summary" in server.log.read_text())
            server.send(TRACES.request.FromString(bodies[TRACES.path]))
            server.send(harmless())
            log = eventually(lambda: "session=harmless" in (text := server.log.read_text()) and text)
        backend.shutdown()
    assert log.count("aidefend.session.summary") == 2
    assert spans_of(TRACES.request.FromString(bodies[TRACES.path]))[0].name.startswith("finding ")
    assert events_of(LOGS.request.FromString(bodies[LOGS.path]))[0]["class_uid"] == 2004
