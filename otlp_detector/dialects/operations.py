"""Fills an event from an operation's attributes, whether they came on a span or on a log record."""

import re
from hashlib import sha256
from typing import Any

from opentelemetry.semconv._incubating.attributes.gen_ai_attributes import GEN_AI_RESPONSE_FINISH_REASONS

from otlp_detector.dialects.conventions.base import GAPS, Fields, Keys
from otlp_detector.dialects.conventions.genai import GENAI, MEMORY_WRITES
from otlp_detector.dialects.formats import FINAL_ANSWER_TOOLS
from otlp_detector.dialects.layouts import Layout
from otlp_detector.dialects.links import has_call
from otlp_detector.dialects.message_events import Messages, add_messages
from otlp_detector.dialects.messages import EMPTY_OUTPUT, OUTPUT_MISSING, ContentParser
from otlp_detector.dialects.names import tool_name
from otlp_detector.dialects.providers import TOOLS_UNREPORTED, has_unreported_tools
from otlp_detector.dialects.resource_context import ResourceContext
from otlp_detector.dialects.values import (
    as_object,
    count,
    first,
    first_name,
    identifier,
    is_placeholder,
    parse_json,
    unflatten,
)
from otlp_detector.model.events import (
    AGENT,
    APPROVED,
    CALL,
    DECISION,
    DEFINITION,
    MEMORY,
    MODEL,
    OTHER,
    REFUSED,
    REPLY,
    RESULT,
    SYSTEM,
    TOOL,
    USER,
    Event,
    Part,
    TenantBatch,
)

_MIN_CONTENT_LENGTH = 20
_TOOL_FINISH = re.compile(r"""reasons?["']: ?\[?["'](?:tool[_-]?(?:call|use)|function_call)""")
_DOCUMENT_KEYS = ("content", "text", "page_content", "memory")
_SUMMARY_SPANS = ("(merged tools)", "handoff to ")  # Prefixes of the names of tool spans that only repeat others.


def read_operation(
    event: Event,
    name: str,
    sent: dict[str, Any],
    layout: Layout,
    resource: ResourceContext,
    messages: Messages | None = None,
    may_hold_secret: bool = True,
) -> TenantBatch:
    """Fills in an event whose kind is known, and returns its tenant's batch."""
    values, parser, request, content_like = sent, resource.parser, resource.request, layout.content_like
    if layout.needs_preparing:
        try:
            values = _prepared(event, layout, sent, name)
            parser.gaps.update(values.get(GAPS) or ())
        except Exception as error:
            parser.report_failure(error)
        layout = resource.layouts.of(tuple(values))
    tenant, fields = resource.identify(event, layout, values), layout.fields
    parser.scope = (request.caller, tenant, event.conversation)
    if fields.error and first(values, fields.error):
        event.failed = True
    if not event.trace and (turn := first_name(values, fields.turn)):
        event.trace = sha256(f"{event.conversation}\0{turn}".encode()).digest()[:16]
    try:
        if event.kind is TOOL or event.kind is DECISION:
            _read_tool(event, fields, values, parser, name)
        elif event.kind is MODEL or event.kind is AGENT:
            _read_messages(event, fields, values, parser, messages)
            if event.kind is MODEL and not event.fragment:
                _read_model_call(event, fields, values, resource)
        elif event.kind is not OTHER:
            _read_store(event, fields, values, parser)
    except Exception as error:
        parser.report_failure(error)
    if may_hold_secret:
        request.credentials.note(event, sent, parser.scope)
    has_content = messages or event.partial or fields.inputs or fields.outputs or fields.arguments or fields.result
    if content_like and not has_content and event.kind in (MODEL, TOOL) and _has_text(sent, content_like):
        parser.gaps.add("content_unknown")
    if layout.has_references and not (event.inputs and event.outputs):
        parser.gaps.add("content_elsewhere")
    parser.finish(event)
    return request.batches[tenant]


def _has_text(values: dict[str, Any], keys: Keys) -> bool:
    return any(
        type(text := values[key]) is str and len(text) >= _MIN_CONTENT_LENGTH and not is_placeholder(text)
        for key in keys
    )


def _prepared(event: Event, layout: Layout, sent: dict[str, Any], name: str) -> dict[str, Any]:
    values = {**sent, GAPS: None}
    for key in layout.flattened:
        if listed := unflatten(values, key):
            values[key] = listed
    for convention in layout.conventions:
        kind = convention.prepare(values, name) if convention.prepare else None
        if kind is not None and convention.name == event.convention:
            event.kind = kind
    return values


def _read_messages(
    event: Event, fields: Fields, values: dict[str, Any], parser: ContentParser, messages: Messages | None
) -> None:
    if fields.inputs and (inputs := first(values, fields.inputs)):
        event.inputs = parser.messages(inputs, USER)
    if fields.system and (system := first(values, fields.system)):
        event.inputs = parser.messages(system, SYSTEM) + event.inputs
    # A whole request has already given them.
    if fields.definitions and not any(part.kind is DEFINITION for part in parser.context[:1]):
        parser.messages(definitions := first(values, fields.definitions), DEFINITION)
        if has_unreported_tools(definitions):
            parser.gaps.add(TOOLS_UNREPORTED)
    if fields.outputs and (outputs := first(values, fields.outputs)) and outputs != "[]":
        event.outputs = parser.messages(outputs, REPLY) or EMPTY_OUTPUT
        if event.kind is MODEL and _lost_its_call(event, outputs, values.get(GEN_AI_RESPONSE_FINISH_REASONS)):
            parser.gaps.add(OUTPUT_MISSING)
    if messages:
        add_messages(event, messages, parser)


def _lost_its_call(event: Event, outputs: Any, finish_reasons: Any) -> bool:
    """Whether the model stopped to call a tool, and its output shows no call."""
    if has_call(event.outputs):
        return False
    sent = f'"reasons": {finish_reasons!r} {outputs}'
    return _TOOL_FINISH.search(sent.lower()) is not None and FINAL_ANSWER_TOOLS.search(sent) is None


def _read_model_call(event: Event, fields: Fields, values: dict[str, Any], resource: ResourceContext) -> None:
    if fields.tokens or fields.output_tokens:
        event.input_tokens = count(first(values, fields.tokens)) or 0
        event.output_tokens = (fields.output_tokens and count(first(values, fields.output_tokens))) or 0
    elif fields.usage:
        usage = as_object(first(values, fields.usage))
        event.input_tokens = count(first(usage, ("input_tokens", "prompt_tokens", "input"))) or 0
        event.output_tokens = count(first(usage, ("output_tokens", "completion_tokens", "output"))) or 0
    if event.inputs or fields.response or fields.previous_response:
        response, previous = first_name(values, fields.response), first_name(values, fields.previous_response)
        resource.request.linker.link(event, response, previous, resource.scope, resource.parser.scope)


def _read_tool(event: Event, fields: Fields, values: dict[str, Any], parser: ContentParser, span_name: str) -> None:
    """A tool's event has the call as its input, and the result, if it was sent, as its output."""
    is_named = event.kind is TOOL and event.id == event.span
    tool = tool_name(first_name(values, fields.tool) or (_tool_in_span_name(span_name) if is_named else ""))
    if fields.decision and (decision := first(values, fields.decision)) in (APPROVED, REFUSED):
        event.decision = decision
    if tool.startswith(_SUMMARY_SPANS):
        event.kind = OTHER
        return
    if FINAL_ANSWER_TOOLS.fullmatch(tool):
        event.kind, answer = AGENT, parser.result(tool, first(values, fields.result)).text
        event.outputs = parser.message(answer, REPLY)
        return
    if fields.description or fields.schema:
        description, schema = first(values, fields.description), first(values, fields.schema)
        parser.message({"name": tool, "description": description, "parameters": schema}, DEFINITION)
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
        result = "\n".join(texts) if (texts := [part.text for part in outputs if part.text is not None]) else None
    event.inputs = (parser.call(tool, arguments, call_id),)
    output = parser.result(tool, result, call_id)
    if output.text or (output.text is not None and not event.failed):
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
    item = as_object(item.get("kwargs")) or item  # LangChain's, serialised.
    if (text := first(item, _DOCUMENT_KEYS)) is None:
        return item if item.keys() - {*_DOCUMENT_KEYS, "id", "score", "metadata"} else None
    return {"text": text, "meta": {key: value for key, value in item.items() if value is not text}}
