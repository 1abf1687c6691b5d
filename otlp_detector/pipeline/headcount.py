"""Counts the spans or log records of a refused request, for a small part of what decoding it would cost."""

from msgspec import DecodeError, Struct, json

from otlp_detector.dialects import sieve
from otlp_detector.receiver.bodies import Body
from otlp_detector.receiver.signals import PROTOBUF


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


def headcount(body: Body) -> int:
    """0 if it is malformed, which its sender hears once it is no longer refused."""
    if body.content_type == PROTOBUF:
        return sieve.count(body.data)
    try:
        request = json.decode(body.data, type=_Request)
    except (DecodeError, ValueError, RecursionError):
        return 0
    groups = request.resource_spans + request.resource_logs
    scopes = (scope for group in groups for scope in group.scope_spans + group.scope_logs)
    return sum(len(scope.spans) + len(scope.log_records) for scope in scopes)
