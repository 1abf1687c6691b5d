import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import grpc
import pytest

from otlp_detector.config.model import Config
from otlp_detector.errors import InputError, UnavailableError
from otlp_detector.exporter.senders import senders
from otlp_detector.otlp.signals import LOGS
from tests.support.wire import eventually, logs, served

KINDS = {
    "grpc": ("grpc", {}),
    "grpc-gzip": ("grpc", {"compression": "gzip"}),
    "proto": ("http", {"compression": "gzip"}),
    "json": ("http", {"encoding": "json"}),
}


def sender(protocol, endpoint, **settings):
    exporters = {f"otlp_{protocol}": {"endpoint": f"http://{endpoint}", **settings}}
    return closing(senders(Config.model_validate({"exporters": exporters}))[0])


@contextmanager
def answering(status, headers=None, body=b""):
    """An HTTP server with one answer. Yields its endpoint and the requests that it saw."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            seen.append(self)
            self.send_response_only(status)
            for name, value in (headers or {}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()


def test_exporters_are_found_by_id_and_old_names():
    assert senders(Config()) == []
    exporters = {"otlp": {"endpoint": "localhost:1"}, "otlphttp/siem": {"endpoint": "http://localhost:1"}}
    assert [each.name for each in senders(Config.model_validate({"exporters": exporters}))] == list(exporters)


@pytest.mark.parametrize("kind", KINDS)
def test_success_partial_success_and_delay(kind):
    def away():
        raise UnavailableError("away", 7)

    protocol, settings = KINDS[kind]
    with served() as server, sender(protocol, server.endpoints[protocol], **settings) as out:
        assert out.send(logs(3)) == 0
        assert server.requests == [LOGS.request.FromString(logs(3))]
        server.answer = lambda: ["too old"] * 2
        assert out.send(logs(3)) == 2
        server.answer = away
        with pytest.raises(UnavailableError) as error:
            out.send(logs())
        assert error.value.retry_after == 7


@pytest.mark.parametrize("protocol", ["grpc", "http"])
def test_delivery_resumes_when_the_server_is_back(protocol):
    def delivered():
        try:
            return out.send(logs()) == 0
        except UnavailableError:
            return False

    with served() as server:
        endpoint = server.endpoints[protocol]
    with sender(protocol, endpoint) as out:
        with pytest.raises(UnavailableError, match="refused"):
            out.send(logs())
        with served(**{protocol: {"endpoint": endpoint}}):
            eventually(delivered, 5)


@pytest.mark.parametrize("protocol", ["grpc", "http"])
def test_a_silent_server_times_out(protocol):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        endpoint = f"127.0.0.1:{silent.getsockname()[1]}"
        with sender(protocol, endpoint, timeout="100ms") as out, pytest.raises(UnavailableError):
            out.send(logs())


@pytest.mark.parametrize("code", [code for code in grpc.StatusCode if code is not grpc.StatusCode.OK])
def test_grpc_gives_up_only_when_the_data_is_at_fault(code):
    final = ("INVALID_ARGUMENT", "RESOURCE_EXHAUSTED", "FAILED_PRECONDITION", "ALREADY_EXISTS", "INTERNAL")
    echo = grpc.unary_unary_rpc_method_handler(
        lambda _, call: call.abort(code, dict(call.invocation_metadata())["key"])
    )
    server = grpc.server(ThreadPoolExecutor(1), [grpc.method_handlers_generic_handler(LOGS.service, {"Export": echo})])
    endpoint = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    with (
        sender("grpc", endpoint, headers={"Key": "hunter2"}) as out,
        pytest.raises(InputError if code.name in final else UnavailableError, match=code.name) as error,
    ):
        out.send(logs())
    server.stop(0)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("status", [302, 307, 400, 401, 403, 404, 413, 415, 429, 500, 502, 503, 504])
def test_http_gives_up_only_when_the_data_is_at_fault(status):
    with (
        answering(status, {"Location": "/elsewhere", "Retry-After": "soon"}) as (endpoint, seen),
        sender("http", f"{endpoint}/otlp/", headers={"Key": "hunter2"}) as out,
        pytest.raises(InputError if status in (400, 413, 500) else UnavailableError, match=str(status)),
    ):
        out.send(logs())
    assert [(each.path, each.headers["key"]) for each in seen] == [("/otlp/v1/logs", "hunter2")]


@pytest.mark.parametrize(
    "answer",
    [(200, {"Content-Type": "text/html"}, b"<p>Log in"), (400, {}, b"Client sent an HTTP request to an HTTPS server.")],
)
def test_a_wrong_endpoint_loses_no_findings(answer):
    with answering(*answer) as (endpoint, _), sender("http", endpoint) as out, pytest.raises(UnavailableError):
        out.send(logs())


@pytest.mark.parametrize("answer", [(204,), (200, {}, b"OK"), (202, {"Content-Type": "application/json"}, b"[1]")])
def test_a_success_with_an_odd_body_is_a_success(answer):
    with answering(*answer) as (endpoint, _), sender("http", endpoint) as out:
        assert out.send(logs()) == 0


@pytest.mark.parametrize(("settings", "encoding"), [({}, None), ({"compression": "gzip"}, "gzip")])
def test_requests_to_loopback_are_compressed_only_on_request(settings, encoding):
    with answering(200) as (endpoint, seen), sender("http", endpoint, **settings) as out:
        out.send(logs())
    assert seen[0].headers["Content-Encoding"] == encoding


def test_requests_to_another_host_are_compressed(monkeypatch):
    with answering(200) as (proxy, seen):
        monkeypatch.setenv("http_proxy", f"http://{proxy}")
        with sender("http", "collector.example:4318") as out:
            out.send(logs())
    assert seen[0].headers["Content-Encoding"] == "gzip"
