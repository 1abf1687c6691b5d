"""How many workers there are, and that replacing one changes no verdict."""

import multiprocessing
import os
import random
import sys
import time
from collections import Counter

import pytest

from otlp_detector.config.model import AgentDrift, Config
from otlp_detector.service.worker_pool import WorkerPool, worker_count
from otlp_detector.storage.keyring import Keyring
from tests.support.harness import Bench, Server, Sink, eventually
from tests.support.service import unruly_traffic, verdicts
from tests.support.traffic import MAILBOX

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


def test_a_worker_loads_no_server_library_and_no_transformer(tmp_path):
    script = tmp_path / "otlp-detector"  # As installed, and unlike `python -m`, which `multiprocessing` never repeats.
    script.write_text("from otlp_detector.cli import main\nif __name__ == '__main__': main()")
    server = Server(tmp_path, Sink(), workers=1)
    server.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    server.start(command=[sys.executable, str(script)]).kill()
    imports = Counter(line.rpartition("| ")[2].strip() for line in server.log.read_text().splitlines())
    assert imports["otlp_detector.rules.catalogue"] == 2
    assert [imports[name] for name in ("typer", "grpc", "aiohttp", "onnxruntime")] == [1, 1, 1, 0]


def test_workers_that_die_evaluate_every_span_once(tmp_path):
    settings = {
        "goals": [MAILBOX],
        "workers": 3,
        "sessions": {"reorder_window": "20ms", "idle_timeout": "500ms"},
        "storage": {"url": f"sqlite:///{tmp_path}/ledger.db"},
    }
    bench = Bench(settings["storage"]["url"], **settings)
    bench.restart(Keyring(Keyring.load(bench.settings.keys).current, (bench.keyring.current,)), **settings)
    batches, expected = unruly_traffic(random.Random(3), 45)

    def send(share):
        for batch in share:
            bench.now = time.time_ns()
            bench.send(batch)
            time.sleep(0.1)

    with WorkerPool(Config(processors={"agent_drift": settings}), ["test"], lambda stats: None) as pool:
        send(batches[0::2])
        multiprocessing.active_children()[0].kill()
        send(batches[1::2])
        eventually(lambda: verdicts(bench.export()) == verdicts(expected) and pool.working)
    assert not multiprocessing.active_children()
    records = bench.records
    positions = [(r.attributes["aidefend.session.id"], r.attributes["aidefend.ledger.position"]) for r in records]
    assert len(positions) == len(set(positions))
