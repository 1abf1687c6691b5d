"""Three ways to run the real pipeline: `scan` it, step a `Bench` on a clock of the test's own, or start `serving`."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

import grpc
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2, logs_service_pb2_grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc

from otlp_detector.config.model import AgentDrift, Storage
from otlp_detector.model.record import COVERAGE, FINDING, RETRACTED, SUMMARY
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.scan import scanning
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.receiver.callers import Caller
from otlp_detector.records.otlp import from_request
from otlp_detector.storage.database import Ledger, ledger_url
from otlp_detector.storage.keyring import Keyring
from tests.support.traffic import START, request

COMMAND = [sys.executable, "-m", "otlp_detector"]


class Records(list):
    """Records in the order in which they were exported."""

    def named(self, name):
        return [record for record in self if record.name == name]

    @property
    def findings(self):
        """Those that stand."""
        standing = {}
        for record in self:
            if record.name == FINDING:
                standing[record.attributes["aidefend.record.id"]] = record
            elif record.name == RETRACTED:
                del standing[record.attributes["aidefend.finding.id"]]
        return list(standing.values())

    @property
    def rules(self):
        return {record.attributes["security_rule.name"] for record in self.findings}

    @property
    def alerts(self):
        return {record.attributes["security_rule.name"] for record in self.findings if record.is_alert}

    def of_rule(self, rule):
        return [record for record in self.findings if record.attributes["security_rule.name"] == rule]

    @property
    def gaps(self):
        return [record.attributes["aidefend.coverage.reason"] for record in self.named(COVERAGE)]

    @property
    def summaries(self):
        """The attributes of each session's last summary, but for superseded sessions."""
        every = sorted(
            (record.attributes for record in self.named(SUMMARY)), key=lambda a: a["aidefend.ledger.position"]
        )
        last = {attributes["aidefend.session.id"]: attributes for attributes in every}
        return [attributes for attributes in last.values() if not attributes.get("aidefend.superseded")]

    @property
    def summary(self):
        (only,) = self.summaries
        return only


@cache
def keyring():
    return Keyring(Ed25519PrivateKey.from_private_bytes(bytes(range(32))))


def as_request(traffic):
    """From a request, a `Conversation` or a list of spans."""
    return traffic if hasattr(traffic, "SerializeToString") else request(getattr(traffic, "spans", traffic))


def scan(*traffic, **settings):
    """`settings` are the keys of `processors::agent_drift`."""
    with scanning(AgentDrift(**settings), keyring()) as run:
        return Records(signed.record() for batch in run.run(map(as_request, traffic)) for signed in batch)


class Bench:
    """The stages of `serve` on a real ledger, run by hand."""

    def __init__(self, url, **settings):
        self.ledger = Ledger(ledger_url(Storage(url=url)), durable=False)
        self.now, self.records, self.signed, self.rejected = START, Records(), [], []
        self.restart(**settings)

    def restart(self, keys=None, **settings):
        """As a new process would, with nothing in memory."""
        self.keyring, self.settings = keys or keyring(), AgentDrift(**settings)
        self.ledger.prepare(self.keyring)
        self.pipeline = Pipeline(self.settings, self.ledger, self.keyring, ["test"])
        self.pipeline.documents.load_files(self.now, strict=True)

    def send(self, *traffic, tenant="default"):
        for each in traffic:
            readings = self.pipeline.read(as_request(each), Caller(tenant), self.now)
            self.pipeline.route(readings, self.now)
            self.rejected += [reason for _, reading in readings for reason in reading.rejected]
        return self

    def wait(self, seconds):
        """Move the clock, and do all that is then due. Returns every record so far."""
        self.now += nanoseconds(seconds)
        while self.pipeline.route_held_spans(self.now - nanoseconds(self.settings.sessions.idle_timeout / 2)):
            pass
        while self.evaluate():
            pass
        return self.export()

    def evaluate(self):
        """One batch of sessions, or else of trend windows or incidents."""
        pipeline, now = self.pipeline, self.now
        return pipeline.evaluate(now) or pipeline.evaluate_trends(now) or pipeline.update_incidents(now)

    def export(self):
        while self.pipeline.export("test", self._collect):
            pass
        return self.records

    def _collect(self, records):
        self.signed += records
        self.records += [signed.record() for signed in records]
        return 0

    def settle(self):
        """Wait out the reorder window."""
        return self.wait(self.settings.sessions.reorder_window)

    def idle(self):
        return self.wait(self.settings.sessions.idle_timeout)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := check()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.05)
    return outcome


class Sink(logs_service_pb2_grpc.LogsServiceServicer):
    """The downstream Collector. `refuse` may return a gRPC status for a batch of records."""

    def __init__(self):
        self.port, self.refuse = free_port(), lambda records: None
        self._records, self._lock, self._seen = Records(), threading.Lock(), set()

    def start(self):
        self._server = grpc.server(ThreadPoolExecutor(2))
        logs_service_pb2_grpc.add_LogsServiceServicer_to_server(self, self._server)
        self._server.add_insecure_port(f"127.0.0.1:{self.port}")
        self._server.start()
        return self

    def stop(self):
        self._server.stop(0).wait()

    @property
    def records(self):
        """Without the copies that a retry makes."""
        with self._lock:
            return Records(self._records)

    def Export(self, request, context):  # noqa: N802
        batch = list(from_request(request))
        if status := self.refuse([signed.record() for signed in batch]):
            context.abort(status, "refused by the test")
        with self._lock:
            self._records += [signed.record() for signed in batch if signed.signature not in self._seen]
            self._seen.update(signed.signature for signed in batch)
        return logs_service_pb2.ExportLogsServiceResponse()


class Server:
    """`otlp-detector serve` in a process of its own. `config` adds top-level sections."""

    def __init__(self, folder, sink, config=None, **settings):
        folder.mkdir(exist_ok=True)
        self.folder, self.sink, self.endpoint = folder, sink, f"127.0.0.1:{free_port()}"
        self.config, self.log = folder / "config.yaml", folder / "serve.log"
        settings["sessions"] = {"reorder_window": "100ms", "idle_timeout": "500ms", **settings.get("sessions", {})}
        self.config.write_text(json.dumps({
            "receivers": {"otlp": {"protocols": {"grpc": {"endpoint": self.endpoint}}}},
            "processors": {"agent_drift": settings},
            "exporters": {"otlp_grpc": {"endpoint": f"127.0.0.1:{sink.port}", "tls": {"insecure": True}}},
            **(config or {}),
        }))  # fmt: skip
        self.environment = {**os.environ, "OTLP_DETECTOR_STATE_DIR": str(folder)}
        backoff = [("grpc.max_reconnect_backoff_ms", 200), ("grpc.initial_reconnect_backoff_ms", 100)]
        self.channel = grpc.insecure_channel(self.endpoint, backoff)

    def start(self, wait=True, command=COMMAND):
        with self.log.open("w") as log:
            command = [*command, "serve", "--config", str(self.config)]
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        if wait:
            eventually(lambda: "Ready" in self.log.read_text() or self.process.poll() is not None)
            assert self.process.poll() is None, self.log.read_text()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def offer(self, traffic):
        """One attempt."""
        export = as_request(traffic)
        logs = hasattr(export, "resource_logs")
        stub = logs_service_pb2_grpc.LogsServiceStub if logs else trace_service_pb2_grpc.TraceServiceStub
        return stub(self.channel).Export(export, timeout=15)

    def send(self, traffic):
        """Retry as a Collector would."""

        def attempt():
            try:
                self.offer(traffic)
            except grpc.RpcError as error:
                assert error.code().name in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED"), error
                return False
            return True

        eventually(attempt)


@contextmanager
def serving(folder, config=None, **settings):
    sink = Sink().start()
    server = Server(folder, sink, config, **settings)
    try:
        yield server.start()
    finally:
        server.kill()
        sink.stop()
