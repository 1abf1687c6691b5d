"""What an operator does to a running service: reload it, resend refused records, and live with too many connections."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import grpc
import pytest

from tests.support.harness import COMMAND, Server, Sink, eventually, free_port, serving
from tests.support.programs import LEAK, fetch
from tests.support.traffic import MAILBOX, leaking, request

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and limits on open files")


def reload(server, change, expected):
    """Edits the configuration file, and waits for the line that answers SIGHUP."""
    config, before = json.loads(server.config.read_text()), server.log.read_text().count(expected)
    original = json.dumps(config)
    change(config)
    server.config.write_text(json.dumps(config))
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: server.log.read_text().count(expected) > before or server.process.poll() is not None, 180)
    assert server.process.poll() is None, server.log.read_text()
    if "not" in expected:
        server.config.write_text(original)


def leak_is_found(server, name):
    server.send(leaking(name))
    summary = eventually(lambda: [it for it in server.sink.records.summaries if it["gen_ai.conversation.id"] == name])
    return LEAK in summary[0]["aidefend.findings"]


def test_sighup_applies_a_new_configuration_and_keeps_the_old_one_if_the_new_is_unusable(tmp_path):
    def detector(**settings):
        return lambda config: config["processors"]["agent_drift"].update(settings)

    def health(port):
        return lambda config: config.update(extensions={"health_check": {"endpoint": f"127.0.0.1:{port}"}})

    with serving(tmp_path, workers=1) as server, socket.create_server(("127.0.0.1", 0)) as taken:
        assert not leak_is_found(server, "without a goal")
        reload(server, detector(goals=[MAILBOX]), "Reloaded")
        assert leak_is_found(server, "with a goal")
        reload(server, detector(goals=[], gaols=[]), "was not reloaded")
        reload(server, detector(goals=[], model={"folder": str(tmp_path)}), "was not reloaded")
        reload(server, health(taken.getsockname()[1]), "was not reloaded")
        assert leak_is_found(server, "still with a goal")
        reload(server, health(port := free_port()), "Reloaded")
        assert fetch(f"http://127.0.0.1:{port}/ready")[0] == 200
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_refused_alerts_are_counted_listed_and_resent(tmp_path):
    def outbox(*arguments):
        command = [*COMMAND, "outbox", *arguments, "--config", server.config]
        return subprocess.run(command, env=server.environment, capture_output=True, text=True)

    def undelivered():
        page = fetch(f"http://127.0.0.1:{port}/metrics")[1].splitlines()
        return [float(line.split()[1]) for line in page if line.startswith("otlp_detector_undelivered_records")]

    port = free_port()
    readers = [{"pull": {"exporter": {"prometheus": {"host": "127.0.0.1", "port": port}}}}]
    telemetry = {"service": {"telemetry": {"metrics": {"readers": readers}}}}
    with serving(tmp_path, telemetry, goals=[MAILBOX], workers=1) as server:
        server.sink.refuse = lambda records: any(record.is_alert for record in records) and grpc.StatusCode.INTERNAL
        server.send(leaking())
        alerts = eventually(lambda: server.sink.records.summaries)[0]["aidefend.alerts"]
        eventually(lambda: undelivered() == [alerts])
        assert LEAK in outbox("list").stdout
        listed = json.loads(outbox("list", "--format", "json").stdout)
        other = next(it["id"] for it in listed if it["records"][0]["attributes"]["security_rule.name"] != LEAK)
        assert "Dropped 1 record." in outbox("drop", str(other)).stdout
        assert "no refused records have the id" in outbox("resend", str(other)).stderr
        server.sink.refuse = lambda records: None
        assert outbox("resend").returncode == 0
        eventually(lambda: LEAK in server.sink.records.alerts and undelivered() == [0])


def test_more_idle_connections_than_files_leave_it_alive_quiet_and_working(tmp_path):
    ports, sink = {name: free_port() for name in ("grpc", "http", "health")}, Sink().start()
    config = {
        "receivers": {"otlp": {"protocols": {it: {"endpoint": f"127.0.0.1:{ports[it]}"} for it in ("grpc", "http")}}},
        "extensions": {"health_check": {"endpoint": f"127.0.0.1:{ports['health']}"}},
    }
    with ExitStack() as stack:
        stack.callback(sink.stop)
        server = Server(tmp_path, sink, config, goals=[MAILBOX], workers=1)
        stack.callback(server.start(command=["sh", "-c", 'ulimit -n 200 && exec "$@"', "sh", *COMMAND]).kill)
        for port in ports.values():
            for _ in range(250):
                stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        assert fetch(f"http://127.0.0.1:{ports['health']}/")[0] == 200
        body, headers = request(leaking().spans).SerializeToString(), {"Content-Type": "application/x-protobuf"}
        assert fetch(f"http://127.0.0.1:{ports['http']}/v1/traces", body, headers)[0] == 200
        eventually(lambda: LEAK in sink.records.alerts)
        server.channel = grpc.insecure_channel(f"127.0.0.1:{ports['grpc']}")
        server.send(leaking("over gRPC"))
        assert len(server.log.read_text().splitlines()) < 10
