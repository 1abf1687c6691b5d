import gzip
import json
import random
import socket
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2

from otlp_detector.config.model import Config
from otlp_detector.errors import DetectorError, InputError, UnavailableError
from otlp_detector.otlp.signals import JSON, LOGS, METRICS, TRACES
from otlp_detector.receiver.server import listening
from otlp_detector.telemetry.metrics import Metrics
from tests.support.wire import eventually, logs, span, traces


def raising(error):
    def answer():
        raise error

    return answer


def test_full_success_leaves_partial_success_unset(server, protocol):
    assert not server.export(protocol, traces()).HasField("partial_success")
    assert server.spans[0].name == "chat"


def test_an_empty_request_succeeds(server, protocol):
    assert not server.export(protocol, b"").HasField("partial_success")
    assert server.post(b"{}", JSON).body == b"{}"


def test_rejected_items_are_a_partial_success(server, protocol):
    server.answer = lambda: ["no trace id", "no trace id", "no span id"]
    partial = server.export(protocol, traces()).partial_success
    assert (partial.rejected_spans, partial.error_message) == (3, "no trace id (2); no span id (1)")


def test_logs_have_their_own_partial_success(server):
    server.answer = lambda: ["odd"]
    assert LOGS.response.FromString(server.call(logs(), f"/{LOGS.service}/Export")).partial_success.rejected_log_records
    answer = json.loads(server.post(b'{"resourceLogs":[]}', JSON, "/v1/logs").body)
    assert answer["partialSuccess"]["rejectedLogRecords"] == "1"


def test_metrics_are_acknowledged_and_dropped(server):
    body = METRICS.request(resource_metrics=[{"schema_url": "x"}]).SerializeToString()
    assert server.call(body, f"/{METRICS.service}/Export") == b""
    assert server.post(body, path="/v1/metrics").status == 200
    assert server.requests == []


def test_unavailable_is_retried_with_its_delay(server):
    server.answer = raising(UnavailableError("the ledger is away", 2.5))
    with pytest.raises(grpc.RpcError) as refused:
        server.call(traces())
    trailers, retry = dict(refused.value.trailing_metadata()), error_details_pb2.RetryInfo()
    assert refused.value.code() == grpc.StatusCode.UNAVAILABLE
    assert status_pb2.Status.FromString(trailers["grpc-status-details-bin"]).details[0].Unpack(retry)
    assert retry.retry_delay.ToMilliseconds() == 2500
    assert trailers["google.rpc.retryinfo-bin"] == retry.SerializeToString()
    response = server.post(traces())
    assert (response.status, response.headers["Retry-After"]) == (503, "3")
    assert status_pb2.Status.FromString(response.body).message == "the ledger is away"


def test_an_unexpected_error_is_retried_and_leaks_no_text(server):
    server.answer = raising(KeyError("the user's secret"))
    with pytest.raises(grpc.RpcError) as refused:
        server.call(traces())
    response = server.post(traces())
    assert (refused.value.code(), response.status) == (grpc.StatusCode.UNAVAILABLE, 503)
    assert "secret" not in f"{refused.value} {response.body}"


@pytest.mark.parametrize("body", [b"not protobuf", traces()[:-3], b"\x1f\x8b broken gzip", traces()])
def test_bad_data_is_not_retried(server, body):
    server.answer = raising(InputError("no good"))
    with pytest.raises(grpc.RpcError) as refused:
        server.call(body)
    assert (refused.value.code(), server.post(body).status) == (grpc.StatusCode.INVALID_ARGUMENT, 400)


@pytest.mark.parametrize(
    ("mistake", "status"),
    [
        ({"path": "/"}, 404),
        ({"method": "PUT"}, 405),
        ({"content_type": "text/plain"}, 415),
        ({"headers": {"Content-Encoding": "zstd"}}, 415),
        ({"headers": {"Content-Encoding": "gzip"}}, 400),
        ({"path": "/v1/logs"}, 400),
        ({"body": b'{"resource_spans": []}'}, 400),
        ({"body": b"{"}, 400),
    ],
)
def test_http_mistakes_get_a_status_that_explains_them(server, mistake, status):
    response = server.post(**{"body": b'{"resourceSpans": []}', "content_type": JSON, **mistake})
    assert response.status == status
    assert json.loads(response.body)["message"]


@pytest.mark.parametrize("compression", [grpc.Compression.Gzip, grpc.Compression.Deflate])
def test_grpc_compression(server, compression):
    body = traces() * 50
    server.call(body, compression=compression)
    assert server.requests == [TRACES.request.FromString(body)]


@pytest.mark.parametrize(
    ("encoding", "body"),
    [("deflate", zlib.compress(traces())), ("gzip", gzip.compress(traces()[:9]) + gzip.compress(traces()[9:]))],
    ids=["deflate", "gzip in two members"],
)
def test_http_compression_in_a_chunked_body(server, encoding, body):
    assert server.post(iter([body[:5], body[5:]]), headers={"Content-Encoding": encoding}).status == 200
    assert server.spans[0].name == "chat"


def test_large_gzip_members_are_joined(server):
    body = traces(span(text=random.Random(0).randbytes(400_000).hex()))
    assert server.post(gzip.compress(body, 1) * 2, headers={"Content-Encoding": "gzip"}).status == 200
    assert server.requests == [TRACES.request.FromString(body * 2)]


def test_a_client_that_expects_continue_is_not_kept_waiting(server):
    host, port = server.endpoints["http"].split(":")
    with socket.create_connection((host, port), timeout=5) as client:
        client.sendall(
            b"POST /v1/traces HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
            b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n"
        )
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        client.sendall(b"{}")
        assert client.recv(100).startswith(b"HTTP/1.1 200")


def test_stopping_lets_a_request_in_flight_finish(server, protocol):
    release = threading.Event()
    server.answer = lambda: release.wait(10) and ["seen"]
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(server.export, protocol, traces())
        eventually(lambda: server.requests)
        stopping = pool.submit(server.receivers.close)
        with pytest.raises(TimeoutError):
            stopping.result(0.2)
        release.set()
        assert sending.result().partial_success.rejected_spans == 1


def test_a_taken_port_is_never_shared(server, protocol):
    endpoint = server.endpoints[protocol].replace("127.0.0.1", "localhost")
    config = Config.model_validate({"receivers": {"otlp": {"protocols": {protocol: {"endpoint": endpoint}}}}})
    with pytest.raises(DetectorError, match=f"cannot listen on {endpoint} .address already in use"):
        listening(config, server.accept, Metrics(config), bool).__enter__()


def test_frequent_pings_do_not_get_a_caller_sent_away(server):
    frame = lambda kind, payload=b"": len(payload).to_bytes(3) + bytes([kind, 0, 0, 0, 0, 0]) + payload  # noqa: E731
    settings, ping, go_away = 4, 6, 7
    host, port = server.endpoints["grpc"].split(":")
    with socket.create_connection((host, port), timeout=5) as client, client.makefile("rb") as answers:
        client.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(settings))
        for _ in range(10):
            client.sendall(frame(ping, b"keepaliv"))
            payload = b""
            while payload != b"keepaliv":
                header = answers.read(9)
                payload = answers.read(int.from_bytes(header[:3]))
                assert header[3] != go_away
