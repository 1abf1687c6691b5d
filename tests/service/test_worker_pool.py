"""How many workers there are, and that their coming and going changes no verdict."""

import os
import random
import time

import psutil
import pytest

from otlp_detector.config.model import AgentDrift, Config
from otlp_detector.model.stats import BatchStats
from otlp_detector.service.cores import Demand, workers_allowed
from otlp_detector.service.worker_pool import WorkerPool
from otlp_detector.storage import outbox
from otlp_detector.storage.keyring import Keyring
from tests.service.test_service import unruly_traffic, verdicts
from tests.support.harness import Bench, Records, eventually
from tests.support.traffic import MAILBOX

MIB = 2**20


@pytest.mark.parametrize(
    ("cores", "files", "allowed"),
    [
        (1, {}, (1, 1)),
        (2, {}, (2, 2)),
        (64, {"cpu.max": "max 100000", "memory.max": "max"}, (2, 4)),
        (64, {"cpu.max": "50000 100000"}, (1, 1)),
        (64, {"cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000"}, (2, 3)),
        (64, {"memory.max": 256 * MIB}, (1, 1)),
        (64, {"memory.max": 640 * MIB}, (2, 2)),
        (64, {"memory/memory.limit_in_bytes": 900 * MIB}, (2, 3)),
    ],
)
def test_the_containers_cores_and_memory_bound_the_workers(tmp_path, monkeypatch, cores, files, allowed):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"{content}\n")
    assert workers_allowed(AgentDrift(), tmp_path) == allowed
    assert workers_allowed(AgentDrift(workers=6), tmp_path) == (6, 6)


def test_further_workers_come_with_a_backlog_and_go_when_it_is_long_past():
    demand, clock = Demand(2, 4), iter(range(3, 1000, 3))

    def after(periods, busy_workers, backlog=False):
        for _ in range(periods):
            demand.note(BatchStats({}, 0, 3 * busy_workers, full=backlog))
            wanted = demand.review(next(clock))
        return wanted

    assert after(20, 1.5) == 2
    assert [after(1, workers, backlog=True) for workers in (2, 3, 4)] == [3, 4, 4]
    assert after(20, 2) == 4
    assert after(5, 0) == 4
    assert after(5, 0) == 2


def test_workers_that_come_go_and_die_judge_every_span_once(tmp_path):
    settings = {
        "goals": [MAILBOX],
        "sessions": {"reorder_window": "20ms", "idle_timeout": "500ms"},
        "storage": {"url": f"sqlite:///{tmp_path}/ledger.db"},
    }
    bench, records = Bench(settings["storage"]["url"], **settings), Records()
    bench.restart(Keyring(Keyring.load(bench.settings.keys).current, (bench.keyring.current,)), **settings)
    batches, expected = unruly_traffic(random.Random(3), 45)
    others, demand = set(psutil.Process().children()), Demand(1, 1)
    demand.review = lambda now: demand.wanted

    def workers():
        return [child for child in psutil.Process().children() if child not in others]

    def send(share):
        for batch in share:
            bench.now = time.time_ns()
            bench.send(batch)
            time.sleep(0.1)

    def exported():
        with bench.ledger.transaction() as connection:
            while batch := outbox.take(connection, "test"):
                outbox.delivered(connection, batch)
                records.extend(signed.record() for signed in batch.records)
        return verdicts(records)

    with WorkerPool(Config(processors={"agent_drift": settings}), ["test"], demand, lambda tally: None) as crew:
        demand.wanted = 3
        send(batches[0::3])
        eventually(lambda: len(crew._ready()) == 3)
        workers()[0].kill()
        send(batches[1::3])
        demand.wanted = 1
        send(batches[2::3])
        eventually(lambda: exported() == verdicts(expected) and len(workers()) == 1)
        assert crew.working
    assert not workers()
    positions = [(r.attributes["aidefend.session.id"], r.attributes["aidefend.ledger.position"]) for r in records]
    assert len(positions) == len(set(positions))
