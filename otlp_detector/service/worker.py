"""A worker's loop: it evaluates what is due, runs the stages that span sessions, and sleeps."""

import gc
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection

from otlp_detector.errors import DamagedError, UnavailableError
from otlp_detector.model.stats import BatchStats
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.evaluation_stages import ALL_SESSIONS, EvaluationStages
from otlp_detector.pipeline.recovery import INCIDENTS, TRENDS, Position
from otlp_detector.service.heap import Heap

MIN_ROUND_SECONDS, MAX_ROUND_SECONDS = 0.02, 0.1
MAX_SLEEP_SECONDS = 0.5
_log = logging.getLogger(__name__)


@dataclass
class _Periodic:
    """A stage that spans sessions. Times are in seconds."""

    stage: Callable[[int], BatchStats | None]
    interval: float
    retry: float  # After a crash, or damage to its rows. Sessions are evaluated meanwhile.
    due: float = 0.0

    def run(self, now: int, *, sessions_wait: bool) -> BatchStats | None:
        """While sessions wait, it gets one batch in each interval, and at most a fifth of the time."""
        try:
            stats = self.stage(now)
        except DamagedError as error:
            _log.error("%s. Run `verify --ledger`.", error)
            self.due = time.monotonic() + self.retry
            return None
        if sessions_wait or not stats:
            self.due = time.monotonic() + max(self.interval, 4 * stats.seconds if stats else 0)
        return stats


class Worker:
    """Evaluates one shard's sessions, and reports to the service."""

    def __init__(self, pipeline: EvaluationStages, service: Connection, crashes: list[Position]) -> None:
        self._pipeline, self._service, self._progress = pipeline, service, pipeline.recovery.progress
        self._window = pipeline.settings.sessions.reorder_window
        # A batch costs as much as a hundred spans, so a trickle is left to gather for a tenth of the reorder window.
        self._round = min(max(self._window / 10, MIN_ROUND_SECONDS), MAX_ROUND_SECONDS)
        self._periodic = {TRENDS: _Periodic(pipeline.evaluate_trends, interval=1.0, retry=600.0)}
        if pipeline.scheduler.shard.number == 0:  # Incidents have one writer on SQLite.
            self._periodic = {
                INCIDENTS: _Periodic(pipeline.update_incidents, interval=0.25, retry=60.0),
                **self._periodic,
            }
        for position in crashes:
            pipeline.scheduler.batch_size = 1  # If a whole batch was at fault, the next crash will name its session.
            if stage := self._periodic.get(position.session):
                stage.due = time.monotonic() + stage.retry
            elif position.session:
                pipeline.recovery.failed([], position, time.time_ns())
        _ = pipeline.models  # A missing or altered model file must stop the start.
        gc.freeze()
        gc.disable()  # It would walk the whole cache again and again, while alerts wait.
        self._heap = Heap(max_cpu_seconds=30)

    def work(self) -> object:
        """Returns the service's command."""
        pause, reported = 0.0, ""
        self._service.send(reported)
        while not self._service.poll(pause):
            try:
                pause, status = self._evaluate_due(), ""
            except UnavailableError as error:  # The batch is still in the inbox.
                pause, status = MAX_SLEEP_SECONDS, reported or str(error)
            if status != reported:
                self._service.send(reported := status)
            self._progress.move_to()
            self._heap.tidy()
        return self._service.recv()

    def drain(self, seconds: float) -> None:
        """Evaluate all that is still within its reorder window, in every shard."""
        self._pipeline.scheduler.shard = ALL_SESSIONS
        end, deadline = time.time_ns() + nanoseconds(min(self._window, 60)), time.monotonic() + seconds
        while time.monotonic() < deadline and (
            stats := self._pipeline.evaluate(end) or self._pipeline.update_incidents(end)
        ):
            self._service.send(stats)
            self._heap.tidy()

    def _evaluate_due(self) -> float:
        """Returns how long to sleep."""
        pipeline, now = self._pipeline, time.time_ns()
        with pipeline.ledger.transaction() as connection:
            due = pipeline.scheduler.next_due(connection, now)
        pause = MAX_SLEEP_SECONDS if due is None else (due - now) / 1e9
        pause = max(min(pause, self._window, MAX_SLEEP_SECONDS), self._round)
        if due is None or due > now:
            pipeline.drop_unused(now)
        elif stats := pipeline.evaluate(now):
            self._service.send(stats)
            pause = 0.0 if stats.full else max(self._round - stats.seconds, 0.0)
        for marker, stage in self._periodic.items():
            if stage.due <= time.monotonic():
                self._progress.move_to(marker)
                if stats := stage.run(now, sessions_wait=not pause):
                    self._service.send(stats)
                    return 0.0
        return pause
