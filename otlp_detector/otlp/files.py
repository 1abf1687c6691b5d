"""Requests from a file of OTLP/JSON: one a line, as the Collector's file exporter writes them, or pretty-printed."""

import gzip
import io
import json
import logging
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO

from rich.console import Console
from rich.progress import Progress

from otlp_detector.errors import InputError
from otlp_detector.otlp import otlp_json
from otlp_detector.otlp.signals import Request

MAX_DOCUMENT = 256 * 2**20
_MIN_PROGRESS_BAR_BYTES = 4 * 2**20
_EXPECTED = "give OTLP/JSON, as the Collector's file exporter writes with format: json"
_log = logging.getLogger(__name__)


def read_requests(path: Path) -> Iterator[Request]:
    """Streams the file's trace and logs requests. `-` is standard input."""
    name = "standard input" if str(path) == "-" else str(path)
    found = warned = False
    try:
        with ExitStack() as stack:
            for line, document in _documents(name, _open(path, stack)):
                try:
                    data = document.encode()
                except UnicodeEncodeError:  # The Collector writes what agents sent, text cut mid-character included.
                    data = document.encode(errors="surrogateescape")
                    if not warned:
                        _log.warning("%s:%d: bytes that are not UTF-8 are read as U+FFFD, from here on", name, line)
                    warned = True
                requests = _parse(name, line, data)
                found = found or bool(requests) or b"resourceMetrics" in data
                yield from requests
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{name}: the gzip data is damaged or cut short") from None
    except OSError as error:
        raise InputError(f"{name}: cannot read it ({error.strerror})") from None
    if not found:
        raise InputError(f"{name}: there is no telemetry in it; {_EXPECTED}")


def _open(path: Path, stack: ExitStack) -> TextIO:
    stream: Any = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
    if sys.stderr.isatty() and str(path) != "-" and (size := path.stat().st_size) > _MIN_PROGRESS_BAR_BYTES:
        # What the caller prints meanwhile must stay on its own stream.
        progress = stack.enter_context(Progress(console=Console(stderr=True), transient=True, redirect_stdout=False))
        stream = progress.wrap_file(stream, size, description="Reading")
    stream = io.BufferedReader(stream, 2**20)
    stack.callback(stream.detach)  # Standard input is not ours to close.
    if stream.peek(2).startswith(b"\x1f\x8b"):
        stream = gzip.GzipFile(fileobj=stream)
    encoding = json.detect_encoding(stream.peek(4)[:4])
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape" if "utf-8" in encoding else "replace")
    stack.callback(text.detach)
    return text


def _documents(name: str, text: TextIO) -> Iterator[tuple[int, str]]:
    """Each document and its first line. Within one, only `,`, `]` or `}` can follow `}`; all else starts the next."""
    lines: list[str] = []
    start = size = 0
    closed = True
    for number, line in enumerate(iter(lambda: text.readline(MAX_DOCUMENT + 1), ""), 1):
        line = line.removeprefix("\ufeff")  # Files that were joined keep their byte-order marks.
        content = line.strip()
        if content and closed and not (lines and content[0] in ",]}"):
            if lines:
                yield start, "".join(lines)
            if content[0] != "{":
                raise InputError(f"{name}:{number}: this line does not start a JSON object; {_EXPECTED}")
            lines, start, size = [], number, 0
        if content:
            closed = content[-1] == "}"
        if start:
            lines.append(line if content else "\n")
        if (size := size + len(line)) > MAX_DOCUMENT:
            raise InputError(f"{name}:{start or number}: one request is over {MAX_DOCUMENT >> 20} MiB; split it")
    if lines:
        yield start, "".join(lines)


def _parse(name: str, line: int, document: bytes) -> list[Request]:
    try:
        return otlp_json.parse_all(document)
    except otlp_json.JsonSyntaxError as error:
        at = line + min(error.line - 1, document.rstrip().count(b"\n"))
        within = f", in the request that starts on line {line}" if at != line else ""
        raise InputError(f"{name}:{at}: {error}{within}; fix or remove it") from None
    except InputError as error:
        raise InputError(f"{name}:{line}: {error}") from None
