"""What the sessions of one transaction are given, and what they share."""

from typing import NamedTuple

from msgspec import Struct, field

from otlp_detector.correlation.router import InboxMessage
from otlp_detector.evaluation.session import Assessment
from otlp_detector.model.events import Event
from otlp_detector.model.state import Published, SessionRow
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.records.publisher import Output


class Delivery(NamedTuple):
    arrived: int
    letter: InboxMessage


class Transfer(Struct):
    """Events that belong to another session, with what has been reported of them."""

    events: list[Event] = field(default_factory=list)
    published: dict[str, Published] = field(default_factory=dict)
    arrived: int = 0


class Batch(Struct):
    now: int
    memory: EventStore
    output: Output
    handovers: dict[str, Transfer] = field(default_factory=dict)  # By tenant.
    judged: list[tuple[SessionRow, Assessment]] = field(default_factory=list)
    closed: list[SessionRow] = field(default_factory=list)
