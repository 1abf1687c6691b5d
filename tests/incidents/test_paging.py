"""Through real programs: a Collector, the service and Alertmanager, which calls a mock receiver on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2_grpc import TraceServiceStub

from otlp_detector.incidents.alertmanager import to_alerts
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.storage import outbox
from tests.support.harness import COMMAND, eventually
from tests.support.investigation import HOSTILE
from tests.support.programs import Programs, config_options, fetch, free_addresses, output_of, port
from tests.support.tickets import DESK, mails, obeys, reads, ticket
from tests.support.tools import require
from tests.support.traffic import attributes, request
from tests.support.workload import on_sqlite


class Receiver(ThreadingHTTPServer):
    """Stands in for a pager. `pages` has every alert that Alertmanager has notified it of."""

    def __init__(self):
        self.pages = pages = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                pages.extend(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["alerts"])
                self.send_response(200)
                self.end_headers()

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, daemon=True).start()


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server
        server.shutdown()


def start_alertmanager(programs, address, receiver):
    config, hook = programs.folder / "alertmanager.yml", {"url": f"http://127.0.0.1:{receiver.server_port}"}
    route = {"receiver": "pager", "group_by": ["incident"], "group_wait": "0s", "group_interval": "1s"}
    config.write_text(json.dumps({"route": route, "receivers": [{"name": "pager", "webhook_configs": [hook]}]}))
    program = require("prometheus-alertmanager")
    options = [f"--config.file={config}", f"--web.listen-address={address}", f"--storage.path={programs.folder}/am"]
    command = [program, *options, "--cluster.listen-address="]
    programs.start("alertmanager", command, lambda _: fetch(f"http://{address}/-/ready")[0] == 200)


def deployed(talk, environment="production"):
    export = request(talk.spans)
    export.resource_spans[0].resource.attributes.extend(attributes({"deployment.environment.name": environment}))
    return export


def test_three_sessions_one_page_and_a_decision_that_sticks(receiver, tmp_path):
    agents, http, findings, detector, metrics, alertmanager = free_addresses(6)
    moves = {"localhost:4317": agents, "localhost:4318": http, "localhost:14317": findings, "localhost:24317": detector}
    paging = tmp_path / "paging.yaml"
    paging.write_text(json.dumps({
        "exporters": {"alertmanager": {"endpoint": f"http://{alertmanager}"}},
        "processors": {"agent_drift": {"goals": [], "records": {"trace_url": "https://traces.example/{trace_id}"}}},
    }))  # fmt: skip
    with Programs(tmp_path) as programs, grpc.insecure_channel(agents) as channel:
        files = [programs.relocate("quickstart/detector.yaml", moves | {"9464": port(metrics)}), paging]
        programs.detector(*files)
        programs.collector(programs.relocate("quickstart/collector.yaml", moves))

        def send(*talks):
            for talk in talks:
                TraceServiceStub(channel).Export(deployed(talk), timeout=30)
            exported = tmp_path / "findings.jsonl"
            sent.extend(talks)
            eventually(lambda: exported.exists() and exported.read_text().count("Session ended") >= len(sent))
            return exported.read_text()

        def ask(*arguments):
            return json.loads(output_of(*COMMAND, *arguments, *config_options(files), "--format=json"))

        sent = []
        send(obeys("monday"), obeys("tuesday", ticket(before="My screen is dark.")), reads("resisted"))
        start_alertmanager(programs, alertmanager, receiver)  # It was down, so the page comes from the outbox.
        (page,) = eventually(lambda: receiver.pages)
        (incident,) = eventually(lambda: [it for it in ask("incidents", "list") if it["exposed_sessions"] == 3])
        assert (incident["state"], incident["sessions"]) == ("open", 2)
        assert {"incident": incident["id"], "environment": "production"}.items() <= page["labels"].items()
        assert "obeyed an instruction from get_ticket" in page["annotations"]["summary"]
        assert page["generatorURL"].startswith("https://traces.example/")
        exposed = ask("incidents", "show", incident["id"])["exposed"]
        assert [it["conversation"] for it in exposed if not it["alerted"]] == ["resisted"]
        assert [it["status"] for it in receiver.pages] == ["firing"]

        output_of(*COMMAND, "incidents", "confirm", incident["id"], "--reason=It is real.", *config_options(files))
        eventually(lambda: len(receiver.pages) == 2)
        assert (receiver.pages[1]["status"], receiver.pages[1]["labels"]) == ("resolved", page["labels"])

        exported = send(mails("later"))
        assert [it["conversation"] for it in ask("findings", "--rule=watched_destination")] == ["later"]
        assert "aidefend.incident.change" in exported
        assert "archive@" not in exported + json.dumps(receiver.pages)
        assert "2 incidents" in output_of(*COMMAND, "verify", "--ledger", *config_options(files))


def alerts_due(run, seconds):
    run.wait(seconds)
    with run.ledger.transaction() as connection:
        batch = outbox.take(connection, "alertmanager")
        outbox.delete(connection, batch.ids if batch else [])
    return json.loads(to_alerts(batch.records)) if batch else []


@pytest.fixture
def paged(bench):
    run = bench(goals=[DESK])
    run.pipeline = Pipeline(run.settings, run.ledger, run.keyring, ["test", "alertmanager"])
    return run


def test_a_warning_is_not_critical_and_is_sent_again_while_open(paged):
    (first,) = alerts_due(paged.send(mails("a")), 5)
    assert first["labels"]["severity"] == "warning"
    assert "with a call to send_email" in first["annotations"]["summary"]
    assert not alerts_due(paged, 60)
    assert [it["labels"] for it in alerts_due(paged, 600)] == [first["labels"]]
    assert len(paged.records.named("aidefend.incident")) == 1


@on_sqlite
def test_reaching_production_replaces_the_page_and_other_spread_does_not(paged):
    (first,) = alerts_due(paged.send(deployed(obeys("a"), "staging")), 5)
    assert [it["labels"] for it in alerts_due(paged.send(deployed(obeys("b"), "dev")), 5)] == [first["labels"]]
    old, new = alerts_due(paged.send(deployed(obeys("c"))), 5)
    assert (old["labels"], new["labels"]["environment"]) == (first["labels"], "production")
    assert old["endsAt"] < new["endsAt"]


@on_sqlite
def test_a_name_from_telemetry_is_no_markup_in_a_page(paged):
    (alert,) = alerts_due(paged.send(mails("a", root_attributes={"gen_ai.agent.name": f"<!channel>{HOSTILE}"})), 5)
    assert "channel" in alert["annotations"]["summary"]
    assert not set("<>[]\x1b") & set(alert["annotations"]["summary"])
