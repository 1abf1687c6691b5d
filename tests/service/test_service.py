"""The real command, over real sockets."""

import random
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import grpc
import psutil
import pytest

from tests.support.harness import COMMAND, Server, Sink, eventually, serving
from tests.support.postgres import Postgres
from tests.support.service import assert_same_outcome, unruly_traffic, workers_of
from tests.support.traffic import MAILBOX, Call, Conversation, harmless, leaking

LEAK = "sensitive_read_to_external_destination"


@pytest.fixture
def sink():
    downstream = Sink().start()
    yield downstream
    downstream.stop()


def test_an_alert_leaves_while_the_root_is_open(tmp_path):
    with serving(tmp_path, goals=[MAILBOX], sessions={"idle_timeout": "1h"}) as server:
        server.send(leaking().spans[:-2])
        eventually(lambda: LEAK in server.sink.records.alerts)
        assert not server.sink.records.summaries


def test_what_was_acknowledged_survives_kill_9_and_has_its_effect_once(tmp_path, sink):
    chance = random.Random(1)
    batches, expected = unruly_traffic(chance, 45)
    server = Server(tmp_path, sink, goals=[MAILBOX], workers=2)
    try:
        for part in range(2):
            server.start()
            for batch in batches[part::2]:
                server.send(batch)
            time.sleep(chance.uniform(0, 0.15))
            children = workers_of(server)
            server.kill()
            if part:
                for child in children:
                    child.kill()
            else:  # The workers notice that the service is gone.
                eventually(lambda: all(not c.is_running() or c.status() == "zombie" for c in children))  # noqa: B023
        server.start()
        assert_same_outcome(sink, expected)
    finally:
        server.kill()


def test_three_replicas_survive_one_being_killed_and_the_database_restarting(tmp_path, sink):
    chance, database = random.Random(2), Postgres()
    batches, expected = unruly_traffic(chance, 90)
    shared = {"storage": {"url": database.new_database()}, "keys": {"key_file": str(tmp_path / "shared.key")}}
    subprocess.run([*COMMAND, "keygen", tmp_path / "shared.key"], check=True)
    replicas = [
        Server(tmp_path / f"{n}", sink, goals=[MAILBOX], workers=1, **shared).start(wait=False) for n in range(3)
    ]

    def deliver(batch):
        def attempt():
            try:
                return chance.choice(replicas).offer(batch) is not None
            except grpc.RpcError as error:
                assert error.code().name in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED"), error

        eventually(attempt)

    try:
        eventually(lambda: all("Ready" in replica.log.read_text() for replica in replicas))
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(deliver, batches[0::3]))
            sending = pool.map(deliver, batches[1::3])
            time.sleep(0.1)
            replicas[0].kill()
            list(sending)
            sending = pool.map(deliver, batches[2::3])
            time.sleep(0.05)
            database.crash()
            time.sleep(1)
            database.start()
            list(sending)
        assert_same_outcome(sink, expected)
    finally:
        for replica in replicas:
            replica.kill()
        database.remove()


def test_the_outbox_outlasts_an_absent_collector_and_a_refused_record_blocks_no_other(tmp_path):
    def refuse(records):
        return any(r.attributes["gen_ai.conversation.id"] == "c3" for r in records) and grpc.StatusCode.INVALID_ARGUMENT

    sink = Sink()
    sink.refuse = refuse
    server = Server(tmp_path, sink).start()
    try:
        server.send([span for number in range(8) for span in harmless(f"c{number}").spans])
        eventually(lambda: "wait in the outbox" in server.log.read_text())
        sink.start()
        eventually(lambda: len(sink.records.summaries) == 7 and "refused 1 records" in server.log.read_text())
        with closing(sqlite3.connect(tmp_path / "ledger.db")) as ledger:
            assert ledger.execute("SELECT count, refusal IS NOT NULL FROM outbox").fetchall() == [(1, 1)]
    finally:
        server.kill()
        sink.stop()


def refusal_of(server, traffic):
    try:
        server.offer(traffic)
    except grpc.RpcError as error:
        return error
    return None


def test_a_full_backlog_is_refused_for_retry_and_recovers(tmp_path):
    with serving(tmp_path, limits={"backlog_bytes": 100}, sessions={"reorder_window": "2s"}) as server:
        refused = eventually(lambda: refusal_of(server, harmless("first")))
        assert (refused.code(), "backlog_bytes" in refused.details()) == (grpc.StatusCode.UNAVAILABLE, True)
        server.send(harmless("second"))
        eventually(lambda: len(server.sink.records.summaries) == 2)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux's prlimit")
def test_a_disk_that_takes_no_more_is_refused_for_retry_and_recovers(tmp_path):
    large = Conversation("large").turn("Read it.", Call("read_file", {}, "word " * 200_000))
    with serving(tmp_path) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (500_000, resource.RLIM_INFINITY))
        with pytest.raises(grpc.RpcError) as refusal:
            server.offer(large)
        assert refusal.value.code() == grpc.StatusCode.UNAVAILABLE
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        server.offer(large)
        assert eventually(lambda: server.sink.records.summaries)[0]["aidefend.event_count"] == 4


def test_a_worker_that_dies_is_replaced_and_sigterm_drains(tmp_path):
    with serving(
        tmp_path, goals=[MAILBOX], workers=2, sessions={"reorder_window": "20s", "idle_timeout": "1h"}
    ) as server:
        workers_of(server)[0].kill()
        server.send([span for number in range(12) for span in leaking(f"c{number}").spans])
        eventually(lambda: "A worker is ready again" in server.log.read_text())
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0
        assert len(server.sink.records.of_rule(LEAK)) == 12


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_worker_ends_with_its_service_and_never_finishes_a_batch_beside_the_next_one(tmp_path):
    with (
        serving(tmp_path, workers=1, sessions={"reorder_window": "1s", "idle_timeout": "1h"}) as server,
        closing(sqlite3.connect(tmp_path / "ledger.db")) as other,
    ):
        (worker,) = workers_of(server)
        server.send(harmless())
        other.execute("BEGIN IMMEDIATE")
        time.sleep(2)  # It has evaluated the session, and waits to write.
        if sys.platform == "linux":
            worker.suspend()
        server.kill()
        assert eventually(lambda: has_ended(worker), 5)


def test_what_stops_a_start_is_said_in_one_line(tmp_path, sink):
    def refusal(server):
        assert server.start(wait=False).process.wait(60) == 1
        (line,) = server.log.read_text().splitlines()
        return line

    with serving(tmp_path / "first"):
        second = Server(tmp_path / "second", sink, storage={"url": f"sqlite:///{tmp_path}/first/ledger.db"})
        assert "another otlp-detector" in refusal(second)
    taken = Server(tmp_path / "taken", sink)
    with socket.create_server(("127.0.0.1", int(taken.endpoint.rpartition(":")[2]))):
        assert taken.endpoint in refusal(taken)
    assert "tokenizer.json" in refusal(Server(tmp_path / "model", sink, model={"folder": str(tmp_path)}))
    unwritable = f"sqlite:///{tmp_path}/first/config.yaml/ledger.db"
    assert "config.yaml" in refusal(Server(tmp_path / "folder", sink, storage={"url": unwritable}))


@pytest.mark.parametrize("limit", ["open_sessions", "items_per_second"])
def test_a_tenant_past_a_limit_is_refused_for_retry(tmp_path, limit):
    with serving(tmp_path, limits={limit: 1}, workers=1, sessions={"idle_timeout": "1h"}) as server:
        refused = eventually(lambda: refusal_of(server, harmless()))
    assert (refused.code(), limit in refused.details()) == (grpc.StatusCode.UNAVAILABLE, True)
