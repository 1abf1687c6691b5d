"""Keys by which a trace with no conversation id finds the one whose history it repeats."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from operator import attrgetter

from msgspec import Struct

from otlp_detector.model.events import CALL, REPLY, SYSTEM, USER, Event, Part, response_key

_MIN_UNIQUE_ID_LENGTH = 12
MAX_MESSAGES = 1000
"""Of a logged call's input. A longer one continues the trace that its first messages came from."""


class LoggedMessage(Struct, array_like=True, gc=False):
    """One log record of a model call, with digests for its text. Stored."""

    start: int
    place: int  # Among its span's records of the same time.
    id: bytes
    output: bool
    parts: tuple[Part, ...]


def link(event: Event, response: str, previous_response: str, scope: str) -> None:
    """Sets the keys of a model call that one span or log record reports whole."""
    # A conversation id can only be the last response's id if the two look alike.
    if response and (not event.conversation or event.conversation[:4] == response[:4]):
        event.link_keys = (response_key(event.service, response),)
    if previous_response:
        event.parent_key = response_key(event.service, previous_response)
    if not event.inputs:
        return
    if not event.conversation and not event.parent_key:
        event.parent_key = _parent_key(event.inputs, scope)
    if not event.conversation or all(part.kind is not CALL for part in event.outputs):
        event.link_keys += _link_keys(event.inputs, event.outputs, scope)


def _parent_key(inputs: tuple[Part, ...], scope: str) -> str:
    for end in range(len(inputs), 0, -1):
        if inputs[end - 1].kind in (REPLY, CALL):
            return _fingerprint(inputs[:end], scope)
    return ""


def _link_keys(inputs: tuple[Part, ...], outputs: tuple[Part, ...], scope: str) -> tuple[str, ...]:
    key = _parent_key(inputs + outputs, scope) if any(part.kind in (REPLY, CALL) for part in outputs) else ""
    return (key,) if key else ()


def _fingerprint(history: tuple[Part, ...], scope: str) -> str:
    """Leaves out what frameworks change when they repeat a message: system text, ids, and text beside a call."""
    tokens: list[str] = []
    replies: list[str] = []
    called = withheld = unique = False
    for part in history:
        if part.kind is CALL:
            called = True
            tokens.append(f"{part.tool}\0{part.text or part.call_id}")
            unique |= len(part.call_id) >= _MIN_UNIQUE_ID_LENGTH and part.tool not in part.call_id
        elif part.kind is REPLY:
            replies.append(part.text or "")
        elif part.kind is not SYSTEM:
            tokens += () if called else replies
            replies, called = [], False
            tokens.append(f"{part.kind}{part.text or ''}")
        withheld |= part.text is None and part.kind in (USER, REPLY)
    tokens += () if called else replies
    if (withheld and not unique) or all(part.kind is not USER for part in history):
        return ""
    return "history\0{}\0{}".format(scope, blake2b("\1".join(tokens).encode(), digest_size=16).hexdigest())


def split_into_calls(known: list[LoggedMessage], records: Iterable[Event]) -> list[list[LoggedMessage]]:
    """One span's messages, cut after each output: several calls can point at one enclosing span.

    Nothing but their arrival orders records of one time, so each is given its place after those that are known.
    """
    messages = {message.id: message for message in known}
    places: dict[int, int] = defaultdict(int)
    for message in known:
        places[message.start] = max(places[message.start], message.place)
    for event in records:
        if event.id not in messages:
            places[event.start] += 1
            parts = tuple(map(_digested, event.outputs or event.inputs))
            messages[event.id] = LoggedMessage(event.start, places[event.start], event.id, bool(event.outputs), parts)
        event.fragment = messages[event.id].place
    calls: list[list[LoggedMessage]] = []
    for message in sorted(messages.values(), key=attrgetter("start", "place")):
        if not calls or calls[-1][-1].output:
            calls.append([])
        if message.output or len(calls[-1]) < MAX_MESSAGES:
            calls[-1].append(message)
    return calls


def link_keys_of(call: list[LoggedMessage], scope: str) -> tuple[str, str]:
    """A logged call's parent key and link key. Either may be empty."""
    inputs = tuple(part for message in call if not message.output for part in message.parts)
    return _parent_key(inputs, scope), "".join(_link_keys(inputs, call[-1].parts, scope)) if call[-1].output else ""


def _digested(part: Part) -> Part:
    return Part(part.kind, part.text and _digest(part.text), part.tool, part.call_id)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
