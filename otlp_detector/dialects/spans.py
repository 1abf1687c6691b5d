"""Spans into events."""

import re
from hashlib import sha256
from typing import Any

from opentelemetry.proto.trace.v1.trace_pb2 import ScopeSpans, Span, Status

from otlp_detector.dialects import operations, span_events
from otlp_detector.dialects.events import Event, EventKind, Reading
from otlp_detector.dialects.messages import Content
from otlp_detector.dialects.origin import Origin, note_secrets
from otlp_detector.dialects.switches import emitter_of
from otlp_detector.dialects.values import first, plain

OTHER, AGENT, MODEL, TOOL = tuple(EventKind)[:4]
LAST_TIME = 2**63 - 1
NO_TRACE, NO_SPAN = bytes(16), bytes(8)

_SAMPLED = re.compile(r"(?:^|,)\s*ot=(?:[^,]*;)?(?:th|p):0*[1-9a-f]")
_FAILED = Status.STATUS_CODE_ERROR


def read_spans(scope: ScopeSpans, origin: Origin, content: Content, readings: dict[str, Reading]) -> None:
    emitter = emitter_of(scope.scope.name)
    passed, says_nothing = readings[origin.tenant].passed, origin.shapes.telling.isdisjoint
    for span in scope.spans:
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
        tenant = _read(event, span, values, origin, content)
        if event.kind or event.conversation or event.user or event.facts or _says_more(event, origin):
            readings[tenant].events.append(event)
        else:
            readings[tenant].passed.append((trace, span_id, parent))


def _says_more(event: Event, origin: Origin) -> bool:
    return event.labels is not origin.labels or event.sequence is not None


def _read(event: Event, span: Span, values: dict[str, Any], origin: Origin, content: Content) -> str:
    """Returns the tenant."""
    shape = origin.shapes.of(tuple(values))
    operations.classify(event, shape, values)
    kind = event.kind
    if kind is OTHER:
        return origin.identify(event, shape, values)
    messages = None
    if span.events:
        messages = span_events.gather(span, values)
        if kind is TOOL:
            span_events.as_tool_attributes(messages, values)
        shape = origin.shapes.of(tuple(values))
    fields, name = shape.fields, span.name
    sent = values
    if shape.prepared:
        values = values.copy()
        operations.prepare(shape, values, name)
    tenant = origin.identify(event, shape, values)
    note_secrets(
        event,
        {**sent, **{f"{at}.{key}": text for at, body in messages for key, text in body.items()}} if messages else sent,
    )
    event.failed = (span.HasField("status") and span.status.code == _FAILED) or bool(
        fields.error and first(values, fields.error)
    )
    if kind is TOOL:
        operations.read_tool(event, fields, values, content, name)
    elif kind is MODEL or kind is AGENT:
        operations.read_messages(event, fields, values, content)
        if messages:
            span_events.add_messages(event, messages, content)
        if kind is MODEL:
            operations.finish_model(event, fields, values, origin.scope)
    else:
        operations.read_store(event, fields, values, content)
    gaps = content.gaps
    if span.dropped_attributes_count or span.dropped_events_count:
        gaps.add("dropped_attributes")
    if span.trace_state and _SAMPLED.search(span.trace_state[:512]):
        gaps.add("sampled")
    if shape.elsewhere and not event.inputs:
        gaps.add("content_elsewhere")
    if gaps:
        event.gaps = tuple(sorted(gaps))
        gaps.clear()
    return tenant
