"""OTLP's `AnyValue` and attribute lists, as plain Python values."""

from collections.abc import Iterable
from typing import Any

from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue


def plain(value: AnyValue) -> Any:
    """Protobuf's parser has already limited the nesting. Bytes are JSON that was not decoded, or else media."""
    match value.WhichOneof("value"):
        case "array_value":
            return [item.string_value or plain(item) for item in value.array_value.values]
        case "kvlist_value":
            return mapping(value.kvlist_value.values)
        case "bytes_value" if value.bytes_value.startswith((b'{"', b'[{"')):
            return value.bytes_value.decode(errors="replace")
        case None | "bytes_value":
            return None
        case kind:
            return getattr(value, kind)


def mapping(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    return {pair.key: (value := pair.value).string_value or value.int_value or plain(value) for pair in pairs}
