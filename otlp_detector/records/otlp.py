"""Signed records as OTLP log records, both ways."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from msgspec import json
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.model.findings import Severity, Value
from otlp_detector.model.record import EVENT_NAMES, SIGNATURE, SIGNED_ATTRIBUTES, Record, Signed
from otlp_detector.otlp.wire import Outline
from otlp_detector.trust.signing import canonical

SERVICE_NAME = "otlp-detector"
SCOPE = {"name": SERVICE_NAME, "version": version(SERVICE_NAME)}
_SEVERITY_TEXT = {severity.value: severity.name for severity in Severity}
_FIELDS = {str: "string_value", bool: "bool_value", int: "int_value", float: "double_value"}


def to_request(records: Iterable[Signed]) -> ExportLogsServiceRequest:
    return ExportLogsServiceRequest.FromString(encode_request(records))


def encode_request(records: Iterable[Signed]) -> bytes:
    request = ExportLogsServiceRequest()
    resource_logs = request.resource_logs.add(scope_logs=[{"scope": SCOPE}])
    name_resource(resource_logs.resource)
    outline = Outline.FromString(request.SerializeToString())  # Log records have the same place as spans.
    outline.groups[0].scopes[0].spans.extend(map(_encode_record, records))
    encoded: bytes = outline.SerializeToString()
    return encoded


def _encode_record(signed: Signed) -> bytes:
    """Encoded fields can be joined. Most attributes repeat, and joining them takes a fraction of setting them."""
    record = signed.record()
    record.attributes[SIGNATURE] = signed.signature
    fields = [
        _encode_statement(record.name, record.severity, record.time, record.body),
        _encode_ids(record.trace, record.span),
    ]
    for key, value in record.attributes.items():
        if type(value) is str:
            text = value.encode()
            fields += _before_text(key, len(text)), text
        else:
            fields.append(_encode_other(key, json.encode(value)))
    return b"".join(fields)


@lru_cache(maxsize=256)
def _encode_statement(name: str, severity: Any, time: int, body: str) -> bytes:
    return LogRecord(
        event_name=name,
        severity_number=severity,
        severity_text=_SEVERITY_TEXT[severity],
        time_unix_nano=time,
        observed_time_unix_nano=time,
        body=AnyValue(string_value=body),
    ).SerializeToString()


@lru_cache(maxsize=16)
def _encode_ids(trace: str, span: str) -> bytes:
    return LogRecord(trace_id=bytes.fromhex(trace), span_id=bytes.fromhex(span)).SerializeToString()


def _encode_attribute(key: str, value: Value) -> bytes:
    add_attributes(log := LogRecord(), {key: value})
    return log.SerializeToString()


@lru_cache(maxsize=4096)
def _before_text(key: str, length: int) -> bytes:
    """An encoded attribute ends with its text."""
    encoded = _encode_attribute(key, " " * length)
    return encoded[: len(encoded) - length]


@lru_cache(maxsize=256)
def _encode_other(key: str, as_json: bytes) -> bytes:
    """JSON is the key because a list has no hash, and 1, 1.0 and True have the same."""
    return _encode_attribute(key, json.decode(as_json))


def name_resource(resource: Resource) -> None:
    add_attributes(resource, {"service.name": SERVICE_NAME})


def add_attributes(owner: LogRecord | Resource | Span, attributes: Mapping[str, Value]) -> None:
    for key, value in attributes.items():
        held = owner.attributes.add(key=key).value
        if isinstance(value, list):
            held.array_value.SetInParent()
            for item in value:
                held.array_value.values.add(string_value=item)
        else:
            setattr(held, _FIELDS[type(value)], value)


def from_request(request: ExportLogsServiceRequest) -> Iterator[Signed]:
    """Every log record that claims in any way to be ours, in the form that its signature should cover."""
    scopes = (scope for resource in request.resource_logs for scope in resource.scope_logs)
    for log in (log for scope in scopes for log in scope.log_records):
        pairs = [(pair.key, _plain(pair.value)) for pair in log.attributes if pair.key.startswith(SIGNED_ATTRIBUTES)]
        attributes = dict(pairs)
        if {log.event_name, str(attributes.get("event.name"))} & EVENT_NAMES or SIGNATURE in attributes:
            whole = len(pairs) == len(attributes) and log.severity_text == _SEVERITY_TEXT.get(log.severity_number)
            signature = str(attributes.pop(SIGNATURE, ""))
            name = log.event_name or attributes.get("event.name", "")  # Older back ends drop the field.
            ids = log.trace_id.hex(), log.span_id.hex()
            record = Record(name, log.severity_number, log.time_unix_nano, *ids, _plain(log.body), attributes)
            yield Signed(canonical(record) if whole else b"", signature)


def _plain(value: AnyValue) -> Any:
    field = value.WhichOneof("value")
    if field == "array_value":
        return [_plain(item) for item in value.array_value.values]
    return getattr(value, field) if field and field in _FIELDS.values() else None
