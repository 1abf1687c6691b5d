"""GenAI events, which carry messages as span events or as log records."""

from typing import Any

from opentelemetry.proto.trace.v1.trace_pb2 import Span
from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import (
    GEN_AI_TOOL_CALL_ARGUMENTS,
    GEN_AI_TOOL_CALL_RESULT,
)

from otlp_detector.dialects.any_value import mapping
from otlp_detector.dialects.conventions import CONVENTIONS
from otlp_detector.dialects.messages import EMPTY_OUTPUT, ContentParser
from otlp_detector.dialects.values import first, parse_json
from otlp_detector.model.events import REPLY, RESULT, SYSTEM, USER, Event, Part

Messages = list[tuple[str, Any]]
"""The name and body of each event that holds one message."""

CHOICE = "gen_ai.choice"
ROLES = {
    "gen_ai.system.message": SYSTEM,
    "gen_ai.user.message": USER,
    "gen_ai.assistant.message": REPLY,
    "gen_ai.tool.message": RESULT,
    CHOICE: REPLY,
}
_WITH_ATTRIBUTES = frozenset(name for convention in CONVENTIONS for name in convention.span_events)


def from_span(span: Span, values: dict[str, Any]) -> Messages:
    """Adds the events that hold attributes to `values`, and returns those that hold one message."""
    messages: Messages = []
    for event in span.events:
        if event.name in _WITH_ATTRIBUTES:
            values.update(mapping(event.attributes) | values)
        elif event.name in ROLES:
            messages.append((event.name, mapping(event.attributes)))
    return messages


def as_tool_attributes(messages: Messages, values: dict[str, Any]) -> None:
    """On a tool's span, the message is its arguments and the choice is its result."""
    for name, body in messages:
        key = GEN_AI_TOOL_CALL_RESULT if name == CHOICE else GEN_AI_TOOL_CALL_ARGUMENTS
        values.setdefault(key, first(body, ("content", "message")))


def with_decoded_bodies(messages: Messages) -> Messages:
    bodies = [(name, {key: decoded(value) for key, value in body.items()}) for name, body in messages]
    return [(name, body.get("gen_ai.event.content", body)) for name, body in bodies]


def add_messages(event: Event, messages: Messages, parser: ContentParser) -> None:
    """Messages in the attributes take precedence."""
    inputs: list[Part] = []
    outputs: list[Part] = []
    for name, body in messages:
        (outputs if name == CHOICE else inputs).extend(_read_message(name, body, parser))
    if all(part.kind is SYSTEM for part in event.inputs):
        event.inputs += tuple(inputs)
    event.outputs = event.outputs or tuple(outputs)


def _read_message(name: str, body: Any, parser: ContentParser) -> tuple[Part, ...]:
    role = ROLES[name]
    if type(body) is not dict:
        body = {"content": body}
    elif name == CHOICE and "message" in body:
        message = body["message"]
        body = {**body, **message} if type(message) is dict else {**body, "content": message}
    read = parser.message if name == CHOICE else parser.repeated_message
    parts = read({"content": None, **body, "type": None}, role)
    return parts or ((Part(role, None),) if body.get("content") is None else EMPTY_OUTPUT if name == CHOICE else ())


def decoded(value: Any) -> Any:
    """Span events have no structured values, so theirs are JSON in a string."""
    if type(value) is str and value.startswith(('[{"', '{"')):
        return parse_json(value) or value
    return value
