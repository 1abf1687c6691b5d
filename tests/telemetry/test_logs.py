import json
import subprocess
import sys

PROGRAM = """
import logging, socket, sys
from otlp_detector.config.loader import load
from otlp_detector.telemetry.logs import configure_logging
from tests.support.wire import served, traces
configure_logging(load(None, [f"service::telemetry::logs={{encoding: {sys.argv[1]}}}"]))
logging.getLogger("otlp_detector.test").info("one\\nline \\x1b[2J", extra={"sessions": 3})
logging.getLogger("sqlalchemy").info("hunter2")
with served() as server:
    server.answer = lambda: {}["hunter2"]
    for _ in range(20):
        server.post(traces())
    for endpoint in server.endpoints.values():
        with socket.create_connection(endpoint.split(":")) as client:
            client.sendall(b"GET / HTTP/1.1\\r\\nAuthorization Bearer hunter2\\r\\n\\r\\n")
            client.recv(1)
"""


def logged(encoding):
    return subprocess.run([sys.executable, "-c", PROGRAM, encoding], capture_output=True, text=True, check=True).stderr


def test_json_logs_have_fields_and_no_content_and_do_not_repeat():
    text = logged("json")
    greeting, failure = map(json.loads, text.splitlines())
    assert (greeting["level"], greeting["sessions"]) == ("info", 3)
    assert (failure["level"], failure["reason"], failure["error"]) == ("warn", "internal", "KeyError")
    assert "hunter2" not in text


def test_console_logs_cannot_be_forged_or_drive_the_terminal():
    greeting, _ = logged("console").splitlines()
    assert greeting.split("\t")[1:] == ["info", r"one\nline \x1b[2J", '{"sessions": 3}']
