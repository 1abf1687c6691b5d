"""Python values in the forms that CEL takes."""

from typing import Any

from cel_expr_python import cel
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_FIELD = descriptor_pb2.FieldDescriptorProto
_FIELD_TYPES = {str: _FIELD.TYPE_STRING, bool: _FIELD.TYPE_BOOL, int: _FIELD.TYPE_INT64, list: _FIELD.TYPE_STRING}
_MAX_DEPTH = 64


def plain(value: Any, depth: int = 0) -> Any:
    """CEL refuses a whole map for one huge number or half a surrogate pair. A null counts as left out."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, int) and not -(2**63) <= value < 2**63:
        return float(max(min(value, 10**308), -(10**308)))
    if isinstance(value, dict | list) and depth > _MAX_DEPTH:
        return ""
    if isinstance(value, dict):
        return {plain(key): plain(item, depth + 1) for key, item in value.items() if item is not None}
    return [plain(item, depth + 1) for item in value] if isinstance(value, list) else value


class Record:
    """A type with named fields. It is a protobuf message, so that a misspelt field is found at compile time."""

    def __init__(self, name: str, **fields: type) -> None:
        """A field is a `str`, a `bool`, an `int`, or a `list` of strings."""
        file = descriptor_pb2.FileDescriptorProto(name=f"otlp_detector/{name}", package="detector", syntax="proto3")
        message = file.message_type.add(name=name)
        for number, (field, kind) in enumerate(fields.items(), 1):
            label = _FIELD.LABEL_REPEATED if kind is list else _FIELD.LABEL_OPTIONAL
            message.field.add(name=field, number=number, type=_FIELD_TYPES[kind], label=label)
        descriptor_pool.Default().Add(file)
        descriptor = descriptor_pool.Default().FindMessageTypeByName(f"{file.package}.{name}")
        self._message, self.fields = message_factory.GetMessageClass(descriptor), tuple(fields)
        self.type = cel.Type(descriptor.full_name)

    def of(self, source: object) -> Any:
        """From an object that has each field as an attribute."""
        values = {field: getattr(source, field) for field in self.fields}
        return self._message(**plain({field: list(v) if isinstance(v, tuple) else v for field, v in values.items()}))
