"""What the timeline builder remembers of model calls and of each trace."""

from msgspec import Struct

from otlp_detector.dialects.messages import EMPTY_OUTPUT
from otlp_detector.model.events import Event, Part
from otlp_detector.model.steps import Step
from otlp_detector.timeline.calls import Call
from otlp_detector.timeline.traces import Trace

Speaker = tuple[str, str | None]  # An agent's name and its instructions.
Pending = list[tuple[Part, Call]]  # Calls whose results should follow, each as its message shows it.


class ModelCall(Struct, eq=False, gc=False):
    """One model call, from all its reports."""

    event: Event  # The first of them.
    start: int
    inputs: tuple[Part, ...] = ()
    outputs: tuple[Part, ...] = ()
    calls: tuple[Call, ...] = ()
    tokens: int = 0
    span: bytes = b""  # The latest span that reported it.
    failed: bool = False
    concluded: bool = False  # It replied, and no tool has run since.

    @property
    def is_empty(self) -> bool:
        """Whether its output was reported whole, and holds nothing."""
        return self.outputs == EMPTY_OUTPUT and not self.event.gaps


class TraceState(Struct, eq=False, gc=False):
    """How far the steps of one trace have been built."""

    trace: Trace
    begun: bool = False
    assumed: bool = False  # A request was assumed, as nothing in the trace reported any input.
    has_system: bool = False
    last_output: int = 0  # When a model's output was last seen.
    request: Step | None = None
    addressed: Speaker = ("", None)  # Whom the user asked.
    fetched: tuple[str, ...] = ()  # The latest results, which the user has not had a chance to read.
    replies: set[str | None] = set()
    answers: tuple[str, ...] = ()  # The latest replies that ended a task.
    last: ModelCall | None = None
    model_calls: dict[bytes, ModelCall] = {}  # By span.
    within: dict[bytes, ModelCall] = {}  # By its span's parent.
    fragments: dict[bytes, list[Event]] = {}  # By span: messages of an input that may not be whole yet.


class HistoryCursor(Struct, eq=False, gc=False):
    """How far one agent's history has been read."""

    inputs: tuple[Part, ...] = ()
    counts: dict[tuple[str, str | None], int] = {}  # How often each user text and call has stood in it.
    claimed: set[Call] = set()
    pending: Pending = []
