"""Spans into events."""

import re
from hashlib import sha256
from typing import Any

from msgspec.structs import replace
from opentelemetry.proto.trace.v1.trace_pb2 import ScopeSpans, Span, Status
from opentelemetry.semconv.attributes.exception_attributes import EXCEPTION_MESSAGE

from otlp_detector.dialects import message_events
from otlp_detector.dialects.any_value import mapping
from otlp_detector.dialects.capture_settings import emitter_of
from otlp_detector.dialects.classification import UNKNOWN_OPERATION, classify
from otlp_detector.dialects.conventions import BY_EMITTER, BY_SPAN_NAME
from otlp_detector.dialects.operations import read_operation
from otlp_detector.dialects.resource_context import ResourceContext
from otlp_detector.dialects.secrets import has_marker
from otlp_detector.model.events import OTHER, TOOL, Event
from otlp_detector.model.time import LAST_TIME

NO_TRACE, NO_SPAN = bytes(16), bytes(8)

_SAMPLED = re.compile(r"(?:^|,)\s*ot=(?:[^,]*;)?(?:th|p):0*[1-9a-f]")
_RECORD_ID = "aidefend.record.id"
_MAX_SMALL_SPAN = 1024  # Bytes.
_NESTED = frozenset({dict, list})
_FAILED = Status.STATUS_CODE_ERROR


def read_spans(scope: ScopeSpans, resource: ResourceContext) -> None:
    batches = resource.request.batches
    emitter = emitter_of(scope.scope.name)
    skipped, is_irrelevant = batches[resource.tenant].other_spans, resource.layouts.relevant.isdisjoint
    for span in scope.spans[:]:
        trace, span_id, parent = span.trace_id, span.span_id, span.parent_span_id
        if len(trace) != 16 or len(span_id) != 8 or trace == NO_TRACE or span_id == NO_SPAN:
            batches[resource.tenant].rejected.append("a span's trace id or span id is missing or of the wrong length")
            continue
        if len(parent) != 8 or parent == NO_SPAN:
            parent = b""
        values = mapping(span.attributes[:])
        if is_irrelevant(values):
            skipped.append((trace, span_id, parent))
            continue
        if _RECORD_ID in values:  # One of our own findings has come back.
            continue
        start, end = span.start_time_unix_nano, span.end_time_unix_nano
        if not 0 < start <= end <= LAST_TIME:
            start = end = min(start or end, LAST_TIME)
        digest = sha256(encoded := span.SerializeToString()).digest()
        event = Event(OTHER, trace, span_id, parent, span_id, digest, start, end, resource.service)
        event.labels, event.emitter = resource.labels, emitter
        _read_span(span, encoded, event, values, resource)


def _read_span(span: Span, encoded: bytes, event: Event, values: dict[str, Any], resource: ResourceContext) -> None:
    name, events = span.name, span.events
    messages = message_events.from_span(span, values) if events else []
    layout = resource.layouts.of(tuple(values))
    own, unknown = BY_EMITTER.get(event.emitter) or BY_SPAN_NAME.get(name), None
    if own and name in own.span_kinds:
        event.kind, event.convention, event.partial = own.span_kinds[name], own.name, own.omits_history
        event.emitter = own.emitter
        layout, messages = replace(layout, conventions=(own,), needs_preparing=True), []
    else:
        unknown = classify(event, layout, values)
    gaps = resource.parser.gaps
    if unknown:
        gaps.add(UNKNOWN_OPERATION)
    if event.kind:
        event.failed = span.status.code == _FAILED
        if span.dropped_attributes_count or span.dropped_events_count or (events and _lost_event_attributes(span)):
            gaps.add("dropped_attributes")
        if span.trace_state and _SAMPLED.search(span.trace_state[:512]):
            gaps.add("sampled")
        if not event.start:
            gaps.add("no_timestamps")
        if messages:
            values["events"] = [body for _, body in messages]
            if event.kind is TOOL:
                message_events.as_tool_attributes(messages, values)
            else:
                messages = message_events.with_decoded_bodies(messages)
            layout = resource.layouts.of(tuple(values))
        may_hold_secret = bool(messages) or layout.has_secret_name or _may_hold_secret(encoded, values)
        batch = read_operation(event, name, values, layout, resource, messages, may_hold_secret)
        if event.kind is TOOL and event.failed and not event.outputs:
            _read_error(span, event, resource)
    else:
        batch = resource.request.batches[resource.identify(event, layout, values)]
        resource.parser.finish(event)
    if unknown is not None:
        batch.unknown[resource.service, "span", unknown] += 1
    if event.kind or event.gaps or event.conversation or event.user or layout.labels or layout.own:
        batch.events.append(event)
    else:
        batch.other_spans.append((event.trace, event.span, event.parent))


def _may_hold_secret(encoded: bytes, values: dict[str, Any]) -> bool:
    """A small span is searched whole faster than each of its values is."""
    return len(encoded) > _MAX_SMALL_SPAN or has_marker(encoded) or not _NESTED.isdisjoint(map(type, values.values()))


def _read_error(span: Span, event: Event, resource: ResourceContext) -> None:
    """A failed tool's message is its result: the model reads it, and it can quote a remote server."""
    exceptions = (mapping(each.attributes).get(EXCEPTION_MESSAGE) for each in span.events if each.name == "exception")
    message = next(exceptions, None) or span.status.message
    if type(message) is str and message and event.inputs and (call := event.inputs[0]).text is not None:
        resource.parser.gaps.update(event.gaps)
        resource.parser.context += event.context
        event.outputs = (resource.parser.result(call.tool, message, call.call_id),)
        resource.parser.finish(event)


def _lost_event_attributes(span: Span) -> bool:
    return any(event.dropped_attributes_count for event in span.events)
