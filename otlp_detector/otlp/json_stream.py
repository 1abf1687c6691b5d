"""A file in, plain or compressed; the text of each JSON document in it out."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator
from typing import Any, BinaryIO, TextIO

from otlp_detector.errors import InputError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_DOCUMENT = 256 * 2**20
_GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_BUFFER = 2**20
STARTS_JSON = re.compile(r'\s*(\{\s*(["}]|$)|\[\s*([\[\]{]|$))')
_CONTROL_CHARACTER = re.compile(r"[\0-\x06\x0e-\x1a]")


class BinaryFileError(InputError):
    """The file is not text."""


def documents(name: str, file: BinaryIO) -> Iterator[tuple[int, str]]:
    """Each document with the number of its first line. A line that starts none is given as it is."""
    try:
        stream = _decompressed(io.BufferedReader(file, _BUFFER))  # type: ignore[arg-type]
        head = stream.peek(64)[:64]
        encoding = json.detect_encoding(head[:4])
        if _CONTROL_CHARACTER.search(head.decode(encoding, "replace")):
            raise BinaryFileError(f"{name}: it is binary, perhaps protobuf or an archive")
        errors = "surrogateescape" if "utf-8" in encoding else "replace"
        yield from _split(name, io.TextIOWrapper(stream, encoding, errors=errors))
    except (EOFError, zlib.error, gzip.BadGzipFile, zstd.ZstdError):
        raise InputError(f"{name}: the compressed data is damaged or cut short") from None


def _decompressed(stream: io.BufferedReader) -> Any:
    head = stream.peek(8)
    if head.startswith(_GZIP):
        return gzip.GzipFile(fileobj=stream)
    if head.startswith(_ZSTD):
        return zstd.ZstdFile(stream)
    return io.BufferedReader(_ZstdMessages(stream), _BUFFER) if head[4:8] == _ZSTD else stream


class _ZstdMessages(io.RawIOBase):
    """The Collector's file exporter compresses each message apart, after its length. This gives one a line."""

    def __init__(self, source: io.BufferedReader) -> None:
        self._source = source
        self._message: Any = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._message is None:
            if not (length := self._source.read(4)):
                return 0
            self._message = zstd.ZstdFile(io.BytesIO(self._source.read(min(int.from_bytes(length), MAX_DOCUMENT))))
        if not (size := self._message.readinto(buffer)):
            self._message, buffer[0], size = None, ord("\n"), 1
        return int(size)


def _split(name: str, text: TextIO) -> Iterator[tuple[int, str]]:
    """JSON's grammar says which line can follow which, so no document need be parsed to find its end."""
    lines: list[str] = []
    start = size = 0
    last = ""
    for number, line in enumerate(iter(lambda: text.readline(MAX_DOCUMENT + 1), ""), 1):
        line = line.removeprefix("\ufeff")  # Files that were joined keep their byte-order marks.
        content = line.strip()
        if content and lines and not _can_follow(last, content[0]):
            yield start, "".join(lines)
            lines = []
        if not lines:
            start, size = number, 0
        if (size := size + len(line)) > MAX_DOCUMENT:
            raise InputError(f"{name}:{start}: one JSON document is over {MAX_DOCUMENT >> 20} MiB; split it")
        if lines or STARTS_JSON.match(content):
            lines.append(line if content else "\n")
            last = content[-1:] or last
        elif content:
            yield number, line
    if lines:
        yield start, "".join(lines)


def _can_follow(last: str, first: str) -> bool:
    if last in "]}":
        return first in ",]}"
    return first not in "[{" or last in "[,:"
