"""Events as bytes, with each part of the conversation written once however often history repeats it."""

import msgspec
from msgspec import Struct

from otlp_detector.model.events import Event, Part


class Packed(Struct, array_like=True, gc=False):
    """Events in their stored form."""

    events: list[Event]  # Without their parts.
    parts: list[Part]  # Those not packed before.
    uses: list[tuple[int, list[int], list[int]]]  # An event's index, and the numbers of its inputs and outputs.
    contexts: list[tuple[int, list[int]]] = []  # The same for its context.


class PartTable:
    """Numbers parts in the order in which they are first packed or unpacked."""

    def __init__(self) -> None:
        self._parts: list[Part] = []
        self._numbers: dict[Part, int] = {}

    def pack(self, events: list[Event]) -> Packed:
        """Also leaves equal parts of these events as one object, to save memory."""
        known, bare, uses, contexts = len(self._parts), events.copy(), [], []
        for index, event in enumerate(events):
            if event.inputs or event.outputs:
                inputs, outputs = self._number(event.inputs), self._number(event.outputs)
                self._fill(event, inputs, outputs)
                uses.append((index, inputs, outputs))
                bare[index] = msgspec.structs.replace(event, inputs=(), outputs=())
            if event.context:
                contexts.append((index, self._number(event.context)))
                event.context = self._look_up(contexts[-1][1])
                bare[index] = msgspec.structs.replace(bare[index], context=())
        return Packed(bare, self._parts[known:], uses, contexts)

    def unpack(self, packed: Packed) -> list[Event]:
        self._numbers.update(
            zip(packed.parts, range(len(self._parts), len(self._parts) + len(packed.parts)), strict=True)
        )
        self._parts += packed.parts
        for index, inputs, outputs in packed.uses:
            self._fill(packed.events[index], inputs, outputs)
        for index, context in packed.contexts:
            packed.events[index].context = self._look_up(context)
        return packed.events

    def _number(self, parts: tuple[Part, ...]) -> list[int]:
        numbers = []
        for part in parts:
            number = self._numbers.setdefault(part, len(self._parts))
            if number == len(self._parts):
                self._parts.append(part)
            numbers.append(number)
        return numbers

    def _fill(self, event: Event, inputs: list[int], outputs: list[int]) -> None:
        event.inputs, event.outputs = self._look_up(inputs), self._look_up(outputs)

    def _look_up(self, numbers: list[int]) -> tuple[Part, ...]:
        return tuple(map(self._parts.__getitem__, numbers))


encode = msgspec.msgpack.Encoder().encode
decode_packed = msgspec.msgpack.Decoder(Packed).decode
