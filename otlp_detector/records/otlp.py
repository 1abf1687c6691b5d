"""Signed records as OTLP log records, both ways."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord

from otlp_detector.model.findings import Severity
from otlp_detector.model.record import EVENT_NAMES, SIGNATURE, SIGNED_ATTRIBUTES, Record, Signed
from otlp_detector.trust.signing import canonical

SERVICE_NAME = "otlp-detector"
_VERSION = version(SERVICE_NAME)
_SEVERITY_TEXT = {severity.value: severity.name for severity in Severity}
_UNIQUE = (  # Texts that seldom recur, and so are not worth caching.
    "gen_ai.conversation.id",
    "aidefend.session.id",
    "aidefend.record.id",
    "aidefend.source.digest",
    "aidefend.ledger.chain",
    SIGNATURE,
)
_FIELDS = {str: "string_value", bool: "bool_value", int: "int_value", float: "double_value"}


def to_request(records: Iterable[Signed]) -> ExportLogsServiceRequest:
    request = ExportLogsServiceRequest()
    resource_logs = request.resource_logs.add()
    resource_logs.resource.attributes.add(key="service.name").value.string_value = SERVICE_NAME
    scope_logs = resource_logs.scope_logs.add(scope={"name": SERVICE_NAME, "version": _VERSION})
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
        attributes = record.attributes | {SIGNATURE: signed.signature}
        for key in _UNIQUE:
            if type(text := attributes.pop(key, None)) is str:
                log.attributes.add(key=key).value.string_value = text
        pairs = attributes.items()
        log.MergeFromString(b"".join([_attribute(key, tuple(v) if isinstance(v, list) else v) for key, v in pairs]))
    return request


@lru_cache(maxsize=4096, typed=True)
def _attribute(key: str, value: Any) -> bytes:
    """A log record with this one attribute. Most recur, and serialized messages merge when joined."""
    log = LogRecord()
    held = log.attributes.add(key=key).value
    if isinstance(value, tuple):
        held.array_value.SetInParent()
        held.array_value.values.extend(AnyValue(string_value=item) for item in value)
    else:
        setattr(held, _FIELDS[type(value)], value)
    return log.SerializeToString()


def from_request(request: ExportLogsServiceRequest) -> Iterator[Signed]:
    """Every log record that claims in any way to be ours, in the form that its signature should cover."""
    for resource_logs in request.resource_logs:
        for scope_logs in resource_logs.scope_logs:
            for log in scope_logs.log_records:
                pairs = [
                    (pair.key, _plain(pair.value)) for pair in log.attributes if pair.key.startswith(SIGNED_ATTRIBUTES)
                ]
                attributes = dict(pairs)
                if {log.event_name, str(attributes.get("event.name"))} & EVENT_NAMES or SIGNATURE in attributes:
                    whole = len(pairs) == len(attributes) and log.severity_text == _SEVERITY_TEXT.get(
                        log.severity_number
                    )
                    signature = str(attributes.pop(SIGNATURE, ""))
                    record = Record(
                        log.event_name or attributes.get("event.name", ""),  # Older back ends drop the field.
                        log.severity_number,
                        log.time_unix_nano,
                        log.trace_id.hex(),
                        log.span_id.hex(),
                        _plain(log.body),
                        attributes,
                    )
                    yield Signed(canonical(record) if whole else b"", signature)


def _plain(value: AnyValue) -> Any:
    field = value.WhichOneof("value")
    if field == "array_value":
        return [_plain(item) for item in value.array_value.values]
    return getattr(value, field) if field and field in _FIELDS.values() else None
