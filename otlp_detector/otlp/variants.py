"""Variants of OTLP's message types that share their wire format, so that protobuf's C code can do more of our work."""

from collections.abc import Callable
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.message import Message

from otlp_detector.otlp.signals import LOGS, TRACES


class Mirror:
    """OTLP's traces and logs, with a change made to every field."""

    def __init__(self, change: Callable[[descriptor_pb2.FieldDescriptorProto], None]) -> None:
        self._change = change
        self._pool = descriptor_pool.DescriptorPool()
        for signal in (TRACES, LOGS):
            self._add(signal.request.DESCRIPTOR.file)

    def of(self, original: Any) -> type[Message]:
        return message_factory.GetMessageClass(self._pool.FindMessageTypeByName(original.full_name))

    def _add(self, file: Any) -> None:
        for dependency in file.dependencies:
            self._add(dependency)
        copy = descriptor_pb2.FileDescriptorProto.FromString(file.serialized_pb)
        messages = list(copy.message_type)
        for message in messages:
            messages.extend(message.nested_type)
            for field in message.field:
                self._change(field)
        self._pool.Add(copy)
