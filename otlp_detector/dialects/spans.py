"""Spans into events."""

import re
from hashlib import sha256
from typing import Any

from opentelemetry.proto.trace.v1.trace_pb2 import ScopeSpans, Span, Status

from otlp_detector.dialects import operations, span_events
from otlp_detector.dialects.capture_settings import emitter_of
from otlp_detector.dialects.messages import Content
from otlp_detector.dialects.origin import Origin
from otlp_detector.dialects.shapes import Shape
from otlp_detector.dialects.values import first, plain
from otlp_detector.model.events import Event, EventKind, Reading
from otlp_detector.model.time import LAST_TIME

OTHER, AGENT, MODEL, TOOL, RETRIEVAL, MEMORY, EVIDENCE = EventKind
NO_TRACE, NO_SPAN = bytes(16), bytes(8)

_SAMPLED = re.compile(r"(?:^|,)\s*ot=(?:[^,]*;)?(?:th|p):0*[1-9a-f]")
_FAILED = Status.STATUS_CODE_ERROR


def read_spans(scope: ScopeSpans, origin: Origin, content: Content, readings: dict[str, Reading]) -> None:
    emitter = emitter_of(scope.scope.name)
    passed, says_nothing = readings[origin.tenant].passed, origin.shapes.telling.isdisjoint
    for span in scope.spans[:]:
        trace, span_id, parent = span.trace_id, span.span_id, span.parent_span_id
        if len(trace) != 16 or len(span_id) != 8 or trace == NO_TRACE or span_id == NO_SPAN:
            readings[origin.tenant].rejected.append("a span's trace id or span id is missing or of the wrong length")
            continue
        if len(parent) != 8 or parent == NO_SPAN:
            parent = b""
        pairs = span.attributes[:]
        keys = [pair.key for pair in pairs]
        if says_nothing(keys):
            passed.append((trace, span_id, parent))
            continue
        values = {
            key: (value := pair.value).string_value or value.int_value or plain(value)
            for key, pair in zip(keys, pairs, strict=False)
        }
        start, end = span.start_time_unix_nano, span.end_time_unix_nano
        if not 0 < start <= end <= LAST_TIME:
            start = end = min(start or end, LAST_TIME)
        digest = sha256(span.SerializeToString()).digest()
        event = Event(OTHER, trace, span_id, parent, span_id, digest, start, end, origin.service)
        event.labels, event.emitter = origin.labels, emitter
        shape = origin.shapes.of(tuple(keys))
        operations.classify(event, shape, values)
        if event.kind:
            tenant = _read(event, span, shape, values, origin, content)
            readings[tenant].events.append(event)
            continue
        tenant = origin.identify(event, shape, values)
        if event.conversation or event.user or shape.labels or shape.ours:
            readings[tenant].events.append(event)
        else:
            readings[tenant].passed.append((trace, span_id, parent))


def _read(event: Event, span: Span, shape: Shape, values: dict[str, Any], origin: Origin, content: Content) -> str:
    """Returns the tenant."""
    messages, sent = None, values
    if span.events:
        messages = span_events.gather(span, values)
        sent = {**values, "events": [body for _, body in messages]}
        if event.kind is TOOL:
            span_events.as_tool_attributes(messages, values)
        shape = origin.shapes.of(tuple(values))
    if shape.prepared:
        values = operations.prepared(shape, values, span.name)
    tenant, fields = origin.identify(event, shape, values), shape.fields
    content.credentials.note(event, sent, fields.inputs + fields.system)
    event.failed = span.status.code == _FAILED or bool(fields.error and first(values, fields.error))
    try:
        if event.kind is TOOL:
            operations.read_tool(event, fields, values, content, span.name)
        elif event.kind is MODEL or event.kind is AGENT:
            operations.read_messages(event, fields, values, content)
            if messages:
                span_events.add_messages(event, messages, content)
            if event.kind is MODEL:
                operations.finish_model(event, fields, values, origin.scope)
        else:
            operations.read_store(event, fields, values, content)
    except Exception as error:
        content.give_up(error)
    if span.dropped_attributes_count or span.dropped_events_count:
        content.gaps.add("dropped_attributes")
    if span.trace_state and _SAMPLED.search(span.trace_state[:512]):
        content.gaps.add("sampled")
    if shape.elsewhere and not event.inputs:
        content.gaps.add("content_elsewhere")
    if content.gaps:
        event.gaps = content.take_gaps()
    return tenant
