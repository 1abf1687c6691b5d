"""Log records into events and signed documents."""

from collections import Counter
from hashlib import sha256

from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord, ScopeLogs

from otlp_detector.dialects import forensic
from otlp_detector.dialects.capture_settings import emitter_of
from otlp_detector.dialects.conventions.genai import GENAI
from otlp_detector.dialects.message_events import DETAILS, ROLES, decoded
from otlp_detector.dialects.operations import read_operation
from otlp_detector.dialects.sender import Sender
from otlp_detector.dialects.spans import NO_SPAN, NO_TRACE
from otlp_detector.dialects.values import identifier, mapping, plain
from otlp_detector.model.events import MODEL, OTHER, Event, TenantBatch
from otlp_detector.model.record import EVENT_NAMES
from otlp_detector.model.time import LAST_TIME

DOCUMENT = "aidefend.document"
_MILLISECOND = 1_000_000


class LogReader:
    """Reads the log records of one request."""

    def __init__(self, batches: dict[str, TenantBatch]) -> None:
        self._batches = batches
        self._same_time: Counter[tuple[bytes, int]] = Counter()
        self._same_bytes: Counter[bytes] = Counter()

    def read(self, scope: ScopeLogs, sender: Sender) -> None:
        emitter = emitter_of(scope.scope.name)
        for record in scope.log_records:
            self._read(record, sender, emitter)

    def _read(self, record: LogRecord, sender: Sender, emitter: str) -> None:
        attributes = mapping(record.attributes)
        name = record.event_name or identifier(attributes.get("event.name"))
        if name in EVENT_NAMES:  # A Collector may send our own output back to us.
            return
        body, event = plain(record.body), _new_event(record, sender)
        values = (body if name == DETAILS and type(body) is dict else {"body": body}) | attributes
        layout = sender.layouts.of(tuple(values))
        if name == DETAILS or name in ROLES:
            event.kind, event.convention, event.emitter = MODEL, GENAI.name, emitter
            if record.dropped_attributes_count:
                sender.parser.gaps.add("dropped_attributes")
            if name in ROLES:
                self._number_fragment(event)
            messages = [(name, decoded(body))] if name in ROLES else None
            tenant = read_operation(event, name, values, layout, sender, messages)
            self._batches[tenant].events.append(event)
            return
        batch = self._batches[sender.identify(event, layout, values)]
        if name == DOCUMENT and type(body) is str:
            batch.documents.append(body)
        elif name == DOCUMENT:
            batch.rejected.append(f"the body of an {DOCUMENT} record must be a string")
        elif forensic.read_log(name, body, attributes, event):
            sender.parser.credentials.note(event, values)
            batch.events.append(event)

    def _number_fragment(self, event: Event) -> None:
        """A coarse clock gives a call's messages one time, so only the request shows their order and number."""
        self._same_time[event.span, event.start] += 1
        event.fragment = self._same_time[event.span, event.start]
        self._same_bytes[event.id] += 1
        if (copy := self._same_bytes[event.id]) > 1 and event.start % _MILLISECOND == 0:  # Otherwise it was sent twice.
            event.id = sha256(b"%b%d" % (event.id, copy)).digest()[:16]


def _new_event(record: LogRecord, sender: Sender) -> Event:
    trace = record.trace_id if len(record.trace_id) == 16 and record.trace_id != NO_TRACE else b""
    span = record.span_id if trace and len(record.span_id) == 8 and record.span_id != NO_SPAN else b""
    time = min(record.time_unix_nano or record.observed_time_unix_nano, LAST_TIME)
    digest = sha256(record.SerializeToString()).digest()
    return Event(OTHER, trace, span, b"", digest[:16], digest, time, time, sender.service, labels=sender.labels)
