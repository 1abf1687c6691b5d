"""The unit of every trend. A session's calls resemble each other, so together they count as one observation."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import pairwise
from statistics import fmean

import msgspec
from msgspec import Struct

from otlp_detector.config.trends import SAMPLE_CALLS
from otlp_detector.model.state import Binding, Cause, Result, SessionRow
from otlp_detector.model.steps import StepKind

OTHER_AGENTS = "(other agents)"


class Key(Struct, frozen=True, array_like=True):
    """Names a series."""

    tenant: str
    agent: str
    goal: str
    revision: str  # The goal's digest.

    @property
    def id(self) -> int:
        return number(msgspec.msgpack.encode(self))

    @property
    def shared(self) -> "Key":
        """The series of the goal's agents that are past `limits::trend_agents`."""
        return Key(self.tenant, OTHER_AGENTS, self.goal, self.revision)


def key_of(row: SessionRow) -> Key:
    return Key(row.tenant, row.agent or row.state.service, row.goal, row.state.binding.goal)


class Call(Struct, frozen=True, array_like=True, gc=False):
    """What trends keep of a tool call."""

    tool: str
    resource: str = ""
    alignment: float | None = None
    source: int = 0  # Names the event that reported it.

    @classmethod
    def of(cls, tenant: str, result: Result) -> "Call":
        scores = result.scores or {}
        alignment = float(scores["alignment"]) if "alignment" in scores else None
        return cls(result.tool, str(scores.get("resource", "")), alignment, source_of(tenant, result))


class Sample(Struct, array_like=True, gc=False):
    """Calls of one session. A sample without calls says that late evidence changed calls that had been counted."""

    key: Key
    session: int
    conversation: str
    service: str
    binding: Binding
    cause: Cause  # Its last call.
    time: int  # The event time at which it began.
    taken: int  # By the detector's clock. A scan has none, and uses `time`.
    calls: list[Call]


def decode_samples(stored: bytes) -> list[Sample] | None:
    """None if they are damaged."""
    try:
        return msgspec.msgpack.decode(stored, type=list[Sample])
    except msgspec.DecodeError:
        return None


def source_of(tenant: str, result: Result) -> int:
    return number(tenant.encode() + result.digest)


def number(data: bytes) -> int:
    """A digest that fits a BIGINT column."""
    return int.from_bytes(sha256(data).digest()[:8]) >> 1


def calls_among(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.kind == StepKind.CALL]


def cut(
    results: Sequence[Result], wanted: Sequence[Result], longest_pause: float
) -> Iterator[tuple[int, list[Result]]]:
    """The wanted calls as samples, each with the time at which it began.

    A live session that pauses goes idle and is sampled. Cutting recorded ones there too keeps their samples alike.
    """
    chosen, latest = set(map(id, wanted)), 0
    bursts: list[tuple[int, list[Result]]] = []
    for result in results:
        if not bursts or result.time - latest > longest_pause * 1e9:
            bursts.append((result.time, []))
        latest = max(latest, result.time)
        if id(result) in chosen:
            bursts[-1][1].append(result)
    for began, calls in bursts:
        parts = -(-len(calls) // SAMPLE_CALLS)
        for start, end in pairwise(len(calls) * part // max(parts, 1) for part in range(parts + 1)):
            yield calls[start].time if start else began, calls[start:end]


def mean_alignment(calls: Sequence[Call]) -> float | None:
    scores = [call.alignment for call in calls if call.alignment is not None]
    return fmean(scores) if scores else None
