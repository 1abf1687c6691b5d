"""Who sent an item, and whose session it belongs to."""

from typing import Any

from opentelemetry.proto.resource.v1.resource_pb2 import Resource

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.shapes import OURS, SEQUENCE, SHARED_SESSION, Shape, Shapes
from otlp_detector.dialects.values import count, first_name, identifier, mapping, parse_repr
from otlp_detector.model.events import Event

_MOST_FACTS = 64
_MOST_ITEMS = 1024
_LONGEST_FACT = 4096


class Origin:
    """What a resource says. Its spans and log records may say otherwise."""

    def __init__(self, resource: Resource, shapes: Shapes, settings: AgentDrift) -> None:
        values = mapping(resource.attributes)
        self.shapes = shapes
        self.service = identifier(values.get("service.name"))
        self.scope = "" if settings.sessions.join_services else self.service
        self.tenant = first_name(values, settings.attributes.tenant)
        self._shared = first_name(values, (SHARED_SESSION,))
        self._conversation = first_name(values, shapes.fields.session)
        self._user = first_name(values, shapes.fields.user)
        self._labels = _labels(values, tuple(shapes.labels))
        self.labels = tuple(sorted(self._labels.items()))

    def identify(self, event: Event, shape: Shape, values: dict[str, Any]) -> str:
        """Fills in the session, user, labels and our own attributes. Returns the tenant."""
        fields = shape.fields
        shared = (shape.ours and first_name(values, (SHARED_SESSION,))) or self._shared
        if shared:
            event.conversation, event.shared_conversation = shared, True
        else:
            event.conversation = (fields.session and first_name(values, fields.session)) or self._conversation
        event.user = (fields.user and first_name(values, fields.user)) or self._user
        if fields.agent:
            event.agent = first_name(values, fields.agent)
        if shape.labels:
            event.labels = tuple(sorted({**self._labels, **_labels(values, shape.labels)}.items()))
        if shape.ours:
            event.sequence = count(values.get(SEQUENCE))
            keys = [key for key in shape.ours if key not in (SHARED_SESSION, SEQUENCE)][:_MOST_FACTS]
            event.facts = {
                identifier(key.removeprefix(OURS)): (_ids if key.endswith("_ids") else _fact)(values[key])
                for key in keys
            } or None
            if event.facts:
                event.facts.pop("secrets", None)
        return (shape.tenant and first_name(values, shape.tenant)) or self.tenant


def _labels(values: dict[str, Any], keys: tuple[str, ...]) -> dict[str, str]:
    return {
        key: str(value).lower() if type(value) is bool else str(value)[:_LONGEST_FACT]
        for key in keys
        if type(value := values.get(key)) in (str, int, float, bool)
    }


def _ids(value: Any) -> list[str]:
    """A list of text, whether it came as one, printed, or as a single value."""
    if type(value) is str and value.startswith(("[", "(")) and (listed := parse_repr(value)) is not None:
        value = listed
    return [str(item) for item in _fact(value if type(value) is list else [value]) if item is not None]


def _fact(value: Any) -> Any:
    if type(value) is list:
        return [_fact(item) for item in value[:_MOST_ITEMS] if type(item) not in (list, dict)]
    if type(value) is str:
        return value[:_LONGEST_FACT]
    return None if type(value) is dict else value
