"""Where records go when no exporter is configured: standard output, a line each."""

from datetime import UTC, datetime

from otlp_detector.model.findings import Severity
from otlp_detector.model.record import Record, Signed


def print_records(records: list[Signed]) -> int:
    """Returns how many were rejected, as every exporter does."""
    print("\n".join(_line(signed.record()) for signed in records), flush=True)
    return 0


def _line(record: Record) -> str:
    attributes = record.attributes
    what = attributes.get("security_rule.name") or attributes.get("aidefend.coverage.reason") or ""
    session = attributes.get("gen_ai.conversation.id") or attributes.get("aidefend.session.id") or "-"
    when = datetime.fromtimestamp(record.time / 1e9, UTC).isoformat(timespec="seconds")
    line = f"{when} {Severity(record.severity).name:5} {record.name} {what} session={session} span={record.span}"
    return "".join(char if char.isprintable() else "\ufffd" for char in f"{line} {record.body}")
