"""Fills an event with what an operation's attributes say, whether they came on a span or a log record."""

from typing import Any

from otlp_detector.dialects import links
from otlp_detector.dialects.convention import Fields
from otlp_detector.dialects.flattened import unflatten
from otlp_detector.dialects.genai import GENAI, MEMORY_WRITES
from otlp_detector.dialects.messages import SILENCE, Content
from otlp_detector.dialects.shapes import Shape
from otlp_detector.dialects.values import count, first, first_name, identifier, parse_json, tool_name
from otlp_detector.dialects.vocabulary import DOCUMENT_KEYS, FINAL_ANSWERS, NOT_TOOLS
from otlp_detector.model.events import Event, EventKind, Part, PartKind, response_key

OTHER, AGENT, MODEL, TOOL, RETRIEVAL, MEMORY, EVIDENCE = EventKind
SYSTEM, USER, REPLY, CALL, RESULT = PartKind


def classify(event: Event, shape: Shape, values: dict[str, Any]) -> None:
    for convention in shape.conventions:
        value = values[convention.kind_key]
        kinds = convention.kinds
        if type(value) is str and (
            kind := kinds.get(value) or kinds.get("*") or (not event.parent and convention.root_kinds.get(value))
        ):
            event.kind, event.convention = kind, convention.name
            return
    if shape.implied:
        event.kind, event.convention = shape.implied, GENAI.name


def prepared(shape: Shape, sent: dict[str, Any], span_name: str) -> dict[str, Any]:
    values = sent.copy()
    for name in shape.flattened:
        if listed := unflatten(values, name):
            values[name] = listed
    for convention in shape.conventions:
        if convention.prepare:
            convention.prepare(values, span_name)
    return values


def read_messages(event: Event, fields: Fields, values: dict[str, Any], content: Content) -> None:
    if fields.inputs and (inputs := first(values, fields.inputs)):
        event.inputs = content.messages(inputs, USER)
    if fields.system and (system := first(values, fields.system)):
        event.inputs = content.messages(system, SYSTEM) + event.inputs
    if fields.outputs and (outputs := first(values, fields.outputs)):
        event.outputs = content.messages(outputs, REPLY) or SILENCE


def finish_model(event: Event, fields: Fields, values: dict[str, Any], scope: str) -> None:
    if fields.tokens:
        event.input_tokens = count(first(values, fields.tokens)) or 0
    # A conversation id can only be the last response's id if the two look alike.
    response = fields.response and first_name(values, fields.response)
    if response and (not event.conversation or event.conversation[:4] == response[:4]):
        event.offers = (response_key(event.service, response),)
    if fields.previous_response and (previous := first_name(values, fields.previous_response)):
        event.wants = response_key(event.service, previous)
    if event.inputs:
        links.link(event, scope)


def read_tool(event: Event, fields: Fields, values: dict[str, Any], content: Content, span_name: str) -> None:
    """A tool's event has the call as its input, and the result, if it was sent, as its output."""
    tool = tool_name(first_name(values, fields.tool) or _named_by(span_name))
    if tool.startswith(NOT_TOOLS):
        event.kind = OTHER
        return
    if FINAL_ANSWERS.fullmatch(tool):
        event.kind, answer = AGENT, content.result(tool, first(values, fields.result)).text
        event.outputs = content.message(answer, REPLY)
        return
    call_id = first_name(values, fields.call_id)
    if not (fields.arguments or fields.result or fields.inputs or fields.outputs):
        event.inputs = (Part(CALL, None, tool, call_id),)
        return
    arguments, result = first(values, fields.arguments), first(values, fields.result)
    if arguments is None:
        arguments = _text_of(CALL, content.messages(first(values, fields.inputs), USER))
    if result is None:
        result = _text_of(RESULT, content.messages(first(values, fields.outputs), RESULT))
    event.inputs = (content.call(tool, arguments, call_id),)
    if (output := content.result(tool, result, call_id)).text is not None:
        event.outputs = (output,)


def _named_by(span_name: str) -> str:
    """A span's name of any other form may hold the arguments."""
    name = span_name.removeprefix("execute_tool ")
    return "" if span_name == "execute_tool" or (name == span_name and " " in name) else identifier(name)


def _text_of(kind: PartKind, parts: tuple[Part, ...]) -> str | None:
    return next((part.text for part in parts if part.kind is kind), None)


def read_store(event: Event, fields: Fields, values: dict[str, Any], content: Content) -> None:
    """A write to memory is a call. What is read from memory or retrieved is a result."""
    operation = values.get(GENAI.kind_key) if event.kind is MEMORY else "retrieval"
    documents = first(values, fields.documents)
    if type(documents) is str and (parsed := parse_json(documents)) is not None:
        documents = parsed
    if operation in MEMORY_WRITES:
        arguments = {"records": documents, "store": first_name(values, fields.store)}
        known = documents is not None or str(operation).startswith("delete")
        event.inputs = (content.call(str(operation), arguments if known else None),)
        return
    found = documents if type(documents) is list else [documents]
    event.outputs = tuple(content.result(str(operation), _document(item)) for item in found)


def _document(item: Any) -> Any:
    if type(item) is not dict:
        return item
    text = first(item, DOCUMENT_KEYS)
    return item if text is None and item.keys() - {*DOCUMENT_KEYS, "id", "score", "metadata"} else text
