"""Runs each worker in a process of its own, so that ingest never waits for the model, and restarts one that dies."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection

from otlp_detector.config.model import Config
from otlp_detector.errors import DetectorError, UnavailableError
from otlp_detector.pipeline import nanoseconds
from otlp_detector.pipeline.heap import collect_garbage_rarely, return_freed_memory
from otlp_detector.pipeline.tally import Shard, Tally

DRAIN_SECONDS = 15.0
_TIDY_SECONDS = 5.0
_SHORTEST_NAP, _LONGEST_NAP = 0.02, 0.5
_log = logging.getLogger(__name__)


class Supervisor(threading.Thread):
    """The service's end of one worker."""

    def __init__(self, config: Config, exporters: Sequence[str], shard: Shard, report: Callable[[Tally], None]) -> None:
        super().__init__(name=f"worker {shard.number}", daemon=True)
        self._arguments, self._report = (config, exporters, shard), report
        self._stopping = False
        self.working = self.stuck = False
        self._spawn()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, *self._arguments), daemon=True)
        self._process.start()
        theirs.close()

    def wait_until_ready(self) -> None:
        try:
            fault = self._pipe.recv()
        except EOFError:
            fault = "a worker process ended while starting"
        if fault:
            raise DetectorError(fault)
        self.working = True

    def run(self) -> None:
        while True:
            try:
                if not self.working:
                    self._spawn()
                    self.wait_until_ready()
                    _log.info("The worker was restarted and is working.")
                self._hear(self._pipe.recv())
            except (EOFError, OSError, DetectorError) as error:
                self.working = self.stuck = False
                self._process.join()
                if self._stopping:
                    return
                _log.error("A worker ended with status %s and will be restarted. %s", self._process.exitcode, error)
                time.sleep(1)

    def _hear(self, news: Tally | str) -> None:
        """A worker sends a tally for each batch, or else what stops it, or nothing when that has passed."""
        if isinstance(news, Tally):
            self._report(news)
        elif news:
            _log.error("Sessions wait to be judged: %s", news)
        self.stuck = isinstance(news, str) and bool(news)

    def drain(self) -> None:
        self._stopping = True
        if self.working:
            self._pipe.send(None)

    def stop(self) -> None:
        if self.is_alive():
            self.join(DRAIN_SECONDS + 2)
        self._process.kill()


def _work(service: Connection, config: Config, exporters: Sequence[str], shard: Shard) -> None:
    """The worker's process. It ends when the service tells it to, or is gone."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # These reach the whole group, and the service decides.
        signal.signal(stop, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from otlp_detector.ledger.database import Ledger, ledger_url
    from otlp_detector.pipeline.worker import Worker
    from otlp_detector.telemetry.logs import configure_logging
    from otlp_detector.trust.keyring import Keyring

    configure_logging(config)
    settings = config.processors.agent_drift
    try:
        worker = Worker(settings, Ledger(ledger_url(settings.storage)), Keyring.load(settings.keys), exporters, shard)
        worker.models.transformer.embed("It takes half a second to load, which no alert should wait for.")
    except (DetectorError, OSError) as error:
        service.send(str(error))
        return
    collect_garbage_rarely()
    window = settings.sessions.reorder_window
    try:
        service.send(None)
        nap, stuck, tidied = 0.0, False, 0.0
        while not service.poll(nap):
            try:
                if tally := worker.run(time.time_ns()):
                    service.send(tally)
                due = worker.next_due()
            except UnavailableError as error:  # The batch is still in the inbox.
                if not stuck:
                    service.send(str(error))
                nap, stuck = _LONGEST_NAP, True
                continue
            if stuck:
                service.send("")
                stuck = False
            if time.monotonic() > tidied + _TIDY_SECONDS:
                tidied = time.monotonic()
                return_freed_memory()
            wait = min(window, _LONGEST_NAP, _LONGEST_NAP if due is None else (due - time.time_ns()) / 1e9)
            nap = 0.0 if tally and tally.full else max(wait, _SHORTEST_NAP)
        service.recv()
        end, deadline = time.time_ns() + nanoseconds(min(window, 60)), time.monotonic() + DRAIN_SECONDS
        while time.monotonic() < deadline and (tally := worker.run(end)):
            service.send(tally)
    except (EOFError, ConnectionError, UnavailableError):
        pass
