"""Counts the spans or log records of an encoded request, and splits one that would block the writer for long."""

import threading
from collections.abc import Iterator

from msgspec import DecodeError, Struct, json

from otlp_detector.otlp import wire
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.signals import PROTOBUF

MAX_ITEMS = 10_000  # More than a Collector puts in a batch.
_SMALL_BYTES = 2**20
_decoding = threading.Lock()  # It multiplies a request's memory.


class _Item(Struct, gc=False):
    pass


class _Scope(Struct, rename="camel", gc=False):
    spans: tuple[_Item, ...] = ()
    log_records: tuple[_Item, ...] = ()


class _Group(Struct, rename="camel", gc=False):
    scope_spans: tuple[_Scope, ...] = ()
    scope_logs: tuple[_Scope, ...] = ()


class _Request(Struct, rename="camel", gc=False):
    resource_spans: tuple[_Group, ...] = ()
    resource_logs: tuple[_Group, ...] = ()


def count_items(body: Body) -> int:
    """0 if it is malformed."""
    if body.content_type == PROTOBUF:
        return wire.count(body.data)
    try:
        request = json.decode(body.data, type=_Request)
    except (DecodeError, ValueError, RecursionError):
        return 0
    groups = request.resource_spans + request.resource_logs
    scopes = (scope for group in groups for scope in group.scope_spans + group.scope_logs)
    return sum(len(scope.spans) + len(scope.log_records) for scope in scopes)


def is_oversized(body: Body) -> bool:
    return len(body.data) > _SMALL_BYTES and count_items(body) > MAX_ITEMS


def split_request(body: Body) -> Iterator[Body]:
    data = body.data
    if body.content_type != PROTOBUF:
        with _decoding:
            data = body.decode().SerializeToString()
    return (Body(body.signal, piece) for piece in wire.split(data, MAX_ITEMS))
