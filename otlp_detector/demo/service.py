"""Runs the real service on free loopback ports, and stands in for the Collector that takes its records."""

import os
import queue
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import grpc
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2, logs_service_pb2_grpc

from otlp_detector.config.model import AgentDrift, Config, Keys, Storage
from otlp_detector.demo.agent import play
from otlp_detector.demo.script import GOAL, Script
from otlp_detector.errors import DetectorError, TrustError
from otlp_detector.model.record import INCIDENT, SUMMARY, Record, Signed
from otlp_detector.records.otlp import from_request
from otlp_detector.report.incidents import IncidentDetails
from otlp_detector.report.queries import reading
from otlp_detector.report.selection import Selection
from otlp_detector.service.server import Service
from otlp_detector.storage.keyring import Keyring
from otlp_detector.telemetry.logs import configure_logging
from otlp_detector.trust.records import fault
from otlp_detector.trust.signing import create_key

_TIMEOUT_SECONDS = 60
_SHOWN = 10


class _Collector(logs_service_pb2_grpc.LogsServiceServicer):
    def __init__(self) -> None:
        self.records: queue.Queue[Signed] = queue.Queue()

    def Export(  # noqa: N802
        self, request: logs_service_pb2.ExportLogsServiceRequest, context: grpc.ServicerContext
    ) -> logs_service_pb2.ExportLogsServiceResponse:
        for signed in from_request(request):
            self.records.put(signed)
        return logs_service_pb2.ExportLogsServiceResponse()


class DemoService:
    """The running service, as the scripted agents see it."""

    def __init__(self, endpoint: str, collector: _Collector, keyring: Keyring, storage: Storage) -> None:
        self.records: list[Record] = []  # All that came back. Each has been verified.
        self._storage = storage
        self.endpoint, self._collector, self._keys = endpoint, collector, keyring.public_keys()

    def run(self, script: Script) -> tuple[dict[bytes, int], list[Record]]:
        """Which call each span was about, and the verified records that came back, which end with the summary."""
        calls = play(script, OTLPSpanExporter(self.endpoint, insecure=True))
        records = [self._next_record()]
        while records[-1].name != SUMMARY:
            records.append(self._next_record())
        return calls, records

    def incidents(self) -> list[IncidentDetails]:
        """As `incidents show` reads them, once the first has been reported."""
        while not any(record.name == INCIDENT for record in self.records):
            self._next_record()
        with reading(AgentDrift(storage=self._storage)) as queries:
            return [queries.details(each, _SHOWN) for each in queries.incidents(Selection(), _SHOWN)]

    def _next_record(self) -> Record:
        try:
            signed = self._collector.records.get(timeout=_TIMEOUT_SECONDS)
        except queue.Empty:
            raise DetectorError("no verdict came back; unset any OTEL_ variables, which change the SDK") from None
        if why := fault(signed, self._keys):
            raise TrustError(f"a record does not verify: {why}")
        self.records.append(signed.record())
        return self.records[-1]


@contextmanager
def running_service() -> Iterator[DemoService]:
    """The ledger and key are temporary, so the user's own are not touched."""
    os.environ["no_grpc_proxy"] = "127.0.0.1"  # noqa: SIM112
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="otlp-detector-demo-")))
        collector, server = _Collector(), grpc.server(ThreadPoolExecutor(1))
        logs_service_pb2_grpc.add_LogsServiceServicer_to_server(collector, server)  # type: ignore[no-untyped-call]
        config = _config(folder, server.add_insecure_port("127.0.0.1:0"))
        configure_logging(config)
        server.start()
        stack.callback(lambda: server.stop(1).wait())
        create_key(folder / "demo.key")
        service = stack.enter_context(Service(config))
        yield DemoService(
            service.endpoints["grpc"],
            collector,
            Keyring.load(Keys(key_file=folder / "demo.key")),
            config.processors.agent_drift.storage,
        )


def _config(folder: Path, collector_port: int) -> Config:
    detector = {
        "goals": [GOAL],
        "storage": {"url": f"sqlite:///{folder / 'ledger.db'}"},
        "keys": {"key_file": folder / "demo.key"},
        "sessions": {"reorder_window": "200ms", "idle_timeout": "500ms"},
        "workers": 1,
    }
    return Config.model_validate(
        {
            "receivers": {"otlp": {"protocols": {"grpc": {"endpoint": "127.0.0.1:0"}}}},
            "processors": {"agent_drift": detector},
            "exporters": {"otlp_grpc": {"endpoint": f"127.0.0.1:{collector_port}", "tls": {"insecure": True}}},
            "service": {"telemetry": {"logs": {"level": "warn"}}},
        }
    )
