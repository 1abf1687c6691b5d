"""A record, and what its signature covers."""

from hashlib import sha256

import msgspec
from msgspec import Struct

from otlp_detector.model.findings import Severity, Value

FINDING = "aidefend.finding"
RETRACTED = "aidefend.finding.retracted"
COVERAGE = "aidefend.coverage"
SUMMARY = "aidefend.session.summary"
RESULT = "aidefend.result"
INCIDENT = "aidefend.incident"
EVENT_NAMES = frozenset({INCIDENT, FINDING, RETRACTED, COVERAGE, SUMMARY, RESULT})

SIGNATURE = "aidefend.signature"
KEY_ID = "aidefend.signature.key_id"
SIGNED_ATTRIBUTES = ("aidefend.", "security_rule.", "event.name", "gen_ai.conversation.id", "gen_ai.agent.name")
"""Prefixes of our own attributes. A Collector may add any other without breaking the signature."""


class Record(Struct, gc=False):
    """One exported log record, in the form that is signed."""

    name: str
    severity: int
    time: int
    trace: str  # Hex, like the span.
    span: str
    body: str
    attributes: dict[str, Value]

    @property
    def is_alert(self) -> bool:
        return self.name == FINDING and self.severity >= Severity.WARN


class Signed(Struct, array_like=True, gc=False):
    """A record as it is stored and queued: the very bytes that were signed."""

    payload: bytes
    signature: str

    def record(self) -> Record:
        return _decode(self.payload)


_decode = msgspec.json.Decoder(Record).decode


def record_id(identity: bytes) -> str:
    return sha256(identity).hexdigest()[:32]
