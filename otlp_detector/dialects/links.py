"""Keys by which a trace with no conversation id finds the one whose history it repeats."""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from hashlib import blake2b

from otlp_detector.dialects.events import Event, Part, PartKind

SYSTEM, USER, REPLY, CALL, RESULT = PartKind
_SHORTEST_UNIQUE_ID = 12
_MOST_FRAGMENTS = 100_000


def link(event: Event, scope: str) -> None:
    """For a model call that one span or record reports whole."""
    if not event.conversation and not event.wants:
        event.wants = wanted(event.inputs, scope)
    if not event.conversation or all(part.kind is not CALL for part in event.outputs):
        event.offers += offered(event.inputs, event.outputs, scope)


def wanted(inputs: tuple[Part, ...], scope: str) -> str:
    for end in range(len(inputs), 0, -1):
        if inputs[end - 1].kind in (REPLY, CALL):
            return _fingerprint(inputs[:end], scope)
    return ""


def offered(inputs: tuple[Part, ...], outputs: tuple[Part, ...], scope: str) -> tuple[str, ...]:
    key = wanted(inputs + outputs, scope) if any(part.kind in (REPLY, CALL) for part in outputs) else ""
    return (key,) if key else ()


def _fingerprint(history: tuple[Part, ...], scope: str) -> str:
    """Leaves out what frameworks change when they repeat a message: system text, ids, and text beside a call."""
    tokens: list[str] = []
    said: list[str] = []
    called = blind = unique = False
    for part in history:
        if part.kind is CALL:
            called = True
            tokens.append(f"{part.tool}\0{part.text or part.call_id}")
            unique |= len(part.call_id) >= _SHORTEST_UNIQUE_ID and part.tool not in part.call_id
        elif part.kind is REPLY:
            said.append(part.text or "")
        elif part.kind is not SYSTEM:
            tokens += () if called else said
            said, called = [], False
            tokens.append(f"{part.kind}{part.text or ''}")
        blind |= part.text is None and part.kind in (USER, REPLY)
    tokens += () if called else said
    if (blind and not unique) or all(part.kind is not USER for part in history):
        return ""
    return "history\0{}\0{}".format(scope, blake2b("\1".join(tokens).encode(), digest_size=16).hexdigest())


class Fragments:
    """Links model calls that come as one log record a message.

    The input is logged when a call starts and the output when it ends, so they often come in different requests.
    Digests of recent calls' messages are therefore kept, and whichever record comes last carries the offer.
    """

    def __init__(self) -> None:
        self._calls: OrderedDict[tuple[str, bytes, bytes], dict[bytes, Event]] = OrderedDict()
        self._kept = 0
        self._lock = threading.Lock()

    def link(self, tenant: str, fragments: Iterable[Event], scope: str) -> None:
        """`fragments` are those of one span in one request."""
        arrived = sorted(fragments, key=_order)
        key = (tenant, arrived[0].trace, arrived[0].span)
        with self._lock:
            known = self._calls.setdefault(key, {})
            self._kept -= len(known)
            known.update((event.id, _digested(event)) for event in arrived)
            self._kept += len(known)
            everything = sorted(known.values(), key=_order)
            while self._kept > _MOST_FRAGMENTS:
                self._kept -= len(self._calls.popitem(last=False)[1])
        by_id = {event.id: event for event in arrived}
        for call in _calls(everything):
            if new := [by_id[event.id] for event in call if event.id in by_id]:
                inputs = tuple(part for event in call for part in event.inputs)
                new[0].wants = wanted(inputs, scope)
                new[-1].offers = offered(inputs, next((event.outputs for event in call if event.outputs), ()), scope)


def _calls(fragments: list[Event]) -> list[list[Event]]:
    """Several calls can point at one enclosing span."""
    calls: list[list[Event]] = [[]]
    for event in fragments:
        if event.inputs and calls[-1] and calls[-1][-1].outputs:
            calls.append([])
        calls[-1].append(event)
    return calls


def _order(event: Event) -> tuple[int, int]:
    return event.start, event.fragment


def _digested(event: Event) -> Event:
    inputs, outputs = (
        tuple(Part(part.kind, part.text and _digest(part.text), part.tool, part.call_id) for part in parts)
        for parts in (event.inputs, event.outputs)
    )
    return Event(
        event.kind, b"", b"", id=event.id, start=event.start, fragment=event.fragment, inputs=inputs, outputs=outputs
    )


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
