import threading

from sqlalchemy import select

from otlp_detector.config.model import Config
from otlp_detector.model.time import LAST_TIME
from otlp_detector.service import maintenance
from otlp_detector.service.ingest_queue import IngestQueue
from otlp_detector.storage.database import insert, remove
from otlp_detector.storage.tables import chunks, shared_parts
from otlp_detector.telemetry.metrics import Metrics
from tests.support.harness import Bench, eventually


def test_a_stalled_writer_is_noticed_and_so_is_its_return(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(maintenance, "WRITER_STALL_SECONDS", 0.1)
    metrics, release = Metrics(Config()), threading.Event()
    queue = IngestQueue(Bench(f"sqlite:///{tmp_path}/ledger.db").pipeline, metrics)
    queue.writer.submit(release.wait)
    running = maintenance.Maintenance(queue, metrics)
    try:
        eventually(lambda: not running.writer_answers)
        assert "No request has been stored" in caplog.text
        release.set()
        eventually(lambda: running.writer_answers)
    finally:
        release.set()
        running.stop(10)


def test_expired_histories_of_many_tenants_are_deleted(bench):
    run, metrics = bench(), Metrics(Config())

    def stored():
        with run.ledger.transaction() as connection:
            return connection.scalars(select(shared_parts.c.id)).all()

    rows = [(id * 256 + row, id * 256, id, f"tenant {id % 7}", 0, b"sealed") for id in range(150) for row in (0, 255)]
    with run.ledger.transaction() as connection:
        insert(connection, shared_parts, [*rows, (150 * 256, 150 * 256, 150, "tenant 0", LAST_TIME, b"sealed")])
    running = maintenance.Maintenance(IngestQueue(run.pipeline, metrics), metrics)
    try:
        eventually(lambda: stored() == [150 * 256])
    finally:
        running.stop(10)


def test_no_file_keeps_a_copy_of_deleted_text(tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "JOURNAL_SECONDS", 0)
    run, metrics, text = Bench(f"sqlite:///{tmp_path}/ledger.db"), Metrics(Config()), b"sealed words"

    def is_stored():
        return any(text in file.read_bytes() for file in tmp_path.glob("ledger.db*"))

    with run.ledger.transaction() as connection:
        insert(connection, chunks, [(1, 0, text * 5000)])
    with run.ledger.transaction() as connection:
        remove(connection, chunks.c.session, [1])
    assert is_stored()
    running = maintenance.Maintenance(IngestQueue(run.pipeline, metrics), metrics)
    try:
        eventually(lambda: not is_stored())
    finally:
        running.stop(10)
