"""Log records into events and signed documents."""

import re
from collections import Counter
from hashlib import sha256
from typing import Any

from msgspec.structs import replace
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord, ScopeLogs

from otlp_detector.dialects import forensic
from otlp_detector.dialects.any_value import mapping, plain
from otlp_detector.dialects.capture_settings import emitter_of
from otlp_detector.dialects.classification import implied_kind
from otlp_detector.dialects.conventions import BY_EMITTER, CONVENTIONS, agentcore, litellm
from otlp_detector.dialects.conventions.genai import GENAI
from otlp_detector.dialects.layouts import Layout
from otlp_detector.dialects.message_events import ROLES, decoded
from otlp_detector.dialects.operations import read_operation
from otlp_detector.dialects.resource_context import ResourceContext
from otlp_detector.dialects.spans import NO_SPAN, NO_TRACE
from otlp_detector.dialects.values import identifier
from otlp_detector.model.events import MODEL, OTHER, Event
from otlp_detector.model.record import EVENT_NAMES
from otlp_detector.model.time import LAST_TIME

DOCUMENT = "aidefend.document"
_MILLISECOND = 1_000_000
_BY_EVENT_NAME = {name: convention for convention in reversed(CONVENTIONS) for name in convention.log_kinds}
_IRRELEVANT_EVENTS = ("gen_ai.evaluation.", "gen_ai.client.operation.exception")
_AGENT_WORDS = re.compile(r"(?<![a-z])(?:llm|prompt|completion|tool[._ ](?:call|use|result))", re.IGNORECASE)


class LogReader:
    """Reads the log records of one request."""

    def __init__(self) -> None:
        self._same_time: Counter[tuple[bytes, int]] = Counter()
        self._same_bytes: Counter[bytes] = Counter()

    def read(self, scope: ScopeLogs, resource: ResourceContext) -> None:
        emitter = emitter_of(scope.scope.name)
        for record in scope.log_records:
            attributes, body = mapping(record.attributes), plain(record.body)
            name = _event_name(record, attributes, body, emitter)
            if name not in EVENT_NAMES and not litellm.repeats_span(attributes):  # Our own output may come back.
                event = _new_event(record, resource, emitter)
                self._read(event, name, attributes, body, resource, is_whole=not record.dropped_attributes_count)

    def _read(
        self,
        event: Event,
        name: str,
        attributes: dict[str, Any],
        body: Any,
        resource: ResourceContext,
        *,
        is_whole: bool,
    ) -> None:
        has_fields = type(body) is dict and name.startswith("gen_ai.") and name not in ROLES
        values = (body if has_fields else {"body": body}) | attributes
        layout, messages = resource.layouts.of(tuple(values)), None
        own = BY_EMITTER.get(event.emitter)
        if convention := own if own and name in own.log_kinds else _BY_EVENT_NAME.get(name):
            event.kind, event.convention = convention.log_kinds[name], convention.name
            event.partial, event.emitter = convention.omits_history, convention.emitter or event.emitter
            if convention.prepare:
                layout = replace(layout, conventions=(convention,), needs_preparing=True)
        elif name in ROLES:
            event.kind, event.convention, messages = MODEL, GENAI.name, [(name, decoded(body))]
            self._number_fragment(event)
        elif not self._read_other(event, name, values, layout, resource):
            return
        if event.kind and not is_whole:
            resource.parser.gaps.add("dropped_attributes")
        batch = read_operation(event, name, values, layout, resource, messages)
        if event.kind or event.gaps:
            batch.events.append(event)

    def _read_other(
        self, event: Event, name: str, values: dict[str, Any], layout: Layout, resource: ResourceContext
    ) -> bool:
        """Reads a record that no convention names. Returns True if it is to be read as an operation of `event.kind`."""
        batch, body = resource.request.batches[resource.identify(event, layout, values)], values.get("body")
        fields = layout.fields
        if name == DOCUMENT and type(body) is str:
            batch.documents.append(body)
        elif name == DOCUMENT:
            batch.rejected.append(f"the body of an {DOCUMENT} record must be a string")
        elif forensic.read_log(name, body, {key: value for key, value in values.items() if key != "body"}, event):
            resource.request.credentials.note(event, values)
            batch.events.append(event)
        elif event.span and (operations := list(agentcore.possible_operations(body))):
            for kind, content in operations:
                copy = replace(
                    event, kind=kind, id=event.id[:15] + bytes([kind]), convention=agentcore.NAME, detached=True
                )
                content |= {key: value for key, value in values.items() if key != "body"}
                read_operation(copy, name, content, resource.layouts.of(tuple(content)), resource).events.append(copy)
        elif layout.looks_like_genai and (fields.inputs or fields.outputs or fields.arguments or fields.result):
            event.kind, event.convention = implied_kind(layout, values, has_operation=False), GENAI.name
            return True
        elif name.startswith("gen_ai.") and not name.startswith(_IRRELEVANT_EVENTS):
            batch.unknown[resource.service, "log", name] += 1
            resource.parser.gaps.add("unknown_event")
            return True
        elif _AGENT_WORDS.search(name):
            batch.unknown[resource.service, "log", name] += 1
        else:
            batch.other_logs += 1
        return False

    def _number_fragment(self, event: Event) -> None:
        """A coarse clock gives a call's messages one time, so only the request shows their order and number."""
        self._same_time[event.span, event.start] += 1
        event.fragment = self._same_time[event.span, event.start]
        self._same_bytes[event.id] += 1
        if (copy := self._same_bytes[event.id]) > 1 and event.start % _MILLISECOND == 0:  # Otherwise it was sent twice.
            event.id = sha256(b"%b%d" % (event.id, copy)).digest()[:16]


def _event_name(record: LogRecord, attributes: dict[str, Any], body: Any, emitter: str) -> str:
    """Some put a source location in the field, or only part of the name in the attribute."""
    in_attribute = identifier(attributes.get("event.name"))
    for name in (record.event_name, body, in_attribute, f"{emitter}.{in_attribute}"):
        if type(name) is str and (name in _BY_EVENT_NAME or name in ROLES):
            return name
    return identifier(record.event_name) if record.event_name and " " not in record.event_name else in_attribute


def _new_event(record: LogRecord, resource: ResourceContext, emitter: str) -> Event:
    trace = record.trace_id if len(record.trace_id) == 16 and record.trace_id != NO_TRACE else b""
    span = record.span_id if trace and len(record.span_id) == 8 and record.span_id != NO_SPAN else b""
    time = min(record.time_unix_nano or record.observed_time_unix_nano, LAST_TIME)
    digest = sha256(record.SerializeToString()).digest()
    event = Event(OTHER, trace, span, b"", digest[:16], digest, time, time, resource.service)
    event.labels, event.emitter = resource.labels, emitter
    return event
