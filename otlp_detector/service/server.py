"""The running service: receivers, workers and couriers around one ledger."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from otlp_detector.config.model import Config
from otlp_detector.errors import DetectorError, UnavailableError
from otlp_detector.exporter.senders import senders
from otlp_detector.model.stats import BatchStats
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline import retention
from otlp_detector.pipeline.export import OutboxExporter, Sender
from otlp_detector.pipeline.ingest import Ingester
from otlp_detector.receiver.server import Receivers
from otlp_detector.records.console import Console
from otlp_detector.service.cores import Demand, workers_allowed
from otlp_detector.service.heap import Heap
from otlp_detector.service.ingest_queue import IngestQueue
from otlp_detector.service.worker_pool import WorkerPool
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger, ledger_url
from otlp_detector.storage.keyring import Keyring
from otlp_detector.telemetry.health import Health
from otlp_detector.telemetry.metrics import Metrics

_LONGEST_PASSED_WAIT = 60.0
_FLUSH_SECONDS = 5.0
_MEASURING_SHARE, _STALEST_MEASURE = 0.005, 5.0
_log = logging.getLogger(__name__)


class Service:
    """Starts on entering a `with` block, and drains on leaving it."""

    def __init__(self, config: Config) -> None:
        self._config, self._settings = config, config.processors.agent_drift
        self._ledger = Ledger(ledger_url(self._settings.storage))
        self._stopping = threading.Event()
        self._ledger_answers = True
        self._couriers: list[OutboxExporter] = []
        self.endpoints: dict[str, str] = {}

    def __enter__(self) -> "Service":
        config, settings, ledger = self._config, self._settings, self._ledger
        with ExitStack() as stack:  # Stages stop in the reverse of this order.
            stack.enter_context(_sole_use(ledger))
            stack.callback(ledger.close)
            keyring = Keyring.load(settings.keys)
            ledger.prepare(keyring)
            self._metrics = Metrics(config)
            stack.callback(self._metrics.close)
            health = Health(config, self.ready)
            health.start()
            stack.callback(health.stop)
            intake = Ingester(settings, ledger, ledger.vault(keyring), time.time_ns())
            exporters, demand = self._start_couriers(stack), Demand(*workers_allowed(settings))
            self._crew = stack.enter_context(WorkerPool(config, exporters, demand, self._report))
            self._inlet = IngestQueue(intake, ledger, settings.limits, self._metrics)
            self._inlet.measure()
            receivers = Receivers(config, self._inlet.accept, metrics=self._metrics, ready=self.ready)
            receivers.start()
            stack.callback(receivers.stop)
            self.endpoints = receivers.endpoints
            housekeeper = threading.Thread(target=self._keep_house, name="housekeeper", daemon=True)
            housekeeper.start()
            stack.callback(housekeeper.join, _FLUSH_SECONDS)
            stack.callback(self._stopping.set)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def ready(self) -> bool:
        serving = bool(self.endpoints) and not self._stopping.is_set()
        return serving and self._ledger_answers and self._crew.working

    def _start_couriers(self, stack: ExitStack) -> list[str]:
        configured: list[Sender] = [*senders(self._config)]
        if configured:
            with self._ledger.transaction() as connection:
                outbox.readdress(connection, [sender.name for sender in configured])
        destinations = configured or [Console()]
        self._couriers = [OutboxExporter(self._ledger, sender, self._metrics) for sender in destinations]
        for courier in self._couriers:
            courier.start()
            stack.callback(courier.stop, _FLUSH_SECONDS)
        return [sender.name for sender in destinations]

    def _report(self, tally: BatchStats) -> None:
        for courier in self._couriers if tally.records else ():
            courier.notify()
        for (name, labels), amount in tally.counts.items():
            self._metrics.count(name, amount, **dict(labels))
        for (name, labels), value in tally.gauges.items():
            self._metrics.gauge(name, value, **dict(labels))
        self._metrics.observe("evaluation_seconds", tally.seconds)

    def _keep_house(self) -> None:
        sessions, trust = self._settings.sessions, self._settings.trust
        passed_wait = min(sessions.idle_timeout / 2, _LONGEST_PASSED_WAIT)
        heap = Heap(patience=0.2)  # A refusal's traceback holds its whole request in a cycle.
        reload_at = measure_at = 0.0
        while not self._stopping.wait(min(max(passed_wait / 2, 0.05), 1.0)):
            heap.tidy()
            try:
                if trust.keys and reload_at <= time.monotonic():
                    reload_at = time.monotonic() + trust.reload_interval
                    self._inlet.load_documents()
                if measure_at <= time.monotonic():
                    measure_at = self._measure()
                before = time.time_ns() - nanoseconds(passed_wait)
                while self._inlet.sweep(before) and not self._stopping.is_set():
                    pass
                with self._ledger.transaction() as connection:
                    retention.expire_links(connection, before - nanoseconds(sessions.ttl))
            except UnavailableError as error:
                if self._ledger_answers:
                    _log.error("%s; senders are asked to retry.", error)
                self._ledger_answers = False
            except Exception as error:  # Without this thread, limits would never be measured again.
                _log.error("Housekeeping failed with %s, and will be tried again.", type(error).__name__)
            else:
                if not self._ledger_answers:
                    _log.info("The ledger answers again.")
                self._ledger_answers = True

    def _measure(self) -> float:
        """Returns when to do it again. It reads the whole backlog, so a large one is measured less often."""
        began = time.monotonic()
        self._inlet.measure()
        with self._ledger.transaction() as connection:
            self._metrics.gauge("outbox_depth", outbox.depth(connection))
        return began + min((time.monotonic() - began) / _MEASURING_SHARE, _STALEST_MEASURE)


@contextmanager
def _sole_use(ledger: Ledger) -> Iterator[None]:
    """SQLite cannot lock one session, so one service has the whole file."""
    with ExitStack() as stack:
        if ledger.file:
            try:
                stack.enter_context(FileLock(f"{ledger.file.resolve()}.lock", timeout=0, thread_local=False))
            except Timeout:
                raise DetectorError(
                    f"another otlp-detector is using {ledger.file}; stop it, or use PostgreSQL to run several"
                ) from None
        yield
