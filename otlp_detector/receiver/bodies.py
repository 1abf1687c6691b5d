"""A request's bytes in, its message out, in bounded time and memory."""

import io
import zlib
from collections.abc import Iterator
from typing import cast

from google.protobuf.message import DecodeError

from otlp_detector.config.transport import USUAL_LIMIT
from otlp_detector.errors import InputError
from otlp_detector.receiver import otlp_json, salvage
from otlp_detector.receiver.admission import Reserve
from otlp_detector.receiver.refusals import Reason, RefusedError, too_large
from otlp_detector.receiver.signals import JSON, Request, Signal

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_MAX_MEMBERS = 4096
_CHUNK = 2**18

# Two bytes on the wire can become a hundred in memory. Each inner message starts with one of these bytes, so counting
# them bounds what parsing will allocate. The sizes are those of the largest message that each can start.
_BYTES_PER_TAG = {0x0A: 48, 0x12: 128, 0x1A: 48, 0x22: 48, 0x32: 48, 0x4A: 48, 0x5A: 64, 0x6A: 96}
_BYTES_PER_BRACKET = 192
_UNPADDED = bytes(byte & 0x7F for byte in range(256))  # A tag may be padded, which sets its high bit.
_NOT_TAGS = bytes(byte for byte in range(256) if _UNPADDED[byte] not in _BYTES_PER_TAG)
_USUAL_GROWTH = 16
_TOO_SMALL_TO_MATTER = 2**20


def inflate(body: bytes, limit: int, reserve: Reserve) -> bytes:
    """Reads gzip or zlib a piece at a time, so that a bomb is refused at the limit."""
    plain = io.BytesIO()
    try:
        for piece in _pieces(body):
            if plain.tell() + len(piece) > limit:
                raise too_large(limit)
            reserve(len(piece))
            plain.write(piece)
    except (zlib.error, EOFError):
        raise InputError("the compressed body is damaged or cut short") from None
    return plain.getvalue()


def decode(signal: Signal, body: bytes, content_type: str, reserve: Reserve) -> Request:
    _reserve_for_parsing(body, content_type, reserve)
    request = cast(Request, signal.request())
    if content_type == JSON:
        found = otlp_json.parse_all(body) if body else []
        if any(not isinstance(each, signal.request) for each in found):
            raise InputError("send spans to /v1/traces and log records to /v1/logs")
        return found[0] if found else request
    try:
        request.MergeFromString(body)
    except DecodeError:
        request = type(request)()
        salvage.from_protobuf(request, body)
    return request


def _pieces(body: bytes) -> Iterator[bytes]:
    """Not `GzipFile`, which would spend many seconds on a body of padding or of empty members."""
    source = io.BytesIO(body)
    for _ in range(_MAX_MEMBERS):
        inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
        while not inflater.eof:
            compressed = inflater.unconsumed_tail or source.read(_CHUNK)
            piece = inflater.decompress(compressed, _CHUNK)
            if not (compressed or piece):
                raise EOFError
            yield piece
        if source.seek(-len(inflater.unused_data), io.SEEK_CUR) == len(body):
            return
    raise InputError(f"the gzip body has over {_MAX_MEMBERS} members; compress it whole")


def _reserve_for_parsing(body: bytes, content_type: str, reserve: Reserve) -> None:
    """A request of unusually many parts counts as a larger one."""
    if len(body) < _TOO_SMALL_TO_MATTER:
        return
    if content_type == JSON:
        parsed = (body.count(b"{") + body.count(b"[")) * _BYTES_PER_BRACKET
    else:
        tags = body.translate(_UNPADDED, _NOT_TAGS)
        parsed = sum(tags.count(tag) * size for tag, size in _BYTES_PER_TAG.items())
    counts_as = max(parsed // _USUAL_GROWTH, len(body))
    if counts_as > max(USUAL_LIMIT, len(body)):
        raise RefusedError(Reason.TOO_LARGE, "the request has millions of parts; send smaller batches")
    reserve(counts_as - len(body))
