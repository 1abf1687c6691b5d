"""Runs each worker in a process of its own, so that ingest never waits for the model, and shares out the sessions."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Pipe, wait

from otlp_detector.config.model import Config
from otlp_detector.errors import DetectorError
from otlp_detector.model.stats import BatchStats, Shard
from otlp_detector.service import worker_process
from otlp_detector.service.cores import Demand

_RESTART_SECONDS = 1.0
_log = logging.getLogger(__name__)


class WorkerHandle:
    """The service's end of one worker. `shift` is the other end, and describes what they say."""

    def __init__(self, config: Config, exporters: Sequence[str]) -> None:
        self.pipe, theirs = Pipe()
        # Not `multiprocessing`, which would add a process of its own, and import the command line into each worker.
        command = [sys.executable, "-P", "-m", worker_process.__name__, str(theirs.fileno())]
        environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        with theirs:
            self.process = subprocess.Popen(command, env=environment, pass_fds=[theirs.fileno()])
        self.ready, self.fault = False, ""
        self.shard: Shard | None = None
        self.tell((config, exporters))

    def tell(self, order: object) -> None:
        with suppress(OSError):  # It has ended, which will be heard.
            self.pipe.send(order)


class WorkerPool(threading.Thread):
    """Keeps as many workers as are in demand. When one comes, goes or dies, the sessions are dealt out again."""

    def __init__(
        self, config: Config, exporters: Sequence[str], demand: Demand, report: Callable[[BatchStats], None]
    ) -> None:
        super().__init__(name="crew", daemon=True)
        self._config, self._exporters, self._demand, self._report = config, exporters, demand, report
        self._hands: list[WorkerHandle] = []
        self._stopped, self._stop_signal = Pipe()
        self._hire_at = 0.0

    @property
    def working(self) -> bool:
        ready = self._ready()
        return self.is_alive() and bool(ready) and not any(hand.fault for hand in ready)

    def __enter__(self) -> "WorkerPool":
        self._hire()
        for hand in self._hands:
            try:
                fault = hand.pipe.recv()
            except (EOFError, OSError):
                fault = "a worker process ended while starting"
            if fault:
                self._dismiss(self._hands)
                raise DetectorError(fault)
            hand.ready = True
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_signal.close()
        self.join(worker_process.DRAIN_SECONDS + 2)
        for hand in list(self._hands):
            hand.process.kill()

    def run(self) -> None:
        heard: Sequence[object] = []
        while self._stopped not in heard:
            wanted = self._demand.review(time.monotonic())
            if time.monotonic() >= self._hire_at:
                try:
                    self._hire()
                except OSError as error:  # Such as a limit on processes. Those that there are go on.
                    self._hire_at = time.monotonic() + _RESTART_SECONDS
                    _log.error("A worker cannot start: %s", error)
            self._deal(wanted)
            heard = wait([self._stopped, *(hand.pipe for hand in self._hands)], _RESTART_SECONDS)
            for hand in [hand for hand in self._hands if hand.pipe in heard]:
                self._hear(hand)
        self._drain()

    def _ready(self) -> list[WorkerHandle]:
        return [hand for hand in list(self._hands) if hand.ready]

    def _hire(self) -> None:
        while len(self._hands) < self._demand.wanted:
            self._hands.append(WorkerHandle(self._config, self._exporters))

    def _dismiss(self, hands: list[WorkerHandle]) -> None:
        for hand in list(hands):
            self._hands.remove(hand)
            hand.process.kill()
            hand.process.wait()
            hand.pipe.close()

    def _deal(self, most: int) -> None:
        """On SQLite nothing else keeps two workers from one session, so all pause before any gets its new share."""
        ready = self._ready()
        if len(ready) <= most and all(hand.shard == Shard(n, len(ready)) for n, hand in enumerate(ready)):
            return
        busy = [hand for hand in ready if hand.shard]
        for hand in busy:
            hand.tell(worker_process.PAUSE)
        for hand in busy:
            while hand.shard:
                self._hear(hand)
        self._dismiss(self._ready()[most:])
        for number, hand in enumerate(ready := self._ready()):
            hand.shard = Shard(number, len(ready))
            hand.tell(hand.shard)

    def _hear(self, hand: WorkerHandle) -> None:
        try:
            news = hand.pipe.recv()
        except (EOFError, OSError):
            self._lose(hand)
            return
        if isinstance(news, BatchStats):
            self._demand.note(news)
            self._report(news)
        elif news is None:
            if not hand.ready:
                _log.info("A new worker is ready, which makes %d.", len(self._ready()) + 1)
            hand.ready, hand.shard, hand.fault = True, None, ""
        else:
            hand.fault = news
            if news:
                _log.error("%s: %s", "Sessions wait to be judged" if hand.ready else "A worker cannot start", news)

    def _lose(self, hand: WorkerHandle) -> None:
        hand.shard, self._hire_at = None, time.monotonic() + _RESTART_SECONDS
        status = hand.process.wait()
        self._dismiss([hand])
        if not self._stop_signal.closed:
            _log.error("A worker ended with status %s and will be replaced.", status)

    def _drain(self) -> None:
        """One worker does it, as a trace may move to the share of another that has already finished."""
        self._deal(1)
        for hand in self._ready():
            hand.tell(worker_process.DRAIN)
            while hand.shard:
                self._hear(hand)
        self._dismiss(self._hands)
