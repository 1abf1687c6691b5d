"""What every converter is made of: the keys that identify its format, and a builder of OTLP requests."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any, ClassVar

import msgspec
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from otlp_detector.model.events import SKIPPED_LINE
from otlp_detector.otlp.signals import Request

Json = dict[str, Any]
SpanEvent = tuple[str, int, Json]
"""A span event's name, time and attributes."""

_EPOCH = datetime.fromtimestamp(0, UTC)


class RequestBuilder:
    """Collects spans and log records, given as plain values, into OTLP requests."""

    def __init__(self) -> None:
        self._requests: list[Request] = []
        self._start()

    def _start(self) -> None:
        self._traces, self._logs = ExportTraceServiceRequest(), ExportLogsServiceRequest()
        self._spans: dict[tuple[str, str], Any] = {}
        self._records: dict[tuple[str, str], Any] = {}

    def add_request(self, request: Request) -> None:
        self._requests.append(request)

    def add_span(
        self,
        resource: Json,
        scope: str | None,
        *,
        name: str | None,
        ids: tuple[Any, Any, Any],
        start: int,
        end: int,
        attributes: Json | None,
        failed: bool,
        events: Iterable[SpanEvent] = (),
        dropped: int = 0,
    ) -> None:
        """`ids` are those of the trace, the span and its parent. `dropped` counts attributes and events."""
        key = repr(resource), scope or ""
        if key not in self._spans:
            group = self._traces.resource_spans.add(resource={"attributes": _pairs(resource)})
            self._spans[key] = group.scope_spans.add(scope={"name": scope}).spans
        self._spans[key].add(
            name=name,
            trace_id=_id(ids[0], 16),
            span_id=_id(ids[1], 8),
            parent_span_id=_id(ids[2], 8),
            start_time_unix_nano=start,
            end_time_unix_nano=end,
            attributes=_pairs(attributes),
            dropped_attributes_count=dropped,
            status={"code": Status.STATUS_CODE_ERROR if failed else Status.STATUS_CODE_UNSET},
            events=[{"name": name, "time_unix_nano": at, "attributes": _pairs(own)} for name, at, own in events],
        )

    def add_log(
        self,
        resource: Json,
        scope: str | None,
        *,
        name: str | None,
        time: int,
        attributes: Json | None,
        body: Any = None,
        ids: tuple[Any, Any] = (None, None),
        dropped: int = 0,
    ) -> None:
        key = repr(resource), scope or ""
        if key not in self._records:
            group = self._logs.resource_logs.add(resource={"attributes": _pairs(resource)})
            self._records[key] = group.scope_logs.add(scope={"name": scope}).log_records
        self._records[key].add(
            event_name=name,
            time_unix_nano=time,
            trace_id=_id(ids[0], 16),
            span_id=_id(ids[1], 8),
            body=None if body is None else _structured(body),
            attributes=_pairs(attributes),
            dropped_attributes_count=dropped,
        )

    def take(self) -> list[Request]:
        """The requests built since the last call."""
        requests, self._requests = self._requests, []
        if self._spans or self._records:
            requests += [self._traces] * bool(self._spans) + [self._logs] * bool(self._records)
            self._start()
        return requests


class Converter:
    """Turns the JSON objects of one file into OTLP. For a malformed one, it may raise any built-in error."""

    name: ClassVar[str]
    keys: ClassVar[tuple[set[str], ...]]  # An object is of this format if it has all the keys of one of these sets.
    later_keys: ClassVar[tuple[set[str], ...]] = ()  # The same, once an earlier object has shown the file's format.
    has_other_lines: ClassVar[bool] = False  # Its files also hold lines that are not telemetry.

    def __init__(self, out: RequestBuilder) -> None:
        self.out = out

    def convert(self, document: Json) -> None:
        raise NotImplementedError

    def skip(self) -> None:
        """A line of the file could not be read."""

    def finish(self) -> None:
        """The file has ended."""


class Transcript(Converter):
    """Turns the transcript that a coding agent keeps on disk into that agent's log events."""

    has_other_lines = True
    service: ClassVar[str]
    scope: ClassVar[str]
    session_key: ClassVar[str]

    def __init__(self, out: RequestBuilder) -> None:
        super().__init__(out)
        self.tools: dict[str, str] = {}  # By call id.
        self.session, self.time = "", 0

    def start_line(self, session: str, timestamp: str | None) -> None:
        """The order of the lines counts for more than their clock, which is coarse and may be set back."""
        self.session, self.time = session, max(self.time, iso_time(timestamp))

    def skip(self) -> None:
        if self.session:
            self.emit(SKIPPED_LINE, **{"session.id": self.session})

    def emit(self, name: str, **attributes: Any) -> None:
        self.time += 1
        attributes |= {"event.name": name, self.session_key: self.session}
        self.out.add_log({"service.name": self.service}, self.scope, name=None, time=self.time, attributes=attributes)


def iso_time(text: str | None) -> int:
    """Unix nanoseconds, or 0 for none. A time without a zone is in UTC."""
    if not text:
        return 0
    time = datetime.fromisoformat(text)
    return (time.replace(tzinfo=time.tzinfo or UTC) - _EPOCH) // timedelta(microseconds=1) * 1000


def _id(text: Any, size: int) -> bytes:
    """Back ends leave out leading zeros, and some take any text as an id."""
    if not text:
        return b""
    if isinstance(text, int):
        text = f"{text:x}"
    digits = str(text).removeprefix("0x").replace("-", "").zfill(size * 2)
    with suppress(ValueError):
        if len(digits) == size * 2:
            return bytes.fromhex(digits)
    return sha256(str(text).encode()).digest()[:size]


def _pairs(attributes: Mapping[str, Any] | None) -> list[Json]:
    return [{"key": key, "value": _value(value)} for key, value in (attributes or {}).items() if value is not None]


def _structured(value: Any) -> Json:
    """A log record's body keeps its structure."""
    if isinstance(value, dict):
        return {"kvlist_value": {"values": [{"key": key, "value": _structured(item)} for key, item in value.items()]}}
    if isinstance(value, list):
        return {"array_value": {"values": [_structured(item) for item in value]}}
    return {} if value is None else _value(value)


def _value(value: Any) -> Json:
    if isinstance(value, str):
        return {"string_value": value}
    if isinstance(value, bool):
        return {"bool_value": value}
    if isinstance(value, float):
        return {"double_value": value}
    if isinstance(value, int) and value.bit_length() < 64:
        return {"int_value": value}
    if isinstance(value, list) and all(isinstance(item, str | int | float) for item in value):
        return {"array_value": {"values": [_value(item) for item in value]}}
    return {"string_value": msgspec.json.encode(value).decode()}  # As SDKs send structured values on spans.
