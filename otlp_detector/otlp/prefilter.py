"""Takes the spans that say nothing of an agent out of an encoded request, so that they are never decoded.

Most spans are such, and protobuf's C code can find their ids and attribute names with no Python run for each. This
decides nothing else: whatever may be relevant, or is malformed in any way, stays in the request for `dialects` to read.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import compress
from operator import not_

from ahocorasick_rs import BytesAhoCorasick, MatchKind
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.message import DecodeError
from opentelemetry.proto.resource.v1.resource_pb2 import Resource

from otlp_detector.otlp.wire import BYTES, ONE_SCOPE, Outline, Spans, view

Ids = tuple[bytes, bytes, bytes]
"""A span's trace, its own id, and its parent's or none."""

TenantOf = Callable[[Resource], str]


_Names = view(
    **ONE_SCOPE,
    Scope={"span": (2, "Span")},
    Span={"attributes": (9, ["AttributesEntry"])},
    AttributesEntry={"key": (1, Field.TYPE_STRING), "value": (2, BYTES)},
)
_Pairs = view(Span={"attributes": (9, [BYTES])})
_Ids = view(
    **ONE_SCOPE, Scope={"spans": (2, ["Span"])}, Span={"trace": (1, BYTES), "id": (2, BYTES), "parent": (4, BYTES)}
)
# A span as `_Ids` writes it. The first that is not plainly valid matches with all that follows, as empty ids.
_VALID_IDS = re.compile(
    rb"\x12[\x1c\x26]\x0a\x10(?!\0{16})(.{16})\x12\x08(?!\0{8})(.{8})(?:\x22\x08(?:\0{8}|(.{8}))|)|.+", re.DOTALL
)
_MAX_SEARCHED_BYTES = 2**16  # A larger span could quote a name millions of times.
_SAMPLE_STRIDE = 17  # A prime, so that it matches the period of no usual pattern of spans.


class _MalformedError(Exception):
    """The request is left whole."""


def prefilter(
    request: bytes, relevant: frozenset[str], tenant_of: TenantOf | None
) -> tuple[dict[str, list[Ids]], bytes]:
    """By tenant, the ids of spans that have none of the `relevant` attributes; and the request without those spans."""
    try:
        present = _names(request, relevant)
        return _partition(request, present, tenant_of) if present or tenant_of else ({"": _ids(request)}, b"")
    except (DecodeError, _MalformedError):
        return {}, request


def attribute_names(request: bytes) -> list[str]:
    """Of all its spans together."""
    return list(_Names.FromString(request).group.scope.span.attributes)


def _names(request: bytes, wanted: frozenset[str]) -> list[bytes]:
    """Those that some span has. All spans are read as one, and their attributes as a map."""
    span = _Names.FromString(request).group.scope.span
    names = sorted(name.encode() for name in wanted.intersection(span.attributes))
    span.ClearField("attributes")
    if _Pairs.FromString(span.SerializeToString()).attributes:  # A pair with a third field is kept out of a map.
        raise _MalformedError
    if b"" in names:  # It cannot be searched for.
        raise _MalformedError
    return names


def _ids(request: bytes) -> list[Ids]:
    scope = _Ids.FromString(request).group.scope
    scope.DiscardUnknownFields()
    ids = _VALID_IDS.findall(scope.SerializeToString())
    if ids and not ids[-1][0]:
        raise _MalformedError
    return ids


def _partition(request: bytes, names: list[bytes], tenant_of: TenantOf | None) -> tuple[dict[str, list[Ids]], bytes]:
    """The views give the same spans in the same order."""
    spans = Spans.FromString(request).group.scope.spans[:]
    if sum(_irrelevant(spans[::_SAMPLE_STRIDE], names)) * _SAMPLE_STRIDE * 4 < len(spans):  # Too few to repay the work.
        return {}, request
    irrelevant = _irrelevant(spans, names)
    ids, rest, end = _ids(request), Outline(), 0
    other_spans: dict[str, list[Ids]] = defaultdict(list)
    for group in Outline.FromString(request).groups:
        first = end
        for scope in group.scopes:
            start, end = end, end + len(scope.spans)
            scope.spans[:] = compress(spans[start:end], map(not_, irrelevant[start:end]))
        tenant = tenant_of(Resource.FromString(b"".join(group.resource))) if tenant_of else ""
        other_spans[tenant] += compress(ids[first:end], irrelevant[first:end])
        if not all(irrelevant[first:end]):
            rest.groups.append(group)
    return other_spans, rest.SerializeToString()


def _irrelevant(spans: list[bytes], names: list[bytes]) -> list[bool]:
    """A span that only quotes a name is not taken for irrelevant, which costs nothing but time."""
    find = _finder(tuple(names)).find_matches_as_indexes
    return [len(span) <= _MAX_SEARCHED_BYTES and not find(span) for span in spans]


@lru_cache(maxsize=32)
def _finder(names: tuple[bytes, ...]) -> BytesAhoCorasick:
    return BytesAhoCorasick(names, MatchKind.LeftmostFirst)
