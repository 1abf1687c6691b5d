"""How many workers there are, and that replacing one changes no verdict."""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections import Counter
from contextlib import contextmanager

import pytest

from otlp_detector.config.model import AgentDrift, Config
from otlp_detector.service import worker_pool
from otlp_detector.service.worker_pool import WorkerPool, cache_bytes, worker_count
from otlp_detector.storage.keyring import Keyring
from tests.support.harness import Bench, Server, Sink, eventually
from tests.support.service import chain_position, unruly_traffic, verdicts
from tests.support.traffic import MAILBOX, leaking

MIB = 2**20


@pytest.mark.parametrize(
    ("cores", "files", "allowed"),
    [
        (1, {}, 1),
        (2, {}, 2),
        (64, {"cpu.max": "max 100000", "memory.max": "max"}, 2),
        (64, {"cpu.max": "50000 100000"}, 1),
        (64, {"cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000"}, 2),
        (64, {"memory.max": 256 * MIB}, 1),
        (64, {"memory.max": 640 * MIB}, 2),
        (64, {"memory/memory.limit_in_bytes": 900 * MIB}, 2),
    ],
)
def test_the_containers_cores_and_memory_bound_the_workers(tmp_path, monkeypatch, cores, files, allowed):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"{content}\n")
    assert worker_count(AgentDrift(), tmp_path) == allowed
    assert worker_count(AgentDrift(workers=6), tmp_path) == 6


def test_a_worker_loads_no_server_library_and_the_receiver_no_rule(tmp_path):
    script = tmp_path / "otlp-detector"  # As installed, and unlike `python -m`, which `multiprocessing` never repeats.
    script.write_text("from otlp_detector.cli import main\nif __name__ == '__main__': main()")
    server = Server(tmp_path, Sink(), workers=1)
    server.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    server.start(command=[sys.executable, str(script)]).kill()
    imports = Counter(line.rpartition("| ")[2].strip() for line in server.log.read_text().splitlines())
    assert imports["otlp_detector.service.worker_process"] == 2
    assert [imports[name] for name in ("otlp_detector.rules.catalogue", "otlp_detector.language", "numpy")] == [1, 1, 1]
    assert [imports[name] for name in ("typer", "grpc", "aiohttp", "google.protobuf", "onnxruntime")] == [1, 1, 0, 1, 0]


@contextmanager
def running_pool(settings):
    pool = WorkerPool(Config(processors={"agent_drift": settings}), ["test"], lambda stats: None)
    try:
        pool.wait_until_started()
        yield pool
    finally:
        pool.stop(drain=False)


def live_bench(tmp_path, workers):
    """A bench on the real clock, whose ledger and key a pool can share."""
    url, sessions = f"sqlite:///{tmp_path}/ledger.db", {"reorder_window": "20ms", "idle_timeout": "500ms"}
    settings = {"goals": [MAILBOX], "workers": workers, "sessions": sessions, "storage": {"url": url}}
    bench = Bench(url, **settings)
    bench.restart(Keyring(Keyring.load(bench.settings.keys).current, (bench.keyring.current,)), **settings)
    bench.now = time.time_ns()
    return bench, settings


def test_workers_that_die_evaluate_every_span_once(tmp_path):
    bench, settings = live_bench(tmp_path, workers=2)
    batches, expected = unruly_traffic(random.Random(3), 45)

    def send(share):
        for batch in share:
            bench.now = time.time_ns()
            bench.send(batch)
            time.sleep(0.1)

    with running_pool(settings) as pool:
        send(batches[0::2])
        multiprocessing.active_children()[0].kill()
        send(batches[1::2])
        eventually(lambda: verdicts(bench.export()) == verdicts(expected) and pool.working)
    assert not multiprocessing.active_children()
    records = bench.records
    positions = [chain_position(record) for record in records]
    assert len(positions) == len(set(positions))


FAULTY_TIMELINE = """
import os, sys
if "spawn_main" in str(sys.orig_argv):
    from otlp_detector.timeline import Timeline

    def extend(self, events, extend=Timeline.extend):
        if any(event.span.hex() == "{span}" for event in events):
            open(__file__ + '.stuck', 'w').write(str(os.getpid()))
            {fault}
        extend(self, events)

    Timeline.extend = extend
"""


@pytest.mark.parametrize("fault", ["sum(range(10**15))", "os._exit(139)"], ids=["stall", "crash"])
def test_a_span_that_stalls_or_crashes_a_worker_is_set_aside_and_the_rest_is_checked(tmp_path, monkeypatch, fault):
    hurt = leaking("hurt", chats=False)
    poison = hurt.turn("Thanks.")[0]
    (tmp_path / "sitecustomize.py").write_text(FAULTY_TIMELINE.format(span=poison.span_id.hex(), fault=fault))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    bench, settings = live_bench(tmp_path, workers=1)
    bench.send(hurt, *(leaking(f"other {number}") for number in range(5)))

    def all_are_summarised():
        """The limits are short only while a worker is at the span, so that a slow machine cannot reach them."""
        stuck = tmp_path / "sitecustomize.py.stuck"
        at_span = stuck.exists() and stuck.read_text() in [str(it.pid) for it in multiprocessing.active_children()]
        for limit in ("STALL_SECONDS", "SECOND_STALL_SECONDS"):
            monkeypatch.setattr(worker_pool, limit, 0.5 if at_span else 60)
        return len(bench.export().summaries) == 6

    with running_pool(settings):
        eventually(all_are_summarised, seconds=120)
    errors = [it["gen_ai.conversation.id"] for it in bench.records.summaries if it["aidefend.coverage"] == "ERROR"]
    assert (errors, bench.records.gaps.count("processing_failed")) == (["hurt"], 1)
    assert len(bench.records.of_rule("sensitive_read_to_external_destination")) == 6


def test_a_stopped_worker_is_not_ready_and_is_replaced(tmp_path, monkeypatch):
    bench, settings = live_bench(tmp_path, workers=1)
    with running_pool(settings) as pool:
        (stopped,) = multiprocessing.active_children()
        os.kill(stopped.pid, signal.SIGSTOP)
        bench.send(leaking())
        monkeypatch.setattr(worker_pool, "UNREADY_SECONDS", 0.5)
        eventually(lambda: not pool.working)
        with monkeypatch.context() as impatient:
            impatient.setattr(worker_pool, "STALL_SECONDS", 0.5)
            eventually(lambda: stopped not in multiprocessing.active_children())
        assert eventually(lambda: bench.export().summaries)[0]["aidefend.coverage"] == "PASS"
        eventually(lambda: pool.working)


def test_the_default_cache_fits_the_containers_memory(tmp_path):
    assert cache_bytes(AgentDrift(), tmp_path) == 256 * MIB
    (tmp_path / "memory.max").write_text(f"{500 * MIB}\n")
    assert cache_bytes(AgentDrift(), tmp_path) == 50 * MIB
    assert cache_bytes(AgentDrift(limits={"cache_bytes": 256 * MIB}), tmp_path) == 256 * MIB
