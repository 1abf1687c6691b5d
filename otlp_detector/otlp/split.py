"""Counts the spans or log records of an encoded request, and splits one that would block the writer for long."""

import threading
from collections.abc import Iterator

import msgspec
from google.protobuf.message import DecodeError

from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.signals import PROTOBUF
from otlp_detector.otlp.wire import Outline, Spans

MAX_ITEMS = 10_000  # More than a Collector puts in a batch.
_SMALL_BYTES = 2**20
_decoding = threading.Lock()  # It multiplies a request's memory.


class _Item(msgspec.Struct, gc=False):
    pass


class _Level(msgspec.Struct, rename="camel", gc=False):
    """A request, resource or scope in JSON."""

    resource_spans: tuple["_Level", ...] = ()
    resource_logs: tuple["_Level", ...] = ()
    scope_spans: tuple["_Level", ...] = ()
    scope_logs: tuple["_Level", ...] = ()
    spans: tuple[_Item, ...] = ()
    log_records: tuple[_Item, ...] = ()

    def count(self) -> int:
        inner = self.resource_spans + self.resource_logs + self.scope_spans + self.scope_logs
        return len(self.spans) + len(self.log_records) + sum(map(_Level.count, inner))


def count_items(body: Body) -> int:
    """0 if it is malformed."""
    try:
        if body.content_type == PROTOBUF:  # Log records have the same field numbers as spans.
            return len(Spans.FromString(body.data).group.scope.spans)
        return msgspec.json.decode(body.data, type=_Level).count()
    except (DecodeError, ValueError, RecursionError):
        return 0


def is_oversized(body: Body) -> bool:
    return len(body.data) > _SMALL_BYTES and count_items(body) > MAX_ITEMS


def split_request(body: Body) -> Iterator[Body]:
    """Requests of at most `MAX_ITEMS` spans or log records, in their order."""
    data = body.data
    if body.content_type != PROTOBUF:
        with _decoding:
            data = body.decode().SerializeToString()
    piece, room = Outline(), MAX_ITEMS
    for group in Outline.FromString(data).groups:
        own = None
        for scope in group.scopes:
            for first in range(0, len(scope.spans), MAX_ITEMS):
                spans = scope.spans[first : first + MAX_ITEMS]
                if len(spans) > room:
                    yield Body(body.signal, piece.SerializeToString())
                    piece, room, own = Outline(), MAX_ITEMS, None
                if own is None:
                    own = piece.groups.add(resource=group.resource)
                own.scopes.add(library=scope.library, spans=spans)
                room -= len(spans)
    yield Body(body.signal, piece.SerializeToString())
