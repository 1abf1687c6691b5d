"""Runs a fixed number of workers, each in its own process and with its own shard, and replaces any that ends."""

import logging
import math
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from pathlib import Path

from otlp_detector.config.model import AgentDrift, Config
from otlp_detector.errors import DetectorError
from otlp_detector.model.stats import BatchStats, Shard
from otlp_detector.service import worker_process

MAX_DEFAULT_WORKERS = 2
_CPU_QUOTAS = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))  # Control groups, versions 2 and 1.
_MEMORY_LIMITS = ("memory.max", "memory/memory.limit_in_bytes")
_PROCESS_BYTES = 192 * 2**20  # The receiving process, or a worker without its cache.
_RESTART_SECONDS, _POLL_SECONDS = 1.0, 0.1
_spawn = multiprocessing.get_context("spawn")
_log = logging.getLogger(__name__)


def worker_count(settings: AgentDrift, control_groups: Path = Path("/sys/fs/cgroup")) -> int:
    """As configured, or else what the container's cores and memory allow."""
    allowed = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for files in _CPU_QUOTAS:
        with suppress(OSError, ValueError):  # There is no such file, or the limit is "max".
            quota, period = map(int, " ".join((control_groups / name).read_text() for name in files).split())
            allowed += [math.ceil(quota / period)] if quota > 0 else []
    for name in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):
            allowed.append(
                (int((control_groups / name).read_text()) - settings.limits.cache_bytes) // _PROCESS_BYTES - 1
            )
    return settings.workers or max(min(*allowed, MAX_DEFAULT_WORKERS), 1)


class WorkerHandle(threading.Thread):
    """Supervises one shard's worker: starts it, passes on its statistics, and starts another when it ends."""

    def __init__(self, config: Config, exporters: Sequence[str], shard: Shard, report: Callable[[BatchStats], None]):
        super().__init__(name=f"worker {shard.number}", daemon=True)
        self._arguments, self._report = (config, exporters, shard), report
        self.error = "a worker process ended while starting"  # Empty while it works.
        self.started = threading.Event()  # The first process is ready, or has failed.
        self._stopping, self._command = threading.Event(), worker_process.STOP

    def stop(self, command: str) -> None:
        self._command = command
        self._stopping.set()
        self.join()

    def run(self) -> None:
        while True:
            try:
                cause = f"it ended with status {self._run_process()}"
            except OSError as error:  # Such as a limit on processes.
                cause = self.error = f"a worker process cannot start: {error}"
            self.error = self.error or cause
            self.started.set()
            if self._stopping.wait(_RESTART_SECONDS):
                return
            _log.error("A worker is being replaced: %s.", cause)

    def _run_process(self) -> int | None:
        pipe, worker_end = _spawn.Pipe()
        process = _spawn.Process(target=worker_process.main, args=(worker_end, *self._arguments), daemon=True)
        with worker_end:
            process.start()
        with pipe, suppress(EOFError, OSError):
            while not self._stopping.is_set():
                if pipe.poll(_POLL_SECONDS):
                    self._receive(pipe.recv())
            pipe.send(self._command)
            while pipe.poll(worker_process.DRAIN_SECONDS):
                self._receive(pipe.recv())
        process.kill()
        process.join()
        return process.exitcode

    def _receive(self, message: BatchStats | str) -> None:
        if isinstance(message, BatchStats):
            self._report(message)
            return
        if message and self.started.is_set():
            _log.error("Sessions wait to be evaluated: %s", message)
        elif self.started.is_set():
            _log.info("A worker is ready again.")
        self.error = message
        self.started.set()


class WorkerPool:
    """Starts the workers on entering a `with` block, and drains them on leaving it."""

    def __init__(self, config: Config, exporters: Sequence[str], report: Callable[[BatchStats], None]) -> None:
        count = worker_count(config.processors.agent_drift)
        self._workers = [WorkerHandle(config, exporters, Shard(number, count), report) for number in range(count)]

    @property
    def working(self) -> bool:
        return not any(worker.error for worker in self._workers)

    def __enter__(self) -> "WorkerPool":
        # Otherwise `multiprocessing` runs the main script in each worker, which imports the whole command line.
        sys.modules["__main__"].__spec__ = ModuleSpec("__main__", None)
        for worker in self._workers:
            worker.start()
        for worker in self._workers:
            worker.started.wait()
            if error := worker.error:
                self.__exit__()
                raise DetectorError(error)
        return self

    def __exit__(self, *_: object) -> None:
        """The last worker drains every shard, since a trace may move to a shard whose worker has finished."""
        for worker in self._workers:
            worker.stop(worker_process.DRAIN if worker is self._workers[-1] else worker_process.STOP)
