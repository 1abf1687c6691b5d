"""Signed records as OTLP log records, both ways."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from typing import Any

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.model.findings import Severity, Value
from otlp_detector.model.record import EVENT_NAMES, SIGNATURE, SIGNED_ATTRIBUTES, Record, Signed
from otlp_detector.trust.signing import canonical

SERVICE_NAME = "otlp-detector"
SCOPE = {"name": SERVICE_NAME, "version": version(SERVICE_NAME)}
_SEVERITY_TEXT = {severity.value: severity.name for severity in Severity}
_FIELDS = {str: "string_value", bool: "bool_value", int: "int_value", float: "double_value"}


def to_request(records: Iterable[Signed]) -> ExportLogsServiceRequest:
    request = ExportLogsServiceRequest()
    resource_logs = request.resource_logs.add()
    name_resource(resource_logs.resource)
    scope_logs = resource_logs.scope_logs.add(scope=SCOPE)
    for signed in records:
        record = signed.record()
        log = scope_logs.log_records.add(
            event_name=record.name,
            severity_number=record.severity,
            severity_text=_SEVERITY_TEXT[record.severity],
            time_unix_nano=record.time,
            observed_time_unix_nano=record.time,
            trace_id=bytes.fromhex(record.trace),
            span_id=bytes.fromhex(record.span),
        )
        log.body.string_value = record.body
        add_attributes(log, record.attributes | {SIGNATURE: signed.signature})
    return request


def name_resource(resource: Resource) -> None:
    add_attributes(resource, {"service.name": SERVICE_NAME})


def add_attributes(owner: LogRecord | Resource | Span, attributes: Mapping[str, Value]) -> None:
    add = owner.attributes.add
    for key, value in attributes.items():
        pair = add()  # Keyword arguments would cost a third more.
        pair.key, held = key, pair.value
        if type(value) is str:
            held.string_value = value
        elif isinstance(value, list):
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
