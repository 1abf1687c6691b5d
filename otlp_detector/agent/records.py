"""The JSON shapes of AID-D-005.004, and how one becomes a log record."""

import secrets
import time
from typing import Any

import msgspec
from opentelemetry.context import Context
from opentelemetry.logs import LogRecord, SeverityNumber

SCOPE = "otlp_detector.agent"
CONVENTION = "https://opentelemetry.io/schemas/1.41.0"
"""The GenAI conventions are not stable, so the names of spans and attributes are those of this version."""

FORENSIC = "aidefend.agent_forensic.v2"
RETRIEVAL = "aidefend.rag_retrieval.v2"
HUMAN_DECISION = "aidefend.hitl_intervention.v2"
SESSION_START = "aidefend.agent_session_start.v3"


def new_id() -> str:
    return secrets.token_hex(16)


def new_event(schema: str, event_type: str, fields: dict[str, Any]) -> dict[str, Any]:
    """`fields` must be redacted already."""
    return {
        "schema_version": schema,
        "event_id": new_id(),
        "observed_at_unix": time.time(),
        "event_type": event_type,
        **fields,
    }


def log_record(event: dict[str, Any], context: Context | None = None) -> LogRecord:
    """The event is the body, as JSON text: the SDK's limits on attributes then cannot cut it short."""
    return LogRecord(
        timestamp=int(event["observed_at_unix"] * 1e9),
        context=context,
        severity_number=SeverityNumber.INFO,
        event_name=event["event_type"],
        body=msgspec.json.encode(event).decode(),
        attributes={"aidefend.session_id": event["session_id"]} if "session_id" in event else None,
    )
