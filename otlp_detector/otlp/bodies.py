"""A request's bytes in, its message out, in bounded time and memory."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import cast

from google.protobuf.message import DecodeError
from zlib_ng import zlib_ng

from otlp_detector.config.transport import USUAL_LIMIT
from otlp_detector.errors import InputError
from otlp_detector.otlp import lenient_decode, otlp_json
from otlp_detector.otlp.refusals import too_large
from otlp_detector.otlp.signals import JSON, PROTOBUF, Request, Signal

Reserve = Callable[[int], None]
"""Claims more bytes for a request, or refuses it for retry."""

_GZIP_OR_ZLIB = 32 + zlib_ng.MAX_WBITS
_MAX_MEMBERS = 4096
_CHUNK = 2**18

# Two bytes on the wire can become a hundred in memory. Each inner message starts with one of these bytes, so counting
# them bounds what parsing will allocate. The sizes are those of the largest message that each can start.
_BYTES_PER_TAG = {0x0A: 48, 0x12: 128, 0x1A: 48, 0x22: 48, 0x32: 48, 0x4A: 48, 0x5A: 64, 0x6A: 96}
_BYTES_PER_BRACKET = dict.fromkeys(b"{[", 192)
_UNPADDED = bytes(byte & 0x7F for byte in range(256))  # A tag may be padded, which sets its high bit.
_NOT_TAGS = bytes(byte for byte in range(256) if _UNPADDED[byte] not in _BYTES_PER_TAG)
_USUAL_GROWTH = 16


@dataclass(frozen=True)
class Body:
    """A request that is still encoded. Decoding multiplies its memory, so the service decodes one at a time."""

    signal: Signal
    data: bytes
    content_type: str = PROTOBUF

    def decode(self) -> Request:
        request = cast(Request, self.signal.request())
        if self.content_type == JSON:
            found = otlp_json.parse_all(self.data) if self.data else []
            if any(not isinstance(each, self.signal.request) for each in found):
                raise InputError("send spans to /v1/traces and log records to /v1/logs")
            return found[0] if found else request
        try:
            request.MergeFromString(self.data)
        except DecodeError:
            request = type(request)()
            lenient_decode.from_protobuf(request, self.data)
        return request

    def has_too_many_parts(self) -> bool:
        """Whether it would take more memory, decoded, than a usual request of the largest size."""
        allowed = max(USUAL_LIMIT, len(self.data)) * _USUAL_GROWTH
        sizes = _BYTES_PER_BRACKET if self.content_type == JSON else _BYTES_PER_TAG
        if len(self.data) * max(sizes.values()) <= allowed:
            return False
        starts = self.data if self.content_type == JSON else self.data.translate(_UNPADDED, _NOT_TAGS)
        return sum(starts.count(byte) * size for byte, size in sizes.items()) > allowed


def inflate(body: bytes, limit: int, reserve: Reserve) -> bytes:
    """Reads gzip or zlib a piece at a time, so that a bomb is refused at the limit."""
    plain = io.BytesIO()
    try:
        for piece in _pieces(body):
            if plain.tell() + len(piece) > limit:
                raise too_large(limit)
            reserve(len(piece))
            plain.write(piece)
    except (zlib_ng.error, EOFError):  # type: ignore[misc]
        raise InputError("the compressed body is damaged or cut short") from None
    return plain.getvalue()


def _pieces(body: bytes) -> Iterator[bytes]:
    """Not `GzipFile`, which would spend many seconds on a body of padding or of empty members."""
    source = io.BytesIO(body)
    for _ in range(_MAX_MEMBERS):
        inflater = zlib_ng.decompressobj(_GZIP_OR_ZLIB)
        while not inflater.eof:
            compressed = inflater.unconsumed_tail or source.read(_CHUNK)
            piece = inflater.decompress(compressed, _CHUNK)
            if not (compressed or piece):
                raise EOFError
            yield piece
        if source.seek(-len(inflater.unused_data), io.SEEK_CUR) == len(body):
            return
    raise InputError(f"the gzip body has over {_MAX_MEMBERS} members; compress it whole")
