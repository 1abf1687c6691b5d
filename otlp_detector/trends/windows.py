"""Cuts each series' samples into windows, in event-time order, and keeps its chain.

A window is a number of samples and not a length of time, so its chance variation does not depend on the traffic's rate.
"""

import logging

from sqlalchemy import BigInteger, Connection, bindparam, func, select, union

from otlp_detector.config.model import AgentDrift
from otlp_detector.config.trends import Trends
from otlp_detector.model.findings import Gap
from otlp_detector.model.stats import Shard
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.records.publisher import Output
from otlp_detector.storage import trend_tables
from otlp_detector.storage.database import claim, upsert
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.trend_tables import checkpoints
from otlp_detector.trends import reports, sampler
from otlp_detector.trends.baseline import Approved, Terms
from otlp_detector.trends.checkpoints import Pruned, Reset, Window
from otlp_detector.trends.judgement import MISSING, cleared, judge
from otlp_detector.trends.queue import BATCH_SESSIONS, Queue
from otlp_detector.trends.samples import Sample
from otlp_detector.trends.series import Head, Series

SPARSE = Gap("trend_window_sparse", "The agent has too few sessions to fill a window, so they are not yet judged.")
REVISED = Gap(
    "trend_session_revised", "Late evidence touched calls that were in the trend; they stay as first counted."
)
EXPIRED = Gap("expired_baseline", "The signed baseline has expired; sign a new revision.", error=True)
_BATCH_SERIES = 16
_RESET_POLL = nanoseconds(30)
_log = logging.getLogger(__name__)


class Keeper:
    def __init__(
        self, settings: AgentDrift, approved: Approved, queue: Queue, keyring: Keyring, shard: Shard, model: str
    ) -> None:
        self._approved, self._queue, self._keyring, self._model = approved, queue, keyring, model
        self._retention = nanoseconds(settings.sessions.retention)
        self._heads: dict[int, Head] = {}  # As committed. They expose a ledger that goes back in time.
        queued, series, now = trend_tables.queue.c, trend_tables.series.c, bindparam("now", type_=BigInteger)
        self._due = union(
            select(queued.series).where(queued.due <= now, queued.series % shard.of == shard.number),
            select(series.id).where(series.wake <= now, series.id % shard.of == shard.number),
        ).limit(8 * _BATCH_SERIES)

    def advance(self, connection: Connection, output: Output) -> tuple[list[Head], bool]:
        """Work through one batch of series. Returns what to `remember` after the commit, and whether more waits."""
        due = connection.scalars(self._due, {"now": output.now}).all()
        used: dict[str, bytes] = {}
        ids = claim(connection, due, _BATCH_SERIES) if due else []
        visits = [visit for id in ids if (visit := self._visit(connection, id, output, used))]
        upsert(connection, trend_tables.terms, sorted(used.items()))
        return [head for head, _ in visits], len(ids) == _BATCH_SERIES or any(more for _, more in visits)

    def remember(self, heads: list[Head]) -> None:
        self._heads.update({head.key.id: head for head in heads})

    def _visit(
        self, connection: Connection, id: int, output: Output, used: dict[str, bytes]
    ) -> tuple[Head, bool] | None:
        now = output.now
        known = self._heads.get(id) or ((key := self._queue.key(connection, id)) and Head(key, since=now))
        if not (series := Series.load(connection, id, known or None, self._keyring, output)):
            _log.error("The trend %016x has no sound state. Run `verify --ledger`.", id)
            rest = trend_tables.series.update().where(trend_tables.series.c.id == id)
            connection.execute(rest.values(wake=LAST_TIME))
            return None
        self._reset(series, now)
        key = series.head.key
        terms, released = self._approved.terms(key), self._queue.release(connection, key, now)
        taken = sampler.take(connection, key, released, terms.trends if terms else Trends(), now)
        if revisions := [sample for sample in taken if not sample.calls]:
            series.notice(REVISED, revisions[0], revisions)
        # What was left over goes first, so that a date in the future cannot hold a sample back for ever.
        series.waiting += [sample for sample in taken if sample.calls]
        while terms and len(series.waiting) >= (size := terms.trends.window_sessions):
            self._finalise(series, series.waiting[:size], terms, output)
            del series.waiting[:size]
            used[terms.digest] = terms.body
        more = len(released) == BATCH_SESSIONS
        wakes = [now] if more else self._queue.hold(connection, key, now) + self._idle(connection, series, terms, now)
        series.write(connection, min([*wakes, LAST_TIME]))
        return series.head, more

    def _reset(self, series: Series, now: int) -> None:
        before, signed = series.head.standing, self._approved.reset(series.head.key, now)
        if signed and signed.revision > before.reset:
            reset = Reset(signed.revision, signed.body.get("reason", ""))
            series.add(reset, [reports.of_reset(reset, before)], cleared(before, reset.revision))

    def _finalise(self, series: Series, members: list[Sample], terms: Terms, output: Output) -> None:
        outcome, after = judge(series.head.standing, members, terms, self._model)
        window, last = Window(terms.digest, self._model, members, outcome), members[-1]
        said = reports.WindowReports(window, after, terms)
        gaps = outcome.gaps + [EXPIRED] * bool(terms.signed and terms.signed.expired(output.now or last.cause.time))
        news = said.findings(self._approved.authority.goals(last.key.tenant), output.now)
        news += [reports.of_gap(gap, last, said.measures) for gap in gaps if gap.reason not in series.head.told]
        news += [said.result()] if output.every_result else []
        series.add(window, news, after, [gap.reason for gap in gaps])

    def _idle(self, connection: Connection, series: Series, terms: Terms | None, now: int) -> list[int]:
        """See to all that time alone brings about. Returns when to look again."""
        head, left = series.head, series.waiting
        last = left[-1] if left else None
        if not now:  # A scan has no more to come.
            if left:
                series.notice(SPARSE, last, left, sessions=len(left))
                left.clear()
            return []
        wakes = [now + _RESET_POLL] if terms and (head.standing.cusum or head.standing.drifting) else []
        gap = SPARSE if left else MISSING
        if gap.reason not in head.told and (terms or left):
            overdue = head.since + (terms.longest_gap if terms else 0)
            if overdue <= now:
                series.notice(gap, last, sessions=len(left))
            else:
                wakes.append(overdue)
        return wakes + self._prune(connection, series, now)

    def _prune(self, connection: Connection, series: Series, now: int) -> list[int]:
        """The CUSUM outlives retention, as the last checkpoint does."""
        own, until = checkpoints.c.series == series.head.key.id, now - self._retention
        margin = self._retention // 100  # So that many rows go at once.
        oldest = select(checkpoints.c.written).where(own, checkpoints.c.position < series.head.length - 1)
        written = connection.scalar(oldest.order_by(checkpoints.c.position).limit(1))
        times = [*(sample.taken for sample in series.waiting), *([] if written is None else [written])]
        if min(times, default=now) + margin > until:
            return [min(times, default=now) + margin + self._retention]
        kept = select(func.min(checkpoints.c.position)).where(own, checkpoints.c.written > until)
        first = connection.scalar(kept) or series.stored
        connection.execute(checkpoints.delete().where(own, checkpoints.c.position < first))
        series.waiting = [sample for sample in series.waiting if sample.taken > until]
        series.add(Pruned(first, until), [])
        return [now + margin]
