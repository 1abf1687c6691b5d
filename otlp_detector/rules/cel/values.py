"""The types of variables, and Python values in the forms that CEL takes. CEL is loaded only to compile."""

from functools import cached_property
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_FIELD = descriptor_pb2.FieldDescriptorProto
_FIELD_TYPES = {str: _FIELD.TYPE_STRING, bool: _FIELD.TYPE_BOOL, int: _FIELD.TYPE_INT64, list: _FIELD.TYPE_STRING}
_MAX_DEPTH = 64


def plain(value: Any, depth: int = 0) -> Any:
    """CEL refuses a whole map for one huge number or half a surrogate pair. A null counts as left out."""
    if isinstance(value, str):
        return str(value) if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, int) and not -(2**63) <= value < 2**63:
        return float(max(min(value, 10**308), -(10**308)))
    if isinstance(value, dict | list) and depth > _MAX_DEPTH:
        return ""
    if isinstance(value, dict):
        return {plain(key): plain(item, depth + 1) for key, item in value.items() if item is not None}
    return [plain(item, depth + 1) for item in value] if isinstance(value, list) else value


class Type:
    """A type of CEL's, such as `Type("Map", STRING, DYN)`."""

    def __init__(self, name: str, *parameters: "Type") -> None:
        self._name, self._parameters = name, parameters

    def __str__(self) -> str:
        return self._name.lower() + (f"<{', '.join(map(str, self._parameters))}>" if self._parameters else "")

    def declared(self, cel_type: Any) -> Any:
        """`cel_type` is the class `cel.Type`."""
        known = getattr(cel_type, self._name)
        return known(*(each.declared(cel_type) for each in self._parameters)) if self._parameters else known

    def of(self, value: Any) -> Any:
        """The value as CEL takes it."""
        if self._parameters and isinstance(record := self._parameters[0], Record):
            return list(map(record.of, value))
        return plain(value)


class Record(Type):
    """A type with named fields. It is a protobuf message, so that a misspelt field is found at compile time."""

    def __init__(self, name: str, **fields: type) -> None:
        """A field is a `str`, a `bool`, an `int`, or a `list` of strings."""
        super().__init__(name)
        self._fields = fields

    @cached_property
    def _message(self) -> Any:
        name = self._name
        file = descriptor_pb2.FileDescriptorProto(name=f"otlp_detector/{name}", package="detector", syntax="proto3")
        message = file.message_type.add(name=name)
        for number, (field, kind) in enumerate(self._fields.items(), 1):
            label = _FIELD.LABEL_REPEATED if kind is list else _FIELD.LABEL_OPTIONAL
            message.field.add(name=field, number=number, type=_FIELD_TYPES[kind], label=label)
        descriptor_pool.Default().Add(file)
        return message_factory.GetMessageClass(descriptor_pool.Default().FindMessageTypeByName(f"detector.{name}"))

    def declared(self, cel_type: Any) -> Any:
        return cel_type(self._message.DESCRIPTOR.full_name)

    def of(self, value: Any) -> Any:
        """From an object that has each field as an attribute."""
        return self._message(**plain({field: getattr(value, field) for field in self._fields}))


STRING, BOOL, INT, DYN = map(Type, ("STRING", "BOOL", "INT", "DYN"))
