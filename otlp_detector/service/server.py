"""The running service: receivers, workers and exporters around one ledger."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from filelock import FileLock, Timeout

from otlp_detector.config.model import Config
from otlp_detector.config.transport import HealthCheck
from otlp_detector.errors import DetectorError, UnavailableError
from otlp_detector.exporter.senders import senders
from otlp_detector.model.stats import BatchStats
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline import retention
from otlp_detector.pipeline.export import Send
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.receiver.server import listening
from otlp_detector.records.console import print_records
from otlp_detector.records.otlp import to_request
from otlp_detector.service.heap import Heap
from otlp_detector.service.ingest_queue import IngestQueue
from otlp_detector.service.outbox_exporter import OutboxExporter
from otlp_detector.service.worker_pool import WorkerPool
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger, ledger_url
from otlp_detector.storage.keyring import Keyring
from otlp_detector.telemetry.metrics import Metrics
from otlp_detector.telemetry.web_server import serve_health

MAX_HOLD_SECONDS = 60.0
_FLUSH_SECONDS = 5.0
_MEASURING_SHARE, MAX_MEASURE_INTERVAL = 0.005, 5.0
_log = logging.getLogger(__name__)


class Service:
    """All of `serve`. It starts on entering a `with` block, and drains on leaving it."""

    def __init__(self, config: Config) -> None:
        self._config, self._settings = config, config.processors.agent_drift
        self._ledger = Ledger(ledger_url(self._settings.storage))
        self._stopping = threading.Event()
        self._ledger_answers = True
        self.endpoints: dict[str, str] = {}

    def __enter__(self) -> "Service":
        config, settings, ledger = self._config, self._settings, self._ledger
        with ExitStack() as stack:  # Stages stop in the reverse of this order.
            _lock_sqlite_file(ledger, stack)
            stack.callback(ledger.close)
            keyring = Keyring.load(settings.keys)
            ledger.prepare(keyring)
            self._metrics = stack.enter_context(closing(Metrics(config)))
            for check in config.extensions.of(HealthCheck).values():
                stack.enter_context(closing(serve_health(check, self.ready)))
            destinations = _destinations(config, ledger, stack)
            pipeline = self._pipeline = Pipeline(settings, ledger, keyring, list(destinations))
            pipeline.documents.load_files(time.time_ns(), strict=True)
            self._exporters = [OutboxExporter(pipeline, *each, self._metrics) for each in destinations.items()]
            for exporter in self._exporters:
                stack.callback(exporter.stop, _FLUSH_SECONDS)
            self._workers = stack.enter_context(WorkerPool(config, list(destinations), self._report))
            self._queue = IngestQueue(pipeline, self._metrics)
            self._queue.measure()
            self.endpoints = stack.enter_context(listening(config, self._queue.accept, self._metrics, self.ready))
            maintenance = threading.Thread(target=self._maintain, name="maintenance", daemon=True)
            maintenance.start()
            stack.callback(maintenance.join, _FLUSH_SECONDS)
            stack.callback(self._stopping.set)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def ready(self) -> bool:
        serving = bool(self.endpoints) and not self._stopping.is_set()
        return serving and self._ledger_answers and self._workers.working

    def _report(self, stats: BatchStats) -> None:
        for exporter in self._exporters if stats.records else ():
            exporter.wake.set()
        for (name, labels), value in (*stats.counts.items(), *stats.gauges.items()):
            self._metrics.count(name, value, **dict(labels))
        self._metrics.observe("evaluation_seconds", stats.seconds)

    def _maintain(self) -> None:
        sessions, trust = self._settings.sessions, self._settings.trust
        hold_seconds = min(sessions.idle_timeout / 2, MAX_HOLD_SECONDS)
        heap = Heap(max_cpu_seconds=0.2)  # A refusal's traceback holds its whole request in a cycle.
        write, reload_at, measure_at = self._queue.writer.submit, 0.0, 0.0
        while not self._stopping.wait(min(max(hold_seconds / 2, 0.05), 1.0)):
            heap.tidy()
            try:
                if trust.keys and reload_at <= time.monotonic():
                    reload_at = time.monotonic() + trust.reload_interval
                    write(self._pipeline.documents.load_files, time.time_ns(), strict=False).result()
                if measure_at <= time.monotonic():
                    measure_at = self._measure()
                before = time.time_ns() - nanoseconds(hold_seconds)
                while write(self._pipeline.route_held_spans, before).result() and not self._stopping.is_set():
                    pass
                with self._ledger.transaction() as connection:
                    retention.expire_links(connection, before - nanoseconds(sessions.ttl))
            except UnavailableError as error:
                if self._ledger_answers:
                    _log.error("%s; senders are asked to retry.", error)
                self._ledger_answers = False
            except Exception as error:  # Without this thread, limits would never be measured again.
                _log.error("Maintenance failed with %s, and will be tried again.", type(error).__name__)
            else:
                if not self._ledger_answers:
                    _log.info("The ledger answers again.")
                self._ledger_answers = True

    def _measure(self) -> float:
        """Returns when to do it again. It reads the whole backlog, so a large one is measured less often."""
        began = time.monotonic()
        self._queue.measure()
        with self._ledger.transaction() as connection:
            self._metrics.gauge("outbox_depth", outbox.depth(connection))
        return began + min((time.monotonic() - began) / _MEASURING_SHARE, MAX_MEASURE_INTERVAL)


def _destinations(config: Config, ledger: Ledger, stack: ExitStack) -> dict[str, Send]:
    """How to send records, by exporter name. With no exporter, they go to standard output."""
    configured = {sender.name: _as_otlp(stack.enter_context(closing(sender)).send) for sender in senders(config)}
    if configured:
        with ledger.transaction() as connection:
            outbox.readdress(connection, list(configured))
    return configured or {"console": print_records}


def _as_otlp(send: Callable[[bytes], int]) -> Send:
    return lambda records: send(to_request(records).SerializeToString())


def _lock_sqlite_file(ledger: Ledger, stack: ExitStack) -> None:
    """SQLite cannot lock one session, so one service has the whole file."""
    try:
        if ledger.file:
            stack.enter_context(FileLock(f"{ledger.file.resolve()}.lock", timeout=0, thread_local=False))
    except Timeout:
        message = f"another otlp-detector is using {ledger.file}; stop it, or use PostgreSQL to run several"
        raise DetectorError(message) from None
