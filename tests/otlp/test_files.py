import gzip
import json
import os
import subprocess
import sys

import pytest

from otlp_detector.errors import InputError
from otlp_detector.otlp import files, otlp_json
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.signals import LOGS, TRACES
from tests.support.wire import logs, span, spans_of, traces

REQUESTS = [TRACES.request.FromString(traces(span(text="Zoë } \u2028 {"))), LOGS.request.FromString(logs())]
LINES = [otlp_json.dump(request).decode() for request in REQUESTS]
CLEAN = "\n".join(LINES) + "\n"
COUNT = "import sys, pathlib, otlp_detector.otlp.files as f; print(len([*f.read_requests(pathlib.Path(sys.argv[1]))]))"


def pretty(indent):
    return "\n".join(json.dumps(json.loads(line), indent=indent) for line in LINES)


SAVED = {
    "clean": CLEAN.encode(),
    "no final newline": CLEAN.strip().encode(),
    "byte-order marks": b"".join(f"{line}\n".encode("utf-8-sig") for line in LINES),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "blank lines": ("\n \n" + CLEAN.replace("\n", " \n\n\t\n")).encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "gzip": gzip.compress(CLEAN.encode("utf-8-sig")),
    "pretty": pretty(2).encode(),
    "pretty without indentation": pretty(0).encode(),
    "among metrics": ('{"resourceMetrics":[{"scopeMetrics":[]}]}\n{}\n' + CLEAN).encode(),
    "both signals in one object": (LINES[0][:-1] + "," + LINES[1][1:]).encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "traces.json"


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it(path, form):
    path.write_bytes(SAVED[form])
    assert list(read_requests(path)) == REQUESTS


@pytest.mark.parametrize("form", ["clean", "gzip"])
def test_standard_input(form):
    assert subprocess.check_output([sys.executable, "-c", COUNT, "-"], input=SAVED[form]).strip() == b"2"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", ": there is no telemetry in it"),
        (b"{}\n", ": there is no telemetry in it"),
        (b"name,age\n", ":1: this line does not start a JSON object"),
        (traces(), ":.: this line does not start a JSON object"),
        (b'\n{"spans": []}', ":2: this is not OTLP/JSON"),
        (b'{"resourceSpans": 5}', ":1: this is not OTLP"),
        (f"{CLEAN}\n{LINES[0][:25]}\n{CLEAN}".encode(), ":4: this is not valid JSON"),
        (f"{CLEAN}{LINES[0][:-1]}\n".encode(), ":3: this is not valid JSON"),
        (b'{\n\n  "resourceSpans": [\n    oops\n  ]\n}', ":4: this is not valid JSON.*starts on line 1"),
        (SAVED["gzip"][:-20], ": the gzip data is damaged"),
    ],
)
def test_an_error_names_the_file_and_line(path, content, message):
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"traces.json{message}"):
        list(read_requests(path))


def test_bytes_that_are_not_utf8_are_marked_and_reported_once(path, caplog):
    path.write_bytes(b"\n" + CLEAN.encode().replace("ë".encode(), b"\xeb") * 2)
    first = spans_of(next(read_requests(path)))[0]
    assert first.attributes[0].value.string_value.startswith("Zo\ufffd }")
    caplog.clear()
    assert len(list(read_requests(path))) == 4
    assert [message.split("traces.json")[1][:29] for message in caplog.messages] == [":2: bytes that are not UTF-8 "]


def test_a_missing_file_or_a_folder(path):
    for unreadable in (path, path.parent):
        with pytest.raises(InputError, match="cannot read it"):
            list(read_requests(unreadable))


def test_requests_come_before_the_rest_is_read(path):
    path.write_text(CLEAN + "garbage", encoding="utf-8")
    requests = read_requests(path)
    assert [next(requests), next(requests)] == REQUESTS


def test_an_endless_line_is_refused(path, monkeypatch):
    monkeypatch.setattr(files, "MAX_DOCUMENT", 2**20)
    path.write_bytes(gzip.compress(b"{" + b" " * 2**22))
    with pytest.raises(InputError, match=":1: one request is over 1 MiB"):
        list(read_requests(path))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_large_file_shows_progress_on_a_terminal_only(path):
    path.write_bytes((otlp_json.dump(TRACES.request.FromString(traces(span(text="a" * 2**20)))) + b"\n") * 5)
    command = [sys.executable, "-c", COUNT, path]
    assert subprocess.check_output(command, stderr=subprocess.STDOUT) == b"5\n"
    screen, terminal = os.openpty()
    assert subprocess.check_output(command, stderr=terminal, env={**os.environ, "TERM": "xterm"}) == b"5\n"
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"Reading" in shown.read(2**16)
