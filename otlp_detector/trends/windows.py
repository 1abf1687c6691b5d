"""Cuts each series' samples into windows, in event-time order.

A window is a number of samples and not a length of time, so its chance variation does not depend on the traffic's rate.
"""

from sqlalchemy import Connection, func, select

from otlp_detector.config.model import Sessions
from otlp_detector.config.trends import Trends
from otlp_detector.model.findings import Gap
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.records.output import UnsignedRecord
from otlp_detector.storage.tables import trend_checkpoints
from otlp_detector.trends import sampler
from otlp_detector.trends.baseline import BaselineResolver, TrendBaseline
from otlp_detector.trends.checkpoints import Pruned, Reset, Window
from otlp_detector.trends.queue import BATCH_SESSIONS, SessionQueue
from otlp_detector.trends.records import WindowRecords, reset_record
from otlp_detector.trends.samples import OTHER_AGENTS, Sample
from otlp_detector.trends.scoring import MISSING, after_reset, score_window
from otlp_detector.trends.series import Series

SPARSE = Gap("trend_window_sparse", "The agent has too few sessions to fill a window, so they are not yet checked.")
REVISED = Gap("trend_session_revised", "Late evidence changed calls in the trend; they stay as first counted.")
EXPIRED = Gap("expired_baseline", "The signed baseline has expired; sign a new revision.", error=True)
TOO_MANY_AGENTS = Gap(
    "trend_agent_limit", "The goal has more agents than limits::trend_agents, so the others share one trend."
)
_RESET_POLL = nanoseconds(30)


class WindowBuilder:
    """Does all that is due for one series: resets, new samples, full windows and retention."""

    def __init__(self, settings: Sessions, baselines: BaselineResolver, queue: SessionQueue, model: str) -> None:
        self._baselines, self._queue, self._model = baselines, queue, model
        self._retention = nanoseconds(settings.retention)
        self.used: dict[str, bytes] = {}  # The baselines that this transaction must store, by digest.

    def advance(self, connection: Connection, series: Series) -> int:
        """Returns when the series is next due."""
        key, output = series.head.key, series.output
        self._apply_reset(series)
        baseline, released = self._baselines.baseline(key), self._queue.release(connection, key, output.now)
        taken = sampler.take(connection, key, released, baseline.trends if baseline else Trends(), output)
        if revisions := [sample for sample in taken if not sample.calls]:
            series.report_gap(REVISED, revisions[0], revisions)
        if taken and key.agent == OTHER_AGENTS and TOO_MANY_AGENTS.reason not in series.head.reported_gaps:
            series.report_gap(TOO_MANY_AGENTS, taken[0])
        # What was left over goes first, so that a date in the future cannot hold a sample back for ever.
        series.waiting += [sample for sample in taken if sample.calls]
        while baseline and len(series.waiting) >= (size := baseline.trends.window_sessions):
            self._finalise(series, series.waiting[:size], baseline)
            del series.waiting[:size]
            self.used[baseline.digest] = baseline.body
        if len(released) == BATCH_SESSIONS:
            wakes = [output.now]
        elif not (wakes := self._queue.hold(connection, key, output)) and self._deletable_at(series) <= output.now:
            series.delete(connection)
            return LAST_TIME
        else:
            wakes += self._run_timers(connection, series, baseline)
        series.write(connection, wake := min(wakes, default=LAST_TIME))
        return wake

    def _deletable_at(self, series: Series) -> int:
        """A series that gets no samples is deleted whole, with its CUSUM."""
        last_used = max([series.head.last_used, *(sample.taken for sample in series.waiting)])
        return LAST_TIME if series.output.offline else last_used + self._retention

    def _apply_reset(self, series: Series) -> None:
        before, signed = series.head.state, self._baselines.reset(series.head.key, series.output.now)
        if signed and signed.revision > before.reset:
            reset = Reset(signed.revision, signed.body.get("reason", ""))
            series.add(reset, [reset_record(reset, before)], after_reset(before, reset.revision))

    def _finalise(self, series: Series, samples: list[Sample], baseline: TrendBaseline) -> None:
        outcome, after = score_window(series.head.state, samples, baseline, self._model)
        window, last, output = Window(baseline.digest, self._model, samples, outcome), samples[-1], series.output
        expired = baseline.signed and baseline.signed.expired(last.cause.time if output.offline else output.now)
        gaps = [*outcome.gaps, EXPIRED] if expired else list(outcome.gaps)
        gaps += [TOO_MANY_AGENTS] if last.key.agent == OTHER_AGENTS else []
        made = WindowRecords(window, after, baseline)
        records = made.findings(self._baselines.policies.goals(last.key.tenant), output.now)
        new_gaps = [gap for gap in gaps if gap.reason not in series.head.reported_gaps]
        records += [(UnsignedRecord.of_gap(gap, **made.measures), last) for gap in new_gaps]
        records += [made.result()] if output.every_result else []
        series.head = series.head._replace(reported_gaps=[gap.reason for gap in gaps])
        series.add(window, records, after)

    def _run_timers(self, connection: Connection, series: Series, baseline: TrendBaseline | None) -> list[int]:
        """Do what time alone makes due. Returns when to look again."""
        head, waiting, now = series.head, series.waiting, series.output.now
        last = waiting[-1] if waiting else None
        if series.output.offline:  # No more sessions will come.
            if waiting:
                series.report_gap(SPARSE, last, waiting, sessions=len(waiting))
                waiting.clear()
            return []
        wakes = [now + _RESET_POLL] if baseline and (head.state.cusum or head.state.drifting) else []
        gap = SPARSE if waiting else MISSING
        if gap.reason not in head.reported_gaps and (baseline or waiting):
            overdue = head.since + (baseline.longest_gap if baseline else 0)
            if overdue <= now:
                series.report_gap(gap, last, sessions=len(waiting))
            else:
                wakes.append(overdue)
        return [*wakes, self._prune(connection, series, now), max(self._deletable_at(series), now + _RESET_POLL)]

    def _prune(self, connection: Connection, series: Series, now: int) -> int:
        """Delete old checkpoints and samples. The last checkpoint stays, and it has the CUSUM."""
        checkpoints = trend_checkpoints.c
        own, until = checkpoints.series == series.head.key.id, now - self._retention
        margin = self._retention // 100  # So that many rows go at once.
        oldest = select(checkpoints.written).where(own, checkpoints.position < series.head.length - 1)
        written = connection.scalar(oldest.order_by(checkpoints.position).limit(1))
        earliest = min([*(sample.taken for sample in series.waiting), now if written is None else written])
        if earliest + margin > until:
            return earliest + margin + self._retention
        kept = select(func.min(checkpoints.position)).where(own, checkpoints.written > until)
        first = connection.scalar(kept) or series.stored
        connection.execute(trend_checkpoints.delete().where(own, checkpoints.position < first))
        series.waiting = [sample for sample in series.waiting if sample.taken > until]
        series.add(Pruned(first, until), [])
        return now + margin
