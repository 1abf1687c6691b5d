"""OTLP/JSON to and from protobuf messages.

Protobuf's `json_format` is slow, misreads hex ids and refuses a document over one odd value. Here msgspec checks
and converts the values, and a mirror of the message types that has JSON's field names takes the result as it is.
"""

import base64
import json
import math
from functools import cache
from typing import Any, TypedDict

import msgspec
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import FieldDescriptorProto
from google.protobuf.message import DecodeError, EncodeError, Message

from otlp_detector.errors import InputError
from otlp_detector.receiver import salvage
from otlp_detector.receiver.mirror import Mirror
from otlp_detector.receiver.signals import ExportLogsServiceRequest, ExportTraceServiceRequest, Request

_REQUESTS: dict[str, type[Request]] = {
    "resourceSpans": ExportTraceServiceRequest,
    "resourceLogs": ExportLogsServiceRequest,
}
_SCALARS = {
    FieldDescriptor.TYPE_STRING: str,
    FieldDescriptor.TYPE_BYTES: bytes,
    FieldDescriptor.TYPE_BOOL: bool,
    FieldDescriptor.TYPE_DOUBLE: float,
    FieldDescriptor.TYPE_ENUM: int | str,
}
_WRITTEN_AS_TEXT = (FieldDescriptor.CPPTYPE_INT64, FieldDescriptor.CPPTYPE_UINT64)


class JsonSyntaxError(InputError):
    def __init__(self, error: json.JSONDecodeError) -> None:
        super().__init__(f"this is not valid JSON ({error.msg.removesuffix(' at')}, at column {error.colno})")
        self.line = error.lineno


def parse(data: bytes | str) -> Request:
    """The request in one document. Metrics and `{}` give an empty one."""
    return next(iter(parse_all(data)), ExportTraceServiceRequest())


def parse_all(data: bytes | str) -> list[Request]:
    """A request for each of traces and logs that the document holds."""
    try:
        if document := _decoder().decode(data):
            return [_build(_REQUESTS[key], {key: value}) for key, value in document.items() if key in _REQUESTS]
    except (msgspec.DecodeError, DecodeError, EncodeError, ValueError, TypeError, RecursionError):
        pass
    return _salvage(data)


def dump(message: Message) -> bytes:
    return msgspec.json.encode(_plain(message))


def _build(kind: type[Request], document: dict[str, Any]) -> Request:
    return kind.FromString(_camel_case().of(kind.DESCRIPTOR)(**document).SerializeToString())


def _salvage(data: bytes | str) -> list[Request]:
    try:
        document = json.loads(data if isinstance(data, str) else data.decode("utf-8-sig", "replace"))
    except json.JSONDecodeError as error:
        raise JsonSyntaxError(error) from None
    except (RecursionError, ValueError):
        raise InputError("this JSON is nested too deeply, or has a number with thousands of digits") from None
    if not isinstance(document, dict) or (document and document.keys().isdisjoint([*_REQUESTS, "resourceMetrics"])):
        raise InputError("this is not OTLP/JSON: it is not an object with resourceSpans or resourceLogs")
    requests = [kind() for key, kind in _REQUESTS.items() if key in document]
    for request in requests:
        salvage.from_json(request, document)
    return requests


class _Id(bytes):
    """Marks the fields that `salvage.id_bytes` reads."""


def _read_id(kind: type, text: object) -> _Id:
    if not isinstance(text, str):
        raise TypeError("an id is text")
    return _Id(salvage.id_bytes(text))


@cache
def _camel_case() -> Mirror:
    def rename(field: FieldDescriptorProto) -> None:
        first, *rest = field.name.split("_")
        field.name = first + "".join(map(str.capitalize, rest))

    return Mirror(rename)


@cache
def _decoder() -> msgspec.json.Decoder[dict[str, Any]]:
    """Decodes to plain dicts, with unknown fields left out and numbers read from text."""
    schemas: dict[Descriptor, Any] = {}

    def schema(message: Descriptor) -> Any:
        if message not in schemas:
            # Registered while still empty, as values nest within themselves.
            schemas[message] = TypedDict(message.name, {}, total=False)  # type: ignore[operator]
            schemas[message].__annotations__.update({field.json_name: annotation(field) for field in message.fields})
        return schemas[message]

    def annotation(field: FieldDescriptor) -> Any:
        one: Any = schema(field.message_type) if field.message_type else _SCALARS.get(field.type, int)
        one = _Id if field.name in salvage.ID_FIELDS else one
        return (list[one] if field.is_repeated else one) | None

    roots = {key: annotation(kind.DESCRIPTOR.fields[0]) for key, kind in _REQUESTS.items()}
    document = TypedDict("Document", {**roots, "resourceMetrics": msgspec.Raw}, total=False)  # type: ignore[misc]
    return msgspec.json.Decoder(document, strict=False, dec_hook=_read_id)


def _plain(message: Message) -> dict[str, Any]:
    return {
        field.json_name: [_value(field, each) for each in value] if field.is_repeated else _value(field, value)
        for field, value in message.ListFields()
    }


def _value(field: FieldDescriptor, value: Any) -> Any:
    if isinstance(value, str):
        return value
    if isinstance(value, Message):
        return _plain(value)
    if isinstance(value, bytes):
        return value.hex() if field.name in salvage.ID_FIELDS else base64.b64encode(value).decode()
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)  # NaN, Infinity or -Infinity, as text.
    return str(value) if field.cpp_type in _WRITTEN_AS_TEXT else value
