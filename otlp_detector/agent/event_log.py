"""One session's numbered stream of events."""

import itertools
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from opentelemetry import context, trace

from otlp_detector.agent.digests import Digester
from otlp_detector.agent.facts import Principal
from otlp_detector.agent.records import FORENSIC, new_event
from otlp_detector.agent.redaction import redact
from otlp_detector.agent.telemetry import Telemetry


@lru_cache(maxsize=10_000)
def _counters(session_id: str) -> tuple[Iterator[int], Iterator[int]]:
    """A session's later turns, and the agents that it delegates to, carry on its numbers."""
    return itertools.count(1), itertools.count()  # From 1, as the loss of an event numbered 0 would not show.


class EventLog:
    """Writes one session's forensic events, each with the session's identity and the next number."""

    def __init__(self, telemetry: Telemetry, digest: Digester, session_id: str, principal: Principal) -> None:
        self.telemetry = telemetry
        self.digest = digest
        self.root: context.Context | None = None
        self._sequence, self.steps = _counters(session_id)
        self._header = {
            "session_id": digest.alias(session_id),
            "principal_id": digest.alias(principal.id),
            "authentication_event_id": digest.alias(principal.authentication_event_id),
            "workload_id": digest.alias(principal.workload_id),
        }
        self.span_attributes = dict.fromkeys(
            ("gen_ai.conversation.id", "aidefend.session_id"), self._header["session_id"]
        )

    def within(self) -> context.Context | None:
        """A new thread has no current span, and its work still belongs to the session's trace."""
        return None if trace.get_current_span().get_span_context().is_valid else self.root

    def write(self, event_type: str, fields: dict[str, Any], digests: dict[str, Any], schema: str = FORENSIC) -> None:
        """`fields` are redacted here. `digests` hold nothing of the caller's in clear."""
        body = {name: redact(value) for name, value in fields.items()} | digests
        body = {"fields": body} if schema == FORENSIC else body
        event = new_event(schema, event_type, {**self._header, "sequence": next(self._sequence), **body})
        self.telemetry.emit(event, self.within())
