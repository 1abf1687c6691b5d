"""What the ledger keeps of a session in clear. None of it is content.

Everything here is stored positionally, so a released field never moves, and a new one goes last with a default.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import astuple

from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind

MAX_NAMES = 256  # A session's tools, and its destinations.
MORE_NAMES = "(more)"  # Stands for those past that number.


class Status(StrEnum):
    """Where a session is in its lifetime."""

    OPEN = "open"
    IDLE = "idle"
    EXPIRED = "expired"
    SUPERSEDED = "superseded"  # All its traces turned out to belong to other sessions.


class Cause(Struct, array_like=True, gc=False):
    """The span or log record that a record is about."""

    trace: bytes = b""
    span: bytes = b""
    time: int = 0
    digest: bytes = b""


class StepId(Struct, array_like=True, frozen=True, gc=False):
    """Names a step. Unlike its number, it does not change when a late span is put before it."""

    kind: str
    digest: bytes  # Of the event that reported it.
    tool: str
    index: int

    @classmethod
    def of(cls, step: Step) -> "StepId":
        return cls(step.kind, step.event.digest, step.tool, step.index)


class Result(Struct, array_like=True, gc=False):
    """One step, and what was measured of it."""

    kind: str
    trace: bytes
    span: bytes
    time: int
    digest: bytes
    tool: str
    failed: bool
    scores: dict[str, float | str] | None
    index: int = 0
    call: StepId | None = None  # For an execution: the call that it ran.

    @property
    def id(self) -> StepId:
        return StepId(self.kind, self.digest, self.tool, self.index)


def results_of(steps: list[Step]) -> list[Result]:
    results, execution = [], StepKind.EXECUTION
    for step in steps:
        kind, event = step.kind, step.event
        call = StepId.of(step.call) if kind is execution and step.call else None
        trace, span, time, digest = event.trace, event.span, event.start, event.digest
        results.append(Result(kind, trace, span, time, digest, step.tool, step.failed, step.scores, step.index, call))
    return results


class Results(Struct, array_like=True, gc=False):
    """The body of a chain entry: a session's results from the `first` on, in place of any written before."""

    first: int
    results: list[Result]


class Draft(Struct, array_like=True, gc=False):
    """A finding that is ready to be signed."""

    id: str
    rule: str
    severity: int
    message: str
    source: bytes  # The trace that it moves with.
    cause: Cause
    attributes: dict[str, Value]
    steps: list[StepId] = []  # The cause, and then the evidence.
    incident: int = 0


class Published(Struct, array_like=True, gc=False):
    """A finding that has been exported, and not retracted."""

    rule: str
    severity: int
    source: bytes
    cause: Cause
    final: bool = False  # What it rested on is gone, so nothing can retract it.
    incident: int = 0
    agent: str = ""  # The agent that acted, if its record names one.


class Binding(Struct, array_like=True, gc=False):
    """What the session was evaluated against."""

    baseline: str = ""
    goal: str = ""
    policy: str = ""
    model: str = ""


class Counts(Struct, array_like=True, gc=False):
    """The size of a session."""

    events: int = 0
    calls: int = 0
    steps: int = 0


class State(Struct, array_like=True, gc=False):
    """A session's progress and what has been reported of it, as stored in its row."""

    created: int  # Arrival times.
    touched: int
    epoch: int = 0  # Changes whenever the stored events are rewritten, which outdates every cached copy.
    chunks: int = 0
    position: int = 0  # The length and head of the chain.
    chain: bytes = b""
    written: int = 0  # When the last record was queued.
    service: str = ""
    first: Cause = field(default_factory=Cause)
    binding: Binding = field(default_factory=Binding)
    counts: Counts = field(default_factory=Counts)
    forgotten: Counts = field(default_factory=Counts)  # The share of `counts` whose events were destroyed.
    published: dict[str, Published] = field(default_factory=dict)
    held: list[Draft] = field(default_factory=list)  # Their causes are still within the reorder window.
    held_until: int = 0
    closing: list[Draft] = field(default_factory=list)  # They stand only if the session ends here.
    gaps: list[Gap] = field(default_factory=list)
    lasting_gaps: list[Gap] = field(default_factory=list)  # No later event can mend these.
    reported_gaps: list[str] = field(default_factory=list)
    report: dict[str, Value] = field(default_factory=dict)
    summaries: int = 0
    superseded_by: int | None = None
    goals_digest: str = ""  # Changes with any signed revision of the tenant's goals or catalogue.
    next_replay: int = 0  # The earliest time at which a late event may have the session replayed again.
    awaits_replay: bool = False  # Stored events wait for that time.
    approvals: int = 0  # Changes with the signed tool approvals that its calls were checked against.
    first_chunk: int = 0  # The position of its first chunk. Any before it are damaged.
    session_policy_digest: str = ""  # Of only the parts of the policy that bear on it. Empty in a ledger of 0.1.0.
    origin: dict[str, str] = field(default_factory=dict)  # Attributes of all its records, such as the environment.
    fingerprints: int = 0  # A checksum of those that are stored for it.
    next_urgent_replay: int = 0  # As `next_replay`, for when the late events seem to hold an alert.

    @property
    def alerts(self) -> int:
        return sum(finding.severity >= Severity.WARN for finding in self.published.values()) if self.published else 0


class SessionRow(Struct, gc=False):
    """A row of the `sessions` table. `started` and `ended` are event times."""

    id: int
    tenant: str
    status: str
    wake: int
    conversation: str
    agent: str
    goal: str
    started: int
    ended: int
    state: State
    tools: str = ""  # One on each line.
    destinations: str = ""  # The same, as they may be shown.

    @classmethod
    def read(cls, row: Any) -> "SessionRow":
        *columns, _service, _environment, _user, tools, destinations, state = row
        return cls(*columns, _decode_state(state), tools, destinations)  # type: ignore[call-arg]

    def columns(self) -> tuple[Any, ...]:
        """The service and the origin repeat parts of the state, for the lists to filter by."""
        state, origin = self.state, self.state.origin.get
        filters = state.service, origin("aidefend.deployment.environment.name", ""), origin("aidefend.user.digest", "")
        return astuple(self)[:-3] + filters + (self.tools, self.destinations, _encode(state))


def with_names(stored: str, new: Collection[str]) -> str:
    """Add names to a session's tools or destinations."""
    if not new:
        return stored
    every = {*stored.split("\n"), *new} if stored else set(new)
    every.discard("")
    if len(every) <= MAX_NAMES and MORE_NAMES not in every:
        return "\n".join(sorted(every))
    return "\n".join([*sorted(every - {MORE_NAMES})[:MAX_NAMES], MORE_NAMES])


_encode = msgspec.msgpack.Encoder().encode
_decode_state = msgspec.msgpack.Decoder(State).decode
decode_results = msgspec.msgpack.Decoder(Results).decode
