"""The one event model that every convention is read into.

Events are stored positionally, so a released field never moves, and a new one goes last with a default.
"""

from collections import Counter
from enum import IntEnum
from typing import Any

from msgspec import Struct, field


class PartKind(IntEnum):
    """Who or what a part of a conversation comes from."""

    SYSTEM = 1
    USER = 2
    REPLY = 3
    CALL = 4
    RESULT = 5
    # These are found only in an event's `context`.
    DEFINITION = 6  # A tool's description and schema, as JSON with sorted keys.
    CONTEXT = 7  # Text that a harness put in the user's role. `tool` is its tag.
    DOCUMENT = 8  # The text of an attached file.


class Part(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """One piece of a conversation. Equal parts are stored once per session."""

    kind: PartKind
    text: str | None  # None when content is off or redacted. A call's arguments are JSON with sorted keys.
    tool: str = ""
    call_id: str = ""


class EventKind(IntEnum):
    """The operation that an event reports."""

    OTHER = 0  # Says nothing of the agent, but links a parent chain or names the session.
    AGENT = 1
    MODEL = 2
    TOOL = 3
    RETRIEVAL = 4
    MEMORY = 5
    EVIDENCE = 6  # A forensic event or an outside observation; `facts` holds it.
    DECISION = 7  # A person approved or refused a call; `decision` holds it, and `inputs` the call if it is named.


# Short names, which are also faster to look up than an enum's attributes.
SYSTEM, USER, REPLY, CALL, RESULT, DEFINITION, CONTEXT, DOCUMENT = PartKind
OTHER, AGENT, MODEL, TOOL, RETRIEVAL, MEMORY, EVIDENCE, DECISION = EventKind
APPROVED, REFUSED = "approved", "refused"
SKIPPED_LINE = "transcript.skipped_line"  # The name of the event that makes its session's coverage say so.


class Event(Struct, array_like=True, gc=False):
    """What one span or log record says. Times are Unix nanoseconds."""

    kind: EventKind
    trace: bytes  # Empty for a log record with no trace context.
    span: bytes  # A span's own id, or that of the span that a log record points at.
    parent: bytes = b""
    id: bytes = b""  # Unique within the trace: the span id, or a 16-byte digest for a log record.
    digest: bytes = b""  # SHA-256 of the source. Empty for a span that was skipped.
    start: int = 0
    end: int = 0
    service: str = ""
    conversation: str = ""
    shared_conversation: bool = False  # The id is unique in the tenant, whichever service or user reports it.
    user: str = ""
    agent: str = ""
    labels: tuple[tuple[str, str], ...] = ()  # The resource and span attributes that goals match on, sorted.
    inputs: tuple[Part, ...] = ()
    outputs: tuple[Part, ...] = ()
    failed: bool = False
    input_tokens: int = 0
    sequence: int | None = None
    gaps: tuple[str, ...] = ()  # Coverage reason codes, such as `dropped_attributes`.
    link_keys: tuple[str, ...] = ()  # Keys by which a later trace may continue this one.
    parent_key: str = ""  # The key of what this event continues.
    facts: dict[str, Any] | None = None  # Whatever else a rule needs, under names of ours.
    convention: str = ""
    emitter: str = ""  # The library that reported it, as named in `dialects.capture_settings`.
    fragment: int = 0  # For a log record that holds one message of a model call: its place among equal times, from 1.
    context: tuple[Part, ...] = ()  # What the model was given besides the conversation.
    output_tokens: int = 0
    resource: tuple[tuple[str, str], ...] = ()  # Where the agent runs, and other configured attributes. Sorted.
    decision: str = ""  # APPROVED or REFUSED, if a person was asked about the call.
    partial: bool = False  # Other events report the rest of its operation, and a call's id is unique among them.
    detached: bool = False  # A log record that holds a span's content. It counts only if that span is of its kind.


class TenantBatch(Struct):
    """One tenant's share of a request."""

    events: list[Event] = field(default_factory=list)
    other_spans: list[tuple[bytes, bytes, bytes]] = field(default_factory=list)  # Not an agent's: trace, span, parent.
    documents: list[str] = field(default_factory=list)  # Signed documents that came as log records.
    rejected: list[str] = field(default_factory=list)  # Why, for each item that could not be read.
    # Items that look like an agent's and were not understood, by service, "span" or "log", and operation or event name.
    unknown: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    other_logs: int = 0  # Log records that have nothing to do with an agent.


def response_key(service: str, response_id: str) -> str:
    """The link key of a model response. Some frameworks send the last response's id as the conversation id."""
    return f"response\0{service}\0{response_id}"
