"""Requests from files and folders: OTLP/JSON, or any format that `converters` knows."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, BinaryIO

from rich.console import Console
from rich.progress import Progress

from otlp_detector.errors import InputError
from otlp_detector.otlp import json_stream, otlp_json
from otlp_detector.otlp.converters import WRAPPERS, converter_of
from otlp_detector.otlp.converters.base import Converter, RequestBuilder
from otlp_detector.otlp.signals import Request

_ACCEPTED = (
    "give OTLP/JSON, JSON from Jaeger, Tempo, Zipkin, Langfuse or CloudWatch, the Python SDK's console output, "
    "Copilot's or Gemini CLI's telemetry file, or Claude Code's or Codex's transcripts"
)
_STDIN = Path("-")
_STARTS_OTLP = re.compile(rb'\s*\{\s*"resource(Spans|Logs|Metrics)"')
_STARTS_OBJECT = re.compile(r'\s*(?:\[\s*)*\{\s*"')
_MIN_PROGRESS_BAR_BYTES = 4 * 2**20
_REQUEST_BYTES = 2**20  # Converted documents are collected into requests of about this size.
_MAX_LINES_BEFORE_TELEMETRY = 10_000
_MAX_NESTING = 4
_MAX_KEYS_SHOWN = 5
_log = logging.getLogger(__name__)


class NoTelemetryError(InputError):
    """A file holds nothing of an accepted format."""


def read_requests(*paths: Path, damaged: set[str] | None = None) -> Iterator[Request]:
    """Streams the trace and logs requests in files, and in all files below folders. `-` is standard input.

    `damaged` receives the name of each file in which something was skipped that may have been telemetry.
    """
    damaged = set() if damaged is None else damaged
    folders = {path: sorted(filter(Path.is_file, path.rglob("*"))) for path in paths if path.is_dir()}
    size = sum(file.stat().st_size for path in paths for file in folders.get(path, [path]) if file.is_file())
    with progress_bar(is_long=size > _MIN_PROGRESS_BAR_BYTES) as progress:
        task = progress.add_task("Reading", total=size)

        def read(path: Path, *, in_folder: bool) -> Iterator[Request]:
            name = "standard input" if path == _STDIN else str(path)
            try:
                with nullcontext(sys.stdin.buffer) if path == _STDIN else path.open("rb") as file:
                    yield from _FileReader(name, in_folder, damaged).read(progress.wrap_file(file, task_id=task))
            except OSError as error:
                raise InputError(f"{name}: cannot read it ({error.strerror})") from None

        for path in paths:
            if path in folders:
                yield from _read_folder(path, {file: read(file, in_folder=True) for file in folders[path]}, damaged)
            else:
                yield from read(path, in_folder=False)


def progress_bar(*, is_long: bool) -> Progress:
    """It is shown only on a terminal. What the caller prints meanwhile stays on its own stream."""
    shown = is_long and sys.stderr.isatty()
    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, disable=not shown)


def _read_folder(folder: Path, files: dict[Path, Iterator[Request]], damaged: set[str]) -> Iterator[Request]:
    """One bad file does not cost the others."""
    skipped = []
    for file, requests in files.items():
        try:
            yield from requests
        except NoTelemetryError:
            skipped.append(file)
        except InputError as error:
            damaged.add(str(file))
            _log.warning("%s; the rest of this file is skipped", error)
    if len(skipped) == len(files):
        raise NoTelemetryError(f"{folder}: no file in this folder holds telemetry; {_ACCEPTED}")
    if skipped:
        _log.warning(
            "%d of %d files hold no telemetry and are skipped, such as %s", len(skipped), len(files), skipped[0]
        )


class _FileReader:
    """Reads one file. A bad line is an error, unless the file is one of a folder or its format has other lines."""

    def __init__(self, name: str, in_folder: bool, damaged: set[str]) -> None:
        self._name, self._skips_bad_lines, self._damaged = name, in_folder, damaged
        self._out = RequestBuilder()
        self._converters: dict[type[Converter], Converter] = {}
        self._found = self._has_other_lines = self._warned = False
        self._first_bad = self._first_unknown = ""  # Messages: for text that cannot be read, and for other JSON.
        self._bad = self._unknown = 0

    def read(self, file: BinaryIO) -> Iterator[Request]:
        size = 0
        try:
            for line, text in json_stream.documents(self._name, file):
                self._read_document(line, text)
                if not self._found and self._bad + self._unknown > _MAX_LINES_BEFORE_TELEMETRY:
                    break
                if (
                    self._found
                    and (self._bad or self._unknown)
                    and not (self._skips_bad_lines or self._has_other_lines)
                ):
                    raise InputError(f"{self._first_bad or self._first_unknown}; fix or remove it")
                size += len(text)
                if size > _REQUEST_BYTES or not self._converters:
                    size = 0
                    yield from self._out.take()
        except json_stream.BinaryFileError as error:
            self._first_bad = str(error)
            if self._found:
                self._bad += 1
                self._damaged.add(self._name)
        for converter in self._converters.values():
            converter.finish()
        yield from self._out.take()
        self._conclude()

    def _conclude(self) -> None:
        first = self._first_bad or self._first_unknown
        if not self._found:
            raise NoTelemetryError(f"{first or f'{self._name}: there is no telemetry in it'}; {_ACCEPTED}")
        if skipped := self._bad + (0 if self._has_other_lines else self._unknown):
            _log.warning("%s; skipped, %d in all", first, skipped)

    def _read_document(self, line: int, text: str) -> None:
        try:
            data = self._encode(line, text)
            if _STARTS_OTLP.match(data) and b'"instrumentationLibrary' not in data:
                self._found = True
                for request in otlp_json.parse_all(data):
                    self._out.add_request(request)
            elif json_stream.STARTS_JSON.match(text):
                for problem in self._convert(otlp_json.load(data), 0):
                    self._unknown += 1
                    self._first_unknown = self._first_unknown or f"{self._name}:{line}: {problem}"
            else:
                raise InputError("this line is text, and not a JSON object")
        except InputError as error:
            self._bad += 1
            self._first_bad = self._first_bad or self._locate(error, line, text)
            for converter in self._converters.values():
                converter.skip()
            # A program's own output may stand between an exporter's objects.
            if _STARTS_OBJECT.match(text) or (self._found and not self._has_other_lines):
                self._damaged.add(self._name)

    def _encode(self, line: int, text: str) -> bytes:
        try:
            return text.encode()
        except UnicodeEncodeError:  # The Collector writes what agents sent, text cut mid-character included.
            if not self._warned and json_stream.STARTS_JSON.match(text):
                self._warned = True
                _log.warning("%s:%d: bytes that are not UTF-8 are read as U+FFFD, from here on", self._name, line)
            return text.encode(errors="surrogateescape")

    def _locate(self, error: InputError, line: int, text: str) -> str:
        at = (
            line + min(error.line - 1, text.rstrip().count("\n"))
            if isinstance(error, otlp_json.JsonSyntaxError)
            else line
        )
        return f"{self._name}:{at}: {error}" + (f", in the document that starts on line {line}" if at != line else "")

    def _convert(self, value: Any, depth: int) -> Iterator[str]:
        """Describes each value that is of no known format."""
        if depth > _MAX_NESTING or not isinstance(value, dict | list):
            yield "this JSON is not an object or a list of objects"
        elif isinstance(value, list):
            for item in value:
                yield from self._convert(item, depth + 1)
        elif kind := converter_of(value, self._converters):
            converter = self._converters.get(kind) or self._converters.setdefault(kind, kind(self._out))
            try:
                converter.convert(value)
            except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
                # These errors may quote content.
                cause = f"it lacks {error}" if isinstance(error, KeyError) else "a field is of the wrong type"
                raise InputError(f"this looks like {kind.name}, but {cause}") from None
            self._found, self._has_other_lines = True, self._has_other_lines or kind.has_other_lines
        elif wrapper := next((key for key in WRAPPERS if isinstance(value.get(key), dict | list)), None):
            yield from self._convert(value[wrapper], depth + 1)
        elif value:
            keys = ", ".join(key[:40] for key in list(value)[:_MAX_KEYS_SHOWN])
            yield f"this JSON object, with the keys {keys}, is of no known format"
