"""Log records into events and signed documents."""

from collections import Counter
from hashlib import sha256
from typing import Any

from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord, ScopeLogs

from otlp_detector.dialects import forensic, operations, outside
from otlp_detector.dialects.capture_settings import emitter_of
from otlp_detector.dialects.genai import CHOICE, DETAILS, GENAI, MESSAGES
from otlp_detector.dialects.messages import Content
from otlp_detector.dialects.origin import Origin
from otlp_detector.dialects.span_events import read_message
from otlp_detector.dialects.spans import NO_SPAN, NO_TRACE
from otlp_detector.dialects.values import first, identifier, mapping, parse_json, plain
from otlp_detector.model.events import Event, EventKind, Reading
from otlp_detector.model.record import EVENT_NAMES
from otlp_detector.model.time import LAST_TIME

DOCUMENT = "aidefend.document"
_MILLISECOND = 1_000_000
_EVIDENCE_READERS = (forensic.read_log, outside.read_log)


class LogReader:
    """Reads one request."""

    def __init__(self, content: Content, readings: dict[str, Reading]) -> None:
        self._content, self._readings = content, readings
        self._ties: Counter[tuple[bytes, int]] = Counter()
        self._twins: Counter[bytes] = Counter()

    def read(self, scope: ScopeLogs, origin: Origin) -> None:
        emitter = emitter_of(scope.scope.name)
        for record in scope.log_records:
            values = mapping(record.attributes)
            name = record.event_name or identifier(values.get("event.name"))
            if name not in EVENT_NAMES:  # A Collector may send our own output back to us.
                self._read(record, name, values, origin, emitter)

    def _read(self, record: LogRecord, name: str, values: dict[str, Any], origin: Origin, emitter: str) -> None:
        body, event = plain(record.body), _event(record, origin)
        if name == DETAILS and type(body) is dict:
            values = {**body, **values}
        shape = origin.shapes.of(tuple(values))
        tenant = origin.identify(event, shape, values)
        if name == DOCUMENT:
            if type(body) is str:
                self._readings[tenant].documents.append(body)
            else:
                self._readings[tenant].rejected.append(f"the body of an {DOCUMENT} record must be a string")
            return
        if name == DETAILS or name in MESSAGES:
            event.kind, event.convention, event.emitter = EventKind.MODEL, GENAI.name, emitter
            try:
                if name == DETAILS:
                    operations.read_messages(event, shape.fields, values, self._content)
                    operations.finish_model(event, shape.fields, values, origin.scope)
                else:
                    self._read_fragment(event, name, body)
            except Exception as error:
                self._content.give_up(error)
            if record.dropped_attributes_count:
                self._content.gaps.add("dropped_attributes")
            event.failed, event.gaps = bool(first(values, shape.fields.error)), self._content.take_gaps()
        elif not any(read(name, body, values, event) for read in _EVIDENCE_READERS):
            return
        self._content.credentials.note(event, {**values, "body": body})
        self._readings[tenant].events.append(event)

    def _read_fragment(self, event: Event, name: str, body: Any) -> None:
        if type(body) is str and body.startswith('{"'):
            body = parse_json(body) or body
        parts = read_message(name, body, self._content)
        if name == CHOICE:
            event.outputs = parts
        else:
            event.inputs = parts
        # A coarse clock gives a call's messages one time, so only the request knows their order and number.
        self._ties[event.span, event.start] += 1
        event.fragment = self._ties[event.span, event.start]
        self._twins[event.id] += 1
        if (twin := self._twins[event.id]) > 1 and event.start % _MILLISECOND == 0:  # Otherwise it was sent twice.
            event.id = sha256(b"%b%d" % (event.id, twin)).digest()[:16]


def _event(record: LogRecord, origin: Origin) -> Event:
    trace = record.trace_id if len(record.trace_id) == 16 and record.trace_id != NO_TRACE else b""
    span = record.span_id if trace and len(record.span_id) == 8 and record.span_id != NO_SPAN else b""
    time = min(record.time_unix_nano or record.observed_time_unix_nano, LAST_TIME)
    digest = sha256(record.SerializeToString()).digest()
    return Event(
        EventKind.OTHER, trace, span, b"", digest[:16], digest, time, time, origin.service, labels=origin.labels
    )
