"""Looks through all the attribute names in a scope of spans at once, in protobuf's C code."""

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from opentelemetry.proto.common.v1.common_pb2 import KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import ScopeSpans, Span


def _flat_scope() -> Any:
    """Protobuf merges a single field that occurs again, so this type reads all spans' keys as one list."""
    field = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="flat.proto", syntax="proto3")
    keys = {
        "name": "keys",
        "number": KeyValue.KEY_FIELD_NUMBER,
        "label": field.LABEL_REPEATED,
        "type": field.TYPE_STRING,
    }
    file.message_type.add(name="Pair", field=[keys])
    file.message_type.add(
        name="Span", field=[{"name": "pair", "number": Span.ATTRIBUTES_FIELD_NUMBER, "type_name": "Pair"}]
    )
    file.message_type.add(
        name="Scope", field=[{"name": "span", "number": ScopeSpans.SPANS_FIELD_NUMBER, "type_name": "Span"}]
    )
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Scope"))


_WORTH_IT = 8  # Spans.
_FlatScope = _flat_scope()


def has_none_of(names: frozenset[str], scope: ScopeSpans) -> bool:
    """True only if no span has any of these attributes. A scope is one library's, so its spans are mostly alike."""
    if len(scope.spans) < _WORTH_IT or not names.isdisjoint([pair.key for pair in scope.spans[0].attributes]):
        return False
    return names.isdisjoint(_FlatScope.FromString(scope.SerializeToString()).span.pair.keys[:])
