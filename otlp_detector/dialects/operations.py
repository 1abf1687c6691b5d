"""Fills an event from an operation's attributes, whether they came on a span or on a log record."""

from typing import Any

from otlp_detector.dialects import links
from otlp_detector.dialects.conventions.base import Fields
from otlp_detector.dialects.conventions.genai import GENAI, MEMORY_WRITES
from otlp_detector.dialects.formats import FINAL_ANSWER_TOOLS
from otlp_detector.dialects.layouts import Layout
from otlp_detector.dialects.message_events import Messages, add_messages
from otlp_detector.dialects.messages import EMPTY_OUTPUT, ContentParser
from otlp_detector.dialects.sender import Sender
from otlp_detector.dialects.values import count, first, first_name, identifier, parse_json, tool_name, unflatten
from otlp_detector.model.events import AGENT, CALL, MEMORY, MODEL, OTHER, REPLY, RESULT, SYSTEM, TOOL, USER, Event, Part

_DOCUMENT_KEYS = ("content", "text", "page_content", "memory")
_SUMMARY_SPANS = ("(merged tools)", "handoff to ")  # Prefixes of the names of tool spans that only repeat others.


def classify(event: Event, layout: Layout, values: dict[str, Any]) -> None:
    for convention in layout.conventions:
        value = values[convention.kind_key]
        kinds = convention.kinds
        if type(value) is str and (
            kind := kinds.get(value) or kinds.get("*") or (not event.parent and convention.root_kinds.get(value))
        ):
            event.kind, event.convention = kind, convention.name
            return
    if layout.implied_kind:
        event.kind, event.convention = layout.implied_kind, GENAI.name


def read_operation(
    event: Event, name: str, sent: dict[str, Any], layout: Layout, sender: Sender, messages: Messages | None
) -> str:
    """Fills in an event whose kind is known, and returns its tenant."""
    values, parser = sent, sender.parser
    if layout.needs_preparing:
        values = _prepared(layout, sent, name)
        layout = sender.layouts.of(tuple(values))
    tenant, fields = sender.identify(event, layout, values), layout.fields
    parser.credentials.note(event, sent, fields.inputs + fields.system)
    event.failed |= bool(fields.error and first(values, fields.error))
    try:
        if event.kind is TOOL:
            _read_tool(event, fields, values, parser, name)
        elif event.kind is MODEL or event.kind is AGENT:
            _read_messages(event, fields, values, parser)
            if messages:
                add_messages(event, messages, parser)
            if event.kind is MODEL and not event.fragment:
                _read_model_call(event, fields, values, sender.scope)
        else:
            _read_store(event, fields, values, parser)
    except Exception as error:
        parser.report_failure(error)
    if layout.has_references and not event.inputs:
        parser.gaps.add("content_elsewhere")
    if parser.gaps:
        event.gaps = parser.take_gaps()
    return tenant


def _prepared(layout: Layout, sent: dict[str, Any], span_name: str) -> dict[str, Any]:
    values = sent.copy()
    for name in layout.flattened:
        if listed := unflatten(values, name):
            values[name] = listed
    for convention in layout.conventions:
        if convention.prepare:
            convention.prepare(values, span_name)
    return values


def _read_messages(event: Event, fields: Fields, values: dict[str, Any], parser: ContentParser) -> None:
    if fields.inputs and (inputs := first(values, fields.inputs)):
        event.inputs = parser.messages(inputs, USER)
    if fields.system and (system := first(values, fields.system)):
        event.inputs = parser.messages(system, SYSTEM) + event.inputs
    if fields.outputs and (outputs := first(values, fields.outputs)):
        event.outputs = parser.messages(outputs, REPLY) or EMPTY_OUTPUT


def _read_model_call(event: Event, fields: Fields, values: dict[str, Any], scope: str) -> None:
    if fields.tokens:
        event.input_tokens = count(first(values, fields.tokens)) or 0
    response, previous = first_name(values, fields.response), first_name(values, fields.previous_response)
    links.link(event, response, previous, scope)


def _read_tool(event: Event, fields: Fields, values: dict[str, Any], parser: ContentParser, span_name: str) -> None:
    """A tool's event has the call as its input, and the result, if it was sent, as its output."""
    tool = tool_name(first_name(values, fields.tool) or _tool_in_span_name(span_name))
    if tool.startswith(_SUMMARY_SPANS):
        event.kind = OTHER
        return
    if FINAL_ANSWER_TOOLS.fullmatch(tool):
        event.kind, answer = AGENT, parser.result(tool, first(values, fields.result)).text
        event.outputs = parser.message(answer, REPLY)
        return
    call_id = first_name(values, fields.call_id)
    if not (fields.arguments or fields.result or fields.inputs or fields.outputs):
        event.inputs = (Part(CALL, None, tool, call_id),)
        return
    arguments, result = first(values, fields.arguments), first(values, fields.result)
    if arguments is None:
        inputs = parser.messages(first(values, fields.inputs), USER)
        arguments = next((part.text for part in inputs if part.kind is CALL), None)
    if result is None:
        outputs = parser.messages(first(values, fields.outputs), RESULT)
        result = next((part.text for part in outputs if part.kind is RESULT), None)
    event.inputs = (parser.call(tool, arguments, call_id),)
    if (output := parser.result(tool, result, call_id)).text is not None:
        event.outputs = (output,)


def _tool_in_span_name(span_name: str) -> str:
    """Only the usual forms count: a name of any other form may hold the arguments."""
    name = span_name.removeprefix("execute_tool ")
    return "" if span_name == "execute_tool" or (name == span_name and " " in name) else identifier(name)


def _read_store(event: Event, fields: Fields, values: dict[str, Any], parser: ContentParser) -> None:
    """A write to memory is a call. What is read from memory or retrieved is a result."""
    operation = values.get(GENAI.kind_key) if event.kind is MEMORY else "retrieval"
    documents = first(values, fields.documents)
    if type(documents) is str and (parsed := parse_json(documents)) is not None:
        documents = parsed
    if operation in MEMORY_WRITES:
        arguments = {"records": documents, "store": first_name(values, fields.store)}
        known = documents is not None or str(operation).startswith("delete")
        event.inputs = (parser.call(str(operation), arguments if known else None),)
        return
    found = documents if type(documents) is list else [documents]
    event.outputs = tuple(parser.result(str(operation), _document(item)) for item in found)


def _document(item: Any) -> Any:
    if type(item) is not dict:
        return item
    text = first(item, _DOCUMENT_KEYS)
    return item if text is None and item.keys() - {*_DOCUMENT_KEYS, "id", "score", "metadata"} else text
