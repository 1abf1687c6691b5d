"""Content that a span carries in its events, and the older one-message events."""

from typing import Any

from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.dialects.genai import CHOICE, EVENTS_WITH_ATTRIBUTES, MESSAGES
from otlp_detector.dialects.messages import SILENCE, Content
from otlp_detector.dialects.values import first, mapping, parse_json
from otlp_detector.model.events import Event, Part, PartKind

Messages = list[tuple[str, dict[str, Any]]]


def gather(span: Span, values: dict[str, Any]) -> Messages:
    """Adds the events that hold attributes to `values`, and returns those that hold one message."""
    messages = []
    for event in span.events:
        if event.name in EVENTS_WITH_ATTRIBUTES:
            for key, value in mapping(event.attributes).items():
                values.setdefault(key, value)
        elif event.name in MESSAGES:
            messages.append((event.name, mapping(event.attributes)))
    return messages


def as_tool_attributes(messages: Messages, values: dict[str, Any]) -> None:
    """On a tool's span, the message is its arguments and the choice is its result."""
    for name, body in messages:
        key = "gen_ai.tool.call.result" if name == CHOICE else "gen_ai.tool.call.arguments"
        values.setdefault(key, first(body, ("content", "message")))


def add_messages(event: Event, messages: Messages, content: Content) -> None:
    """Span events have no structured values, so theirs are JSON in a string."""
    inputs: list[Part] = []
    outputs: list[Part] = []
    for name, attributes in messages:
        body = {key: _decoded(value) for key, value in attributes.items()}
        body = whole if type(whole := body.get("gen_ai.event.content")) is dict else body
        (outputs if name == CHOICE else inputs).extend(read_message(name, body, content))
    if all(part.kind is PartKind.SYSTEM for part in event.inputs):
        event.inputs += tuple(inputs)
    event.outputs = event.outputs or tuple(outputs)


def read_message(name: str, body: Any, content: Content) -> tuple[Part, ...]:
    role = MESSAGES[name]
    if type(body) is not dict:
        body = {"content": body}
    elif name == CHOICE and "message" in body:
        message = body["message"]
        body = {**body, **message} if type(message) is dict else {**body, "content": message}
    parts = content.message({"content": None, **body, "type": None}, role)
    return parts or ((Part(role, None),) if body.get("content") is None else SILENCE if name == CHOICE else ())


def _decoded(value: Any) -> Any:
    if type(value) is str and value.startswith(('[{"', '{"')):
        return parse_json(value) or value
    return value
