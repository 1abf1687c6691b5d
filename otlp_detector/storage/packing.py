"""Events as bytes, with each part of the conversation written once however often history repeats it."""

from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from otlp_detector.model.events import Event, Part


class Packed(Struct, array_like=True, gc=False):
    """Events in their stored form."""

    events: list[Event]  # Without their parts, unless there is only one and it has no text.
    parts: list[Part]  # Those not packed before.
    uses: list[tuple[int, list[int], list[int]]]  # An event's index, and the numbers of its inputs and outputs.
    contexts: list[tuple[int, list[int]]] = []  # The same for its context.


class _Message(Struct, array_like=True, gc=False):
    """The start of an inbox message."""

    packed: Packed


class _Numbers(dict[Part, int]):
    """Gives a part the next number when it is first looked up."""

    __slots__ = ("parts",)

    def __init__(self) -> None:
        self.parts: list[Part] = []

    def __missing__(self, part: Part) -> int:
        number = self[part] = len(self.parts)
        self.parts.append(part)
        return number


class PartTable:
    """Numbers parts in the order in which they are first packed or unpacked."""

    def __init__(self) -> None:
        self.characters = self.uses = 0  # In its distinct parts, and how often its events hold a part.
        self._numbers = _Numbers()

    def pack(self, events: list[Event]) -> Packed:
        number_of, parts = self._numbers.__getitem__, self._numbers.parts
        known, bare, uses, contexts = len(parts), events.copy(), [], []
        for index, event in enumerate(events):
            inputs = event.inputs
            if event.outputs or event.context or (inputs and (inputs[0].text is not None or len(inputs) > 1)):
                bare[index] = replace(event, inputs=(), outputs=(), context=())
                uses.append((index, [*map(number_of, inputs)], [*map(number_of, event.outputs)]))
                if event.context:
                    contexts.append((index, [*map(number_of, event.context)]))
        return self._count(Packed(bare, parts[known:], uses, contexts))

    def unpack(self, packed: Packed) -> list[Event]:
        """What a table with the same past has packed."""
        self._numbers.update(zip(packed.parts, count(len(self._numbers.parts))))
        self._numbers.parts += packed.parts
        return _filled(self._count(packed), self._numbers.parts)

    def unpack_alone(self, packed: Packed) -> list[Event]:
        """What a new table has packed. Each model call repeats the history, so the known parts are not kept twice."""
        parts, known = packed.parts, self._numbers.parts
        if known:
            numbers = map(self._numbers.get, parts)
            parts = [part if number is None else known[number] for part, number in zip(parts, numbers, strict=True)]
        return _filled(packed, parts)

    def _count(self, packed: Packed) -> Packed:
        for part in packed.parts:
            self.characters += len(part.text or "")
        for _, inputs, _ in packed.uses:
            self.uses += len(inputs)
        for _, context in packed.contexts:
            self.uses += len(context)
        return packed


def _filled(packed: Packed, parts: list[Part]) -> list[Event]:
    events, part_at = packed.events, parts.__getitem__
    for index, inputs, outputs in packed.uses:
        event = events[index]
        event.inputs, event.outputs = tuple(map(part_at, inputs)), tuple(map(part_at, outputs))
    for index, context in packed.contexts:
        events[index].context = tuple(map(part_at, context))
    return events


encode = msgspec.msgpack.Encoder().encode
_decode_bare = msgspec.msgpack.Decoder(Packed).decode
_decode_message = msgspec.msgpack.Decoder(_Message).decode


def decode_packed(stored: bytes) -> Packed:
    """They stand alone, or in the inbox message that brought them."""
    try:
        return _decode_message(stored).packed
    except msgspec.ValidationError:
        return _decode_bare(stored)
