"""Other message types for OTLP's wire format, which let protobuf's C code do work that would be slow in Python."""

from collections.abc import Callable
from typing import Any

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.message import Message

from otlp_detector.otlp.signals import LOGS, TRACES


class MessageVariant:
    """OTLP's traces and logs types, with a change made to every field. The wire format stays the same."""

    def __init__(self, change: Callable[[Field], None]) -> None:
        self._change = change
        self._pool = descriptor_pool.DescriptorPool()
        for signal in (TRACES, LOGS):
            self._add(signal.request.DESCRIPTOR.file)

    def of(self, original: Any) -> type[Message]:
        return message_factory.GetMessageClass(self._pool.FindMessageTypeByName(original.full_name))

    def _add(self, file: Any) -> None:
        for dependency in file.dependencies:
            self._add(dependency)
        copy = FileDescriptorProto.FromString(file.serialized_pb)
        messages = list(copy.message_type)
        for message in messages:
            messages.extend(message.nested_type)
            for field in message.field:
                self._change(field)
        self._pool.Add(copy)


def view(**messages: dict[str, tuple[int, Any]]) -> Any:
    """A type that reads part of OTLP's wire format. A field is its number, and its type or a list of that.

    The first message is the outermost. Where OTLP has a list and the view does not, protobuf merges the items into one.
    """
    file = FileDescriptorProto(name="view.proto", syntax="proto3")
    for name, fields in messages.items():
        message = file.message_type.add(name=name, options={"map_entry": name.endswith("Entry")})
        for field, (number, kind) in fields.items():
            label, kind = (Field.LABEL_REPEATED, kind[0]) if type(kind) is list else (Field.LABEL_OPTIONAL, kind)
            typed = {"type_name": kind} if type(kind) is str else {"type": kind}
            message.field.add(name=field, number=number, label=label, **typed)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(next(iter(messages))))


BYTES = Field.TYPE_BYTES
ONE_SCOPE: Any = {"Request": {"group": (1, "Group")}, "Group": {"scope": (2, "Scope")}}
Spans = view(**ONE_SCOPE, Scope={"spans": (2, [BYTES])})
Outline = view(
    Request={"groups": (1, ["Group"])},
    Group={"resource": (1, [BYTES]), "scopes": (2, ["Scope"])},
    Scope={"library": (1, [BYTES]), "spans": (2, [BYTES])},
)
