"""A real `serve` on loopback, a sink that counts what it exports, and meters on its processes. Linux only."""

import http.client
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import grpc
import psutil
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceResponse

from otlp_detector.model.record import FINDING, SUMMARY
from otlp_detector.otlp.otlp_json import dump
from tests.support.harness import Server, Sink, eventually, free_port

EXPORT = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"
PATIENCE = 3600


class Counter(Sink):
    def __init__(self):
        super().__init__()
        self.counted, self.events, self.found = {}, 0, {}

    def Export(self, request, context):  # noqa: N802
        with self._lock:
            for log in request.resource_logs[0].scope_logs[0].log_records:
                if log.event_name == FINDING:
                    self.found.setdefault(log.trace_id, time.monotonic())
                elif log.event_name == SUMMARY:
                    values = {pair.key: pair.value for pair in log.attributes}
                    id, count = values["aidefend.session.id"].string_value, values["aidefend.event_count"].int_value
                    self.events += count - self.counted.get(id, 0)
                    self.counted[id] = count
        return ExportLogsServiceResponse()


class Rig(Server):
    def __init__(self, folder, sink, **settings):
        self.http_port, endpoint = free_port(), f"127.0.0.1:{free_port()}"
        protocols = {"grpc": {"endpoint": endpoint}, "http": {"endpoint": f"127.0.0.1:{self.http_port}"}}
        super().__init__(folder, sink, {"receivers": {"otlp": {"protocols": protocols}}}, **settings)
        self.endpoint = endpoint
        self.connect()

    def connect(self, compression=None):
        self._export = grpc.insecure_channel(self.endpoint, compression=compression).unary_unary(EXPORT)

    def family(self):
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def cpu(self):
        return sum(sum(process.cpu_times()[:4]) for process in self.family())  # With workers that have gone.

    def memory_mib(self):
        return sum(process.memory_info().rss for process in self.family()) / 2**20

    def deliver(self, bodies, protocol="grpc"):
        """From four senders that retry, as a Collector would."""
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda body: eventually(lambda: self.attempt(body, protocol), PATIENCE), bodies))

    def attempt(self, body, protocol="grpc"):
        if protocol == "grpc":
            try:
                self._export(body, timeout=30)
            except grpc.RpcError as error:
                assert error.code().name in ("UNAVAILABLE", "DEADLINE_EXCEEDED"), error
                return False
            return True
        connection = http.client.HTTPConnection("127.0.0.1", self.http_port)
        connection.request("POST", "/v1/traces", body, {"Content-Type": f"application/{protocol}"})
        status = connection.getresponse().status
        connection.close()
        assert status in (200, 429, 503), status
        return status == 200

    def until_counted(self, events):
        eventually(lambda: self.sink.events >= events, PATIENCE)
        assert self.sink.events == events

    def until_quiet(self):
        """Until it has used next to no CPU for longer than the reorder window."""
        before = -1.0
        while (now := self.cpu()) - before > 0.15:
            before = now
            time.sleep(3)


def encoded(requests, protocol="grpc"):
    return [dump(each) if protocol == "json" else each.SerializeToString() for each in requests]


@contextmanager
def rig(*, cores=None, idle="3s", window="2s", **settings):
    sink = Counter().start()
    with tempfile.TemporaryDirectory() as folder:
        server = Rig(Path(folder), sink, sessions={"reorder_window": window, "idle_timeout": idle}, **settings)
        every = os.sched_getaffinity(0)
        try:
            os.sched_setaffinity(0, sorted(every)[:cores])  # The service inherits it.
            server.start()
            os.sched_setaffinity(0, every)
            yield server
        finally:
            server.kill()
            sink.stop()


def show(name, figure):
    print(f"{name:58} {figure}", flush=True)
