"""Keys by which a trace with no conversation id finds the one whose history it repeats."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from hashlib import blake2b
from operator import attrgetter

from cachetools import LRUCache
from msgspec import Struct

from otlp_detector.model.events import CALL, REPLY, SYSTEM, USER, Event, Part, response_key

DUPLICATE = "duplicate\0"
"""Starts the key by which a span with no content finds another trace's report of the same response."""

_MIN_UNIQUE_ID_LENGTH = 12
_MIN_LONG_HISTORY = 16  # Parts.
_MAX_CHECKPOINTS = 4096
_kind = attrgetter("kind")
MAX_MESSAGES = 1000
"""Of a logged call's input. A longer one continues the trace that its first messages came from."""


class LoggedMessage(Struct, array_like=True, gc=False):
    """One log record of a model call, with digests for its text. Stored."""

    start: int
    place: int  # Among its span's records of the same time.
    id: bytes
    output: bool
    parts: tuple[Part, ...]


class _Fingerprint:
    """Of a history, without what frameworks change when they repeat it: system text, ids, and text beside a call."""

    def __init__(self) -> None:
        self.length = 0  # In parts.
        self._digest = blake2b(digest_size=16)
        self._separator = ""
        self._replies: list[str] = []  # Of the model's latest message. They count only if it has no call.
        self._called = self._withheld = self._unique = self._has_user = False

    def extend(self, parts: tuple[Part, ...]) -> None:
        tokens: list[str] = []
        for part in parts:
            if part.kind is CALL:
                self._called = True
                tokens.append(f"{part.tool}\0{part.text or part.call_id}")
                self._unique |= len(part.call_id) >= _MIN_UNIQUE_ID_LENGTH and part.tool not in part.call_id
            elif part.kind is REPLY:
                self._replies.append(part.text or "")
            elif part.kind is not SYSTEM:
                tokens += () if self._called else self._replies
                self._replies, self._called = [], False
                self._has_user |= part.kind is USER
                tokens.append(f"{part.kind}{part.text or ''}")
            self._withheld |= part.text is None and part.kind in (USER, REPLY)
        self.length += len(parts)
        if tokens:
            self._digest.update((self._separator + "\1".join(tokens)).encode())
            self._separator = "\1"

    def key(self, scope: str) -> str:
        """Empty if too little is known to tell the history from others."""
        if (self._withheld and not self._unique) or not self._has_user:
            return ""
        digest = self._digest.copy()
        digest.update("".join(f"\1{reply}" for reply in (() if self._called else self._replies)).encode())
        return f"history\0{scope}\0{digest.hexdigest()}"

    def copy(self) -> "_Fingerprint":
        other = copy(self)
        other._digest, other._replies = self._digest.copy(), self._replies.copy()
        return other


class Linker:
    """Sets the keys of model calls. It goes on from the fingerprint of the last input of each long history."""

    def __init__(self) -> None:
        self._checkpoints: LRUCache[object, tuple[int, _Fingerprint]] = LRUCache(_MAX_CHECKPOINTS)

    def link(self, event: Event, response: str, previous_response: str, scope: str, tenant: object) -> None:
        """For a model call that one span or log record reports whole."""
        # A conversation id can only be the last response's id if the two look alike.
        if response and (not event.conversation or event.conversation[:4] == response[:4]):
            event.link_keys = (response_key(event.service, response),)
        if previous_response:
            event.parent_key = response_key(event.service, previous_response)
        inputs = event.inputs
        # Anthropic's SDK traces itself. Inside a wrapper with a tracer of its own, its spans are in other traces.
        if response.startswith("msg_"):
            key = f"{DUPLICATE}{event.service}\0{response}"
            if event.emitter != "anthropic":
                event.link_keys += (key,) if inputs else ()
            elif not (inputs or event.outputs or event.parent_key):
                event.parent_key = key
        if not inputs or (event.conversation and has_call(event.outputs)):
            return
        history = (tenant, hash(inputs[:_MIN_LONG_HISTORY])) if len(inputs) >= _MIN_LONG_HISTORY else None
        fingerprint = self._resumed(history, inputs)
        parent_key = _parent_key(fingerprint, inputs, scope)
        if history and inputs[-1].kind is not REPLY:  # It then holds no text.
            self._checkpoints[history] = hash(inputs), fingerprint.copy()
        if not event.conversation and not event.parent_key:
            event.parent_key = parent_key
        if link_key := _link_key(fingerprint, event.outputs, scope):
            event.link_keys += (link_key,)

    def _resumed(self, history: object, inputs: tuple[Part, ...]) -> _Fingerprint:
        if history and (checkpoint := self._checkpoints.pop(history, None)):
            inputs_hash, fingerprint = checkpoint
            if fingerprint.length < _end_of_model(inputs) and hash(inputs[: fingerprint.length]) == inputs_hash:
                return fingerprint
        return _Fingerprint()


def _parent_key(fingerprint: _Fingerprint, inputs: tuple[Part, ...], scope: str) -> str:
    """Of the history up to the model's last message. It leaves the fingerprint at the end of the inputs."""
    end = _end_of_model(inputs)
    fingerprint.extend(inputs[fingerprint.length : end])
    key = fingerprint.key(scope)
    fingerprint.extend(inputs[end:])
    return key


def _link_key(fingerprint: _Fingerprint, outputs: tuple[Part, ...], scope: str) -> str:
    if not (end := _end_of_model(outputs)):
        return ""
    fingerprint.extend(outputs[:end])
    return fingerprint.key(scope)


def has_call(parts: tuple[Part, ...]) -> bool:
    return CALL in map(_kind, parts)


def _end_of_model(parts: tuple[Part, ...]) -> int:
    for end in range(len(parts), 0, -1):
        if parts[end - 1].kind in (REPLY, CALL):
            return end
    return 0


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
    fingerprint = _Fingerprint()
    parent_key = _parent_key(fingerprint, inputs, scope)
    return parent_key, _link_key(fingerprint, call[-1].parts, scope) if call[-1].output else ""


def _digested(part: Part) -> Part:
    return Part(part.kind, part.text and _digest(part.text), part.tool, part.call_id)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
