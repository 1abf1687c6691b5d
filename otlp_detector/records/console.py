"""Where records go when no exporter is configured: standard output, a line each."""

from datetime import UTC, datetime

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from otlp_detector.model.findings import Severity
from otlp_detector.model.record import Record
from otlp_detector.records.otlp import from_request


class Console:
    """An exporter that prints."""

    name = "console"

    def send(self, payload: bytes) -> int:
        records = [signed.record() for signed in from_request(ExportLogsServiceRequest.FromString(payload))]
        print("\n".join(map(_line, records)), flush=True)
        return 0

    def close(self) -> None:
        """There is nothing to release."""


def _line(record: Record) -> str:
    attributes = record.attributes
    what = attributes.get("security_rule.name") or attributes.get("aidefend.coverage.reason") or ""
    session = attributes.get("gen_ai.conversation.id") or attributes.get("aidefend.session.id") or "-"
    when = datetime.fromtimestamp(record.time / 1e9, UTC).isoformat(timespec="seconds")
    line = f"{when} {Severity(record.severity).name:5} {record.name} {what} session={session} span={record.span}"
    return "".join(char if char.isprintable() else "\ufffd" for char in f"{line} {record.body}")
