"""What the sessions of one transaction are given, and what they share."""

from typing import NamedTuple

from msgspec import Struct, field

from otlp_detector.dialects.events import Event
from otlp_detector.pipeline.memory import Memory
from otlp_detector.records.account import Output
from otlp_detector.sessions.router import Letter
from otlp_detector.sessions.session import Verdict
from otlp_detector.sessions.state import Published, SessionRow


class Delivery(NamedTuple):
    arrived: int
    letter: Letter


class Handover(Struct):
    """Events that belong to another session, with what has been reported of them."""

    events: list[Event] = field(default_factory=list)
    published: dict[str, Published] = field(default_factory=dict)
    arrived: int = 0


class Batch(Struct):
    now: int
    memory: Memory
    output: Output
    handovers: dict[str, Handover] = field(default_factory=dict)  # By tenant.
    judged: list[tuple[SessionRow, Verdict]] = field(default_factory=list)
    closed: list[SessionRow] = field(default_factory=list)
