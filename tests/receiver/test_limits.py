import gzip
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import grpc
import pytest

from otlp_detector.otlp.refusals import RefusedError
from otlp_detector.otlp.signals import JSON, TRACES
from otlp_detector.receiver.admission import Admission
from tests.support.wire import eventually, field, served, span, traces

MIB = 2**20
GZIP = {"Content-Encoding": "gzip"}


@pytest.fixture
def small():
    with served(grpc={"max_recv_msg_size_mib": 1}, http={"max_request_body_size": MIB}) as server:
        yield server


@pytest.mark.parametrize("compression", [None, grpc.Compression.Gzip])
def test_grpc_refuses_a_request_over_the_limit(small, compression):
    small.call(traces(span(text="a" * (MIB - 100))), compression=compression)
    with pytest.raises(grpc.RpcError) as refused:
        small.call(traces(span(text="a" * MIB)), compression=compression)
    assert refused.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED


def test_http_refuses_a_request_over_the_limit(small):
    large = traces(span(text="a" * MIB))
    assert small.post(traces(span(text="a" * (MIB - 100)))).status == 200
    assert small.post(large).status == 413
    assert small.post(iter([large])).status == 413
    assert small.post(gzip.compress(large), headers=GZIP).status == 413
    assert small.post(b"", headers={"Content-Length": str(2**40)}).status == 413


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory as Linux reports it")
def test_bombs_are_refused_in_bounded_memory():
    program = """
import gzip, grpc
from tests.support.wire import served
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) // 1024
bomb = gzip.compress(bytes(2**24)) * 256
with served() as server:
    before = peak()
    print(server.post(bomb, headers={"Content-Encoding": "gzip"}).status)
    try:
        server.call(bomb)
    except grpc.RpcError as error:
        print(error.code().name, peak() - before)
"""
    http, code, growth = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert (http, code) == ("413", "RESOURCE_EXHAUSTED")
    assert int(growth) < 256


@pytest.mark.parametrize("filler", [gzip.compress(b""), b"\0"], ids=["members", "padding"])
def test_gzip_that_is_all_filler_is_refused(server, filler):
    assert server.post(gzip.compress(b"") + filler * 1_000_000, headers=GZIP).status == 400


@pytest.mark.parametrize("empty_span", [b"\x12\x00", b"\x92\x00\x00"])
def test_millions_of_empty_spans_are_refused_before_they_are_parsed(server, empty_span):
    assert server.post(field(1, field(2, empty_span * 9_000_000))).status == 413


def test_millions_of_empty_objects_are_refused_before_they_are_parsed(server):
    assert server.post(b'{"resourceSpans":[' + b"{}," * 6_000_000 + b"{}]}", JSON).status == 413


def test_the_largest_batch_of_ordinary_small_spans_is_taken(server):
    batch = traces(*[span(**{f"gen_ai.attribute.{n}": "some value" for n in range(8)})] * 1000)
    copies = 64 * MIB // len(batch)
    server.call(batch * copies)
    assert len(server.requests[0].resource_spans) == copies


@pytest.mark.parametrize("opening", [b"[", b'{"resourceSpans":', b'{"unknown":'])
def test_endless_nesting_is_refused(server, opening):
    response = server.post(opening * 200_000, JSON)
    assert response.status == 400
    assert b"nested too deeply" in response.body


def test_one_tenants_overload_is_shed_for_retry_and_spares_the_others():
    extensions = {f"bearertokenauth/{name}": {"token": name, "tenant": name} for name in ("loud", "quiet")}
    loud, release = {"authorization": "Bearer loud"}, threading.Event()
    with served({"auth": {"authenticator": list(extensions)}}, extensions=extensions) as server:
        server.answer = lambda: release.wait(20) and []
        with ThreadPoolExecutor(32) as pool:
            held = [pool.submit(server.post, traces(), headers=loud) for _ in range(32)]
            eventually(lambda: len(server.requests) == 32)
            server.answer = list
            with pytest.raises(grpc.RpcError) as shed:
                server.call(traces(), metadata=list(loud.items()))
            statuses = [
                server.post(traces(), headers=each).status for each in (loud, {"authorization": "Bearer quiet"})
            ]
            release.set()
        assert (shed.value.code(), statuses) == (grpc.StatusCode.UNAVAILABLE, [503, 200])
        assert {each.result().status for each in held} == {200}
        assert server.post(traces(), headers=loud).status == 200


def test_bytes_in_flight_are_bounded_and_given_back():
    admission = Admission(largest_request=100)
    for _ in range(2):
        with admission.admit("a") as first, admission.admit("b") as second:
            first(200)
            with pytest.raises(RefusedError):
                first(1)
            second(100)
            with pytest.raises(RefusedError):
                second(1)


def test_a_grpc_request_that_never_comes_is_cancelled(monkeypatch):
    monkeypatch.setattr("otlp_detector.receiver.grpc_server.READ_SECONDS", 0.3)
    never = threading.Event()
    with served() as server, grpc.insecure_channel(server.endpoints["grpc"]) as channel:
        with pytest.raises(grpc.RpcError) as refused:
            channel.stream_unary(f"/{TRACES.service}/Export")(iter(lambda: never.wait(30), True), timeout=20)
        never.set()
        assert refused.value.code() == grpc.StatusCode.CANCELLED


def connect(endpoint):
    host, port = endpoint.split(":")
    return socket.create_connection((host, int(port)), timeout=10)


def test_stalled_http_uploads_lock_no_one_out_and_are_dropped(monkeypatch):
    monkeypatch.setattr("otlp_detector.receiver.http_server.MAX_PAUSE_SECONDS", 1.0)
    start = b"POST /v1/traces HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9\r\n"
    with served() as server, ExitStack() as stack:
        stalled = [stack.enter_context(connect(server.endpoints["http"])) for _ in range(64)]
        for upload in stalled:
            upload.sendall(start + b"Expect: 100-continue\r\n\r\n")
            assert upload.recv(25).startswith(b"HTTP/1.1 100")
        assert server.post(traces()).status == 200
        assert stalled[0].recv(100).startswith(b"HTTP/1.1 503")


def test_stalled_grpc_uploads_lock_no_one_out(monkeypatch):
    monkeypatch.setattr("otlp_detector.receiver.grpc_server._READER_WAIT_SECONDS", 0.2)
    monkeypatch.setattr("otlp_detector.receiver.grpc_server.READ_SECONDS", 600)
    never = threading.Event()

    def accepted():
        with suppress(grpc.RpcError):
            return server.call(traces()) is not None

    with served() as server, grpc.insecure_channel(server.endpoints["grpc"]) as channel:
        upload = channel.stream_unary(f"/{TRACES.service}/Export")
        stalled = [upload.future(iter(never.wait, True)) for _ in range(32)]
        try:
            eventually(lambda: any(each.done() for each in stalled))
            eventually(accepted, 20)
        finally:
            never.set()
