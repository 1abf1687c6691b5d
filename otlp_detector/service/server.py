"""The running service: receivers, workers and exporters around one ledger."""

import time
from contextlib import ExitStack, closing, suppress

from filelock import FileLock, Timeout

from otlp_detector.config.model import Config
from otlp_detector.config.transport import HealthCheck
from otlp_detector.errors import DetectorError, UnavailableError
from otlp_detector.model.stats import BatchStats
from otlp_detector.pipeline.transport_stages import TransportStages
from otlp_detector.receiver.server import listening
from otlp_detector.service.destinations import CONSOLE, destinations
from otlp_detector.service.ingest_queue import IngestQueue
from otlp_detector.service.maintenance import Maintenance
from otlp_detector.service.outbox_exporter import OutboxExporter
from otlp_detector.service.worker_pool import WorkerPool
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger, ledger_url
from otlp_detector.storage.keyring import Keyring
from otlp_detector.telemetry.metrics import Metrics

_FLUSH_SECONDS = 5.0


class Runtime:
    """The pipeline, workers and exporters of one configuration. Making one checks it, and starts nothing."""

    def __init__(self, config: Config, ledger: Ledger, keyring: Keyring, metrics: Metrics) -> None:
        self._config, self._metrics, self._connections = config, metrics, ExitStack()
        self._destinations = destinations(config, self._connections)
        self.pipeline = TransportStages(config.processors.agent_drift, ledger, keyring)
        self.pipeline.documents.load_files(time.time_ns(), strict=True)

    def start(self) -> None:
        names = list(self._destinations)
        if CONSOLE not in names:
            with suppress(UnavailableError), self.pipeline.ledger.transaction() as connection:
                outbox.readdress(connection, names)
        self._exporters = [OutboxExporter(self.pipeline, *each, self._metrics) for each in self._destinations.items()]
        self.workers = WorkerPool(self._config, names, self._report)

    def stop(self, *, drain: bool) -> None:
        self.workers.stop(drain=drain)
        for exporter in self._exporters:
            exporter.stop(_FLUSH_SECONDS)

    def close(self, *, drain: bool) -> None:
        self.stop(drain=drain)
        self._connections.close()

    def _report(self, stats: BatchStats) -> None:
        for exporter in self._exporters if stats.records else ():
            exporter.wake.set()
        for (name, labels), value in (*stats.counts.items(), *stats.gauges.items()):
            self._metrics.count(name, value, **dict(labels))
        if stats.seconds:
            self._metrics.observe("evaluation_seconds", stats.seconds)


class Service:
    """All of `serve`. It starts on entering a `with` block, and drains on leaving it."""

    def __init__(self, config: Config) -> None:
        self._config, self._stack = config, ExitStack()
        self.serving = False
        self.endpoints: dict[str, str] = {}

    def __enter__(self) -> "Service":
        config, settings = self._config, self._config.processors.agent_drift
        with ExitStack() as stack:  # The parts stop in the reverse of this order.
            ledger = self._ledger = Ledger(ledger_url(settings.storage))
            _lock_sqlite_file(ledger, stack)
            stack.callback(ledger.close)
            self._keyring = Keyring.load(settings.keys)
            ledger.prepare(self._keyring)
            ledger.limit_waiting()
            self._metrics = stack.enter_context(closing(Metrics(config)))
            for check in config.extensions.of(HealthCheck).values():
                from otlp_detector.telemetry.web_server import serve_health  # noqa: PLC0415 (large, and optional)

                stack.enter_context(closing(serve_health(check, self.ready)))
            self._runtime = Runtime(config, ledger, self._keyring, self._metrics)
            self._runtime.start()
            stack.callback(lambda: self._runtime.close(drain=True))
            self._runtime.workers.wait_until_started()
            self._queue = IngestQueue(self._runtime.pipeline, self._metrics)
            self._queue.measure()
            self.endpoints = stack.enter_context(listening(config, self._queue.accept, self._metrics, self.ready))
            self._maintenance = Maintenance(self._queue, self._metrics)
            stack.callback(self._maintenance.stop, _FLUSH_SECONDS)
            self.serving, self._stack = True, stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.serving = False
        self._stack.close()

    def ready(self) -> bool:
        if not self.serving:
            return False
        stores = self._maintenance.ledger_answers and self._maintenance.writer_answers and not self._ledger.overdue
        return stores and self._runtime.workers.working

    def reload(self, config: Config) -> None:
        """Use another configuration. After a `DetectorError` or an `OSError`, the old one is in use if `serving`."""
        if _needs_restart(self._config, config):
            self._restart(config)
            return
        old, new = self._runtime, Runtime(config, self._ledger, self._keyring, self._metrics)
        old.stop(drain=False)
        try:
            new.start()
            new.workers.wait_until_started()
        except DetectorError:
            new.close(drain=False)
            old.start()
            raise
        self._config, self._runtime, self._queue.pipeline = config, new, new.pipeline
        old.close(drain=False)

    def _restart(self, config: Config) -> None:
        """Senders retry while the listeners are closed."""
        old = self._config
        if not self._maintenance.ledger_answers and _storage(old) == _storage(config):
            raise UnavailableError("the ledger is unavailable")  # Neither configuration could start.
        self.__exit__()
        try:
            self._config = config
            self.__enter__()
        except (DetectorError, OSError):
            self._config = old
            self.__enter__()
            raise


def _needs_restart(old: Config, new: Config) -> bool:
    """Goals, rules, limits and exporters change while the listeners stay open."""
    fixed = [(it.receivers, it.extensions, it.service.telemetry, _storage(it)) for it in (old, new)]
    return fixed[0] != fixed[1]


def _storage(config: Config) -> object:
    return config.processors.agent_drift.storage, config.processors.agent_drift.keys


def _lock_sqlite_file(ledger: Ledger, stack: ExitStack) -> None:
    """SQLite cannot lock one session, so one service has the whole file."""
    try:
        if ledger.file:
            stack.enter_context(FileLock(f"{ledger.file.resolve()}.lock", timeout=0, thread_local=False))
    except Timeout:
        message = f"another otlp-detector is using {ledger.file}; stop it, or use PostgreSQL to run several"
        raise DetectorError(message) from None
