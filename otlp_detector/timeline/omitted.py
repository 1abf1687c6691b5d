"""Calls that the provider ran, which some instrumentations leave out of a model's output and show in the next input."""

from collections.abc import Container

from otlp_detector.model.events import CALL, REPLY, RESULT, Event, Part


class OmittedCalls:
    """Where a later history shows each call, so that what the model read before it can be put in its place."""

    def __init__(self) -> None:
        self._shown: dict[Part, tuple[Event, int]] = {}

    def add(self, model: Event) -> Part | None:
        """Notes the first call of the input's last message of the model, and returns it."""
        inputs, index = model.inputs, len(model.inputs)
        for kind in (RESULT, CALL):
            while index and inputs[index - 1].kind is kind:
                index -= 1
        if index == len(inputs) or (call := inputs[index]).kind is not CALL or not call.call_id:
            return None
        known = self._shown.get(call)
        if known is None or (model.start, model.id) < (known[0].start, known[0].id):
            self._shown[call] = model, index
        return call

    def before(self, call: Part, known_ids: Container[str]) -> list[tuple[Event, int]]:
        """The places of the unknown calls and results that a history shows right before this call."""
        if (shown := self._shown.get(call)) is None:
            return []
        event, end = shown
        places = []
        for index in reversed(range(end)):
            part = event.inputs[index]
            if part.kind is not REPLY:
                if part.kind not in (CALL, RESULT) or not part.call_id or part.call_id in known_ids:
                    break
                places.append((event, index))
        while places and event.inputs[places[-1][1]].kind is not CALL:  # A result of an earlier call.
            places.pop()
        return places[::-1]
