"""Runs a fixed number of workers, each in its own process and with its own shard, and replaces any that fails."""

import logging
import math
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from typing import cast

from otlp_detector.config.model import AgentDrift, Config, Processors
from otlp_detector.errors import DetectorError
from otlp_detector.model.stats import BatchStats, Shard
from otlp_detector.pipeline.recovery import Position, Progress
from otlp_detector.service import worker_process
from otlp_detector.service.worker_process import Assignment

MAX_DEFAULT_WORKERS = 2
_CONTROL_GROUPS = Path("/sys/fs/cgroup")
_CPU_QUOTAS = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))  # Control groups, versions 2 and 1.
_MEMORY_LIMITS = ("memory.max", "memory/memory.limit_in_bytes")
_PROCESS_BYTES = 192 * 2**20  # The receiving process, or a worker without its cache.
UNREADY_SECONDS, STALL_SECONDS = 15.0, 60.0  # Without a heartbeat: not ready, and then killed.
SECOND_STALL_SECONDS = 15.0  # For one event, of a session that has already stalled a worker.
MAX_CRASHES = 64
_RESTART_SECONDS, _POLL_SECONDS, _STOP_SECONDS = 1.0, 0.2, 5.0
_spawn = multiprocessing.get_context("spawn")
_log = logging.getLogger(__name__)


def worker_count(settings: AgentDrift, control_groups: Path = _CONTROL_GROUPS) -> int:
    """As configured, or else what the container's cores and memory allow."""
    allowed = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for files in _CPU_QUOTAS:
        with suppress(OSError, ValueError):  # There is no such file, or the limit is "max".
            quota, period = map(int, " ".join((control_groups / name).read_text() for name in files).split())
            allowed += [math.ceil(quota / period)] if quota > 0 else []
    if limit := _memory_limit(control_groups):
        allowed.append((limit - cache_bytes(settings, control_groups)) // _PROCESS_BYTES - 1)
    return settings.workers or max(min(*allowed, MAX_DEFAULT_WORKERS), 1)


def cache_bytes(settings: AgentDrift, control_groups: Path = _CONTROL_GROUPS) -> int:
    """As configured, or else no more than a tenth of the container's memory."""
    limit, limits = _memory_limit(control_groups), settings.limits
    if limit is None or "cache_bytes" in limits.model_fields_set:
        return limits.cache_bytes
    return min(limits.cache_bytes, limit // 10)


def _memory_limit(control_groups: Path) -> int | None:
    for name in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):
            return int((control_groups / name).read_text())
    return None


@cache
def _keep_spawning_light() -> None:
    # Otherwise `multiprocessing` runs the main script in each worker, which imports the whole command line.
    sys.modules["__main__"].__spec__ = ModuleSpec("__main__", None)
    # And it starts a process that cleans up named locks and named memory, of which we have none.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    resource_tracker.getfd = lambda: nowhere


class WorkerHandle(threading.Thread):
    """Supervises one shard's worker: starts it, passes on its statistics, and starts another when it ends."""

    def __init__(self, assignment: Assignment, report: Callable[[BatchStats], None]) -> None:
        super().__init__(name=f"worker {assignment.shard.number}", daemon=True)
        self._assignment, self._report = assignment, report
        self.error = "a worker process ended while starting"  # Empty while it works.
        self.silent_seconds = 0.0  # Since its last heartbeat.
        self.started = threading.Event()  # The first process is ready, or has failed.
        self._stopping, self._command = threading.Event(), worker_process.STOP
        self._progress = Progress(cast(list[int], _spawn.RawArray("q", Progress.SIZE)))
        self._crashes: list[Position] = []
        self._stalled = False  # The last process did.

    def stop(self, command: str) -> None:
        self._command = command
        self._stopping.set()
        self.join()

    def run(self) -> None:
        while True:
            try:
                cause = self._run_process()
            except OSError as error:  # Such as a limit on processes.
                cause = self.error = f"a worker process cannot start: {error}"
            if self._stopping.is_set():
                return
            self.error = self.error or cause
            self.started.set()
            if self._stopping.wait(_RESTART_SECONDS):
                return
            _log.error("A worker is being replaced: %s.", cause)
            self._report(BatchStats({("worker_restarts", ()): 1}, 0, 0.0, full=False))

    def _run_process(self) -> str:
        """Returns why it ended."""
        progress, (pipe, worker_end) = self._progress, _spawn.Pipe()
        progress.move_to()
        progress.recovered = False
        arguments = worker_end, self._assignment, progress, self._crashes
        process = _spawn.Process(target=worker_process.main, args=arguments, daemon=True)
        with worker_end:
            process.start()
        reader = threading.Thread(target=self._read, args=[pipe], name=f"{self.name} reader", daemon=True)
        reader.start()
        self._stalled = self._wait_for_stall(reader)
        if self._stopping.is_set():
            with suppress(OSError):
                pipe.send(self._command)
            reader.join(worker_process.DRAIN_SECONDS + 1 if self._command == worker_process.DRAIN else _STOP_SECONDS)
        process.kill()
        process.join()
        reader.join()
        pipe.close()
        self._crashes = [*([] if progress.recovered else self._crashes[-MAX_CRASHES:]), progress.position]
        return (
            f"it made no progress for {self.silent_seconds:.0f} s"
            if self._stalled
            else f"exit status {process.exitcode}"
        )

    def _wait_for_stall(self, reader: threading.Thread) -> bool:
        """False if the worker ends, or must stop. Time is counted in polls, so a suspended machine is no stall."""
        progress, self.silent_seconds = self._progress, 0.0
        first_heartbeat = heartbeat = progress.heartbeat
        while reader.is_alive() and not self._stopping.wait(_POLL_SECONDS):
            self.silent_seconds = self.silent_seconds + _POLL_SECONDS if progress.heartbeat == heartbeat else 0.0
            heartbeat = progress.heartbeat
            if heartbeat == first_heartbeat and not self.started.is_set():
                continue  # The first start may have to download the model.
            if self.silent_seconds >= (
                SECOND_STALL_SECONDS if self._stalled and progress.position.event else STALL_SECONDS
            ):
                return True
        return False

    def _read(self, pipe: Connection) -> None:
        with suppress(EOFError, OSError):
            while True:
                if isinstance(message := pipe.recv(), BatchStats):
                    self._report(message)
                    continue
                if message and self.started.is_set():
                    _log.error("Sessions wait to be evaluated: %s", message)
                elif self.started.is_set():
                    _log.info("A worker is ready again.")
                self.error = message
                self.started.set()


class WorkerPool:
    """Starts a worker for each shard. Each is replaced whenever it ends or stalls, until `stop`."""

    def __init__(self, config: Config, exporters: Sequence[str], report: Callable[[BatchStats], None]) -> None:
        _keep_spawning_light()
        settings = config.processors.agent_drift
        count, limits = (
            worker_count(settings),
            settings.limits.model_copy(update={"cache_bytes": cache_bytes(settings)}),
        )
        processors = Processors(agent_drift=settings.model_copy(update={"limits": limits}))
        config = config.model_copy(update={"processors": processors})
        self._workers = [WorkerHandle(Assignment(config, exporters, Shard(n, count)), report) for n in range(count)]
        for worker in self._workers:
            worker.start()

    @property
    def working(self) -> bool:
        return not any(worker.error or worker.silent_seconds > UNREADY_SECONDS for worker in self._workers)

    def wait_until_started(self) -> None:
        for worker in self._workers:
            worker.started.wait()
            if worker.error:
                raise DetectorError(worker.error)

    def stop(self, *, drain: bool) -> None:
        """The last worker drains every shard, since a trace may move to a shard whose worker has finished."""
        for worker in self._workers:
            worker.stop(worker_process.DRAIN if drain and worker is self._workers[-1] else worker_process.STOP)
