import gzip
import json
import os
import subprocess
import sys

import pytest
import urllib3

from otlp_detector.errors import InputError
from otlp_detector.otlp import json_stream, otlp_json
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.json_stream import zstd
from otlp_detector.otlp.signals import LOGS, TRACES
from tests.support.programs import Programs, free_addresses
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
    "zstd": zstd.compress(CLEAN.encode()),
    "zstd, each request after its length": b"".join(
        len(frame := zstd.compress(line.encode())).to_bytes(4) + frame for line in LINES
    ),
    "an array": f"[{','.join(LINES)}]".encode(),
    "a pretty array": json.dumps([*map(json.loads, LINES)], indent=2).encode(),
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
        (b"name,age\n", ":1: this line is text, and not a JSON object; give OTLP/JSON, JSON from Jaeger"),
        (traces(), ": it is binary, perhaps protobuf.*; give OTLP/JSON"),
        (b'\n{"rows": []}', ":2: this JSON object, with the keys rows, is of no known format; give"),
        (b"[1, 2]", ":1: this line is text"),
        (b'{"data": [], "total": 0}', ": there is no telemetry in it"),
        (b'{"traceID": "1", "spans": [{}]}', ":1: this looks like Jaeger JSON, but it lacks 'startTime'"),
        (f'{CLEAN}{{"rows": []}}'.encode(), ":3: this JSON object.*; fix or remove it"),
        (SAVED["zstd, each request after its length"][:-20], ": the compressed data is damaged"),
        (b'{"resourceSpans": 5}', ":1: this is not OTLP"),
        (f"{CLEAN}\n{LINES[0][:25]}\n{CLEAN}".encode(), ":4: this is not valid JSON"),
        (f"{CLEAN}{LINES[0][:-1]}\n".encode(), ":3: this is not valid JSON"),
        (b'{\n\n  "resourceSpans": [\n    oops\n  ]\n}', ":4: this is not valid JSON.*starts on line 1"),
        (SAVED["gzip"][:-20], ": the compressed data is damaged"),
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


def test_a_missing_file(path):
    with pytest.raises(InputError, match="cannot read it"):
        list(read_requests(path))


def test_a_folder_gives_all_that_can_be_read_and_says_what_it_skips(tmp_path, caplog):
    files = {
        "a/b/whole": SAVED["gzip"],
        "cut.jsonl": f"{LINES[0][:40]}\n{CLEAN}".encode(),
        "damaged.gz": SAVED["gzip"][:-20],
        "logo.png": b"\x89PNG\r\n\x1a\n\0\0",
        "notes.md": b"# Notes\n[a link](b)\n",
        "package.json": b'{"name": "shop"}',
    }
    (tmp_path / "a/b").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert list(read_requests(tmp_path, damaged=(names := set()))) == REQUESTS * 2
    assert names == {str(tmp_path / "cut.jsonl"), str(tmp_path / "damaged.gz")}
    cut, damaged, skipped = caplog.messages
    assert "cut.jsonl:1: this is not valid JSON" in cut
    assert "damaged.gz: the compressed data is damaged" in damaged
    assert skipped.startswith("3 of 6 files hold no telemetry")


def test_a_folder_without_telemetry_is_an_error(path):
    path.write_text("hello")
    with pytest.raises(InputError, match="no file in this folder holds telemetry; give OTLP/JSON"):
        list(read_requests(path.parent))


def test_what_a_real_collector_compresses(tmp_path):
    (address,) = free_addresses(1)
    config = {
        "receivers": {"otlp": {"protocols": {"http": {"endpoint": address}}}},
        "exporters": {"file": {"path": "traces.zst", "compression": "zstd"}},
        "service": {"pipelines": {"traces": {"receivers": ["otlp"], "exporters": ["file"]}}},
    }
    (tmp_path / "collector.yaml").write_text(json.dumps(config))
    with Programs(tmp_path) as programs:
        collector = programs.collector(tmp_path / "collector.yaml")
        for _ in range(2):
            urllib3.request("POST", f"http://{address}/v1/traces", json=json.loads(LINES[0]))
        collector.terminate()
        collector.wait()
    written = [span.attributes for request in read_requests(tmp_path / "traces.zst") for span in spans_of(request)]
    assert written == [spans_of(REQUESTS[0])[0].attributes] * 2


def test_requests_come_before_the_rest_is_read(path):
    path.write_text(CLEAN + "garbage", encoding="utf-8")
    requests = read_requests(path)
    assert [next(requests), next(requests)] == REQUESTS


def test_an_endless_line_is_refused(path, monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_DOCUMENT", 2**20)
    path.write_bytes(gzip.compress(b"{" + b" " * 2**22))
    with pytest.raises(InputError, match=":1: one JSON document is over 1 MiB"):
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
