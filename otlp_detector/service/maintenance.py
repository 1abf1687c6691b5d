"""The service's periodic work: measures load, reloads signed files, routes held spans and deletes expired rows."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial

from otlp_detector.correlation import shared_parts
from otlp_detector.errors import DamagedError, UnavailableError
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline import retention
from otlp_detector.service.heap import Heap
from otlp_detector.service.ingest_queue import IngestQueue
from otlp_detector.storage import outbox
from otlp_detector.telemetry.logs import RateLimitedLog
from otlp_detector.telemetry.metrics import Metrics

MAX_HOLD_SECONDS, MAX_MEASURE_INTERVAL = 60.0, 5.0
WRITER_STALL_SECONDS, JOURNAL_SECONDS = 60.0, 60.0
_MEASURING_SHARE = 0.005  # Measuring reads the whole backlog, so a large one is measured less often.
_log = logging.getLogger(__name__)


class Maintenance(threading.Thread):
    """Runs until `stop`. It writes to the ledger in every round, and so also learns whether that is available."""

    def __init__(self, queue: IngestQueue, metrics: Metrics) -> None:
        super().__init__(name="maintenance", daemon=True)
        self._queue, self._metrics, self._warnings = queue, metrics, RateLimitedLog(_log)
        self.ledger_answers = True
        self.writer_answers = True
        self._stopping, self._reload_at, self._measure_at = threading.Event(), 0.0, 0.0
        self._journal_emptied = time.monotonic()
        self.start()

    def stop(self, timeout: float) -> None:
        self._stopping.set()
        self.join(timeout)

    @property
    def _hold_seconds(self) -> float:
        return min(self._queue.pipeline.settings.sessions.idle_timeout / 2, MAX_HOLD_SECONDS)

    def run(self) -> None:
        heap = Heap(max_cpu_seconds=0.2)  # A refusal's traceback holds its whole request in a cycle.
        while not self._stopping.wait(min(max(self._hold_seconds / 2, 0.05), 1.0)):
            heap.tidy()
            try:
                self._run_jobs()
            except UnavailableError as error:
                if self.ledger_answers:
                    _log.error("%s; senders are asked to retry.", error)
                self.ledger_answers = False
            else:
                if not self.ledger_answers:
                    _log.info("The ledger answers again.")
                self.ledger_answers = True

    def _run_jobs(self) -> None:
        for job in (self._delete_expired, self._reload_documents, self._measure, self._route_held_spans):
            try:
                job()
            except Exception as error:  # One job that fails must not stop the others.
                if isinstance(error, UnavailableError) and not isinstance(error, DamagedError):
                    raise
                self._warnings.warn(job.__name__.lstrip("_"), "Maintenance failed, and will be tried again.", error)

    def _delete_expired(self) -> None:
        pipeline, now = self._queue.pipeline, time.time_ns()
        with pipeline.ledger.transaction() as connection:
            retention.delete_expired(connection, now, nanoseconds(pipeline.settings.sessions.ttl + self._hold_seconds))
        shared_parts.delete_expired(pipeline.ledger, now)
        if time.monotonic() > self._journal_emptied + JOURNAL_SECONDS:
            self._journal_emptied = time.monotonic()
            pipeline.ledger.empty_journal()

    def _reload_documents(self) -> None:
        pipeline = self._queue.pipeline
        if pipeline.settings.trust.keys and self._reload_at <= time.monotonic():
            self._reload_at = time.monotonic() + pipeline.settings.trust.reload_interval
            self._in_writer(partial(pipeline.documents.load_files, time.time_ns(), strict=False))

    def _measure(self) -> None:
        if self._measure_at <= (began := time.monotonic()):
            self._queue.measure()
            with self._queue.pipeline.ledger.transaction() as connection:
                waiting, refused = outbox.depths(connection)
            self._metrics.gauge("outbox_depth", waiting)
            self._metrics.gauge("undelivered_records", refused)
            self._measure_at = began + min((time.monotonic() - began) / _MEASURING_SHARE, MAX_MEASURE_INTERVAL)

    def _route_held_spans(self) -> None:
        before, route = time.time_ns() - nanoseconds(self._hold_seconds), self._queue.pipeline.route_held_spans
        while self._in_writer(partial(route, before)) and not self._stopping.is_set():
            pass

    def _in_writer(self, job: Callable[[], object]) -> object:
        """Requests wait for the same thread, so this also notices when one has stalled it."""
        result = self._queue.writer.submit(job)
        if not wait([result], WRITER_STALL_SECONDS).done:
            _log.error(
                "No request has been stored for %.0f s; restart the service if this lasts.", WRITER_STALL_SECONDS
            )
            self.writer_answers = False
            wait([result])
            self.writer_answers = True
        return result.result()
