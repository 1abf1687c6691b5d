"""Cuts each series' waiting samples into windows, in event-time order, and keeps its chain.

A window is a number of samples and not a length of time, so its chance variation does not depend on the traffic's rate.
"""

import logging

import msgspec
from sqlalchemy import Connection, bindparam, func, select, union

from otlp_detector.config.model import AgentDrift
from otlp_detector.ledger import trend_tables
from otlp_detector.ledger.database import claim, remove, upsert
from otlp_detector.ledger.trend_tables import checkpoints, samples
from otlp_detector.pipeline import nanoseconds
from otlp_detector.pipeline.tally import Shard
from otlp_detector.records.account import Output
from otlp_detector.rules.base import Gap
from otlp_detector.sessions.identity import LAST_TIME
from otlp_detector.trends import reports
from otlp_detector.trends.checkpoints import Notice, Pruned, Reset, Window
from otlp_detector.trends.judgement import MISSING, cleared, judge
from otlp_detector.trends.samples import Sample, decode_sample
from otlp_detector.trends.series import Head, Series
from otlp_detector.trends.terms import Approved, Terms
from otlp_detector.trust.keyring import Keyring

SPARSE = Gap("trend_window_sparse", "The agent has too few sessions to fill a window, so they are not yet judged.")
REVISED = Gap(
    "trend_session_revised", "Late evidence touched calls that were in the trend; they stay as first counted."
)
EXPIRED = Gap("expired_baseline", "The signed baseline has expired; sign a new revision.", error=True)
_BATCH_SERIES = 16
_BATCH_SAMPLES = 1000  # At least two of the largest window.
_RESET_POLL = nanoseconds(30)
_log = logging.getLogger(__name__)

_own = samples.c.series == bindparam("id")
_ripe = samples.c.due.is_(None) | (samples.c.due <= bindparam("now"))
_horizon = select(func.max(samples.c.time)).where(_own, _ripe).correlate(None).scalar_subquery()
# What was left over goes first, so that a date in the future cannot hold a sample back for ever.
_waiting = (
    select(samples.c.id, samples.c.sample)
    .where(_own, samples.c.time <= _horizon)
    .order_by(samples.c.due.is_not(None), samples.c.time, samples.c.id)
    .limit(_BATCH_SAMPLES)
)
Waiting = dict[int, Sample]  # By row id.


class Keeper:
    def __init__(self, settings: AgentDrift, approved: Approved, keyring: Keyring, shard: Shard) -> None:
        self._approved, self._keyring = approved, keyring
        self._retention = nanoseconds(settings.sessions.retention)
        self._heads: dict[int, Head] = {}  # As committed. They expose a ledger that goes back in time.
        series, now = trend_tables.series, bindparam("now")
        self._due = union(
            select(samples.c.series).where(samples.c.due <= now, samples.c.series % shard.of == shard.number),
            select(series.c.id).where(series.c.wake <= now, series.c.id % shard.of == shard.number),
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
        rows = connection.execute(_waiting, {"id": id, "now": now}).all()
        waiting = {row.id: sample for row in rows if (sample := _read(row.sample))}
        blank = next((Head(sample.key, since=now) for sample in waiting.values() if sample.key.id == id), None)
        series = Series.load(connection, id, self._heads.get(id, blank), self._keyring, output)
        if series is None:
            _log.error("The trend %016x has no sound state, and starts afresh. Run `verify --ledger`.", id)
            connection.execute(
                trend_tables.series.update().where(trend_tables.series.c.id == id).values(wake=LAST_TIME)
            )
            remove(connection, samples.c.id, [row.id for row in rows])
            return None
        if not series.head.length:
            series.add(Notice("begun"), [])
        self._reset(series, now)
        if revisions := [waiting.pop(row) for row in list(waiting) if not waiting[row].calls]:
            series.notice(REVISED, revisions[0], revisions)
        if terms := self._approved.terms(series.head.key):
            while len(waiting) >= (size := terms.trends.window_sessions):
                self._finalise(series, [waiting.pop(row) for row in list(waiting)[:size]], terms, output)
                used[terms.digest] = terms.body
        more = len(rows) == _BATCH_SAMPLES and terms is not None
        wakes = [now] if more else self._idle(connection, series, waiting, terms, now)
        remove(connection, samples.c.id, {row.id for row in rows} - waiting.keys())
        seen = samples.c.id.in_(waiting) if terms else (samples.c.series == id) & (samples.c.due <= now)
        connection.execute(samples.update().where(seen).values(due=None))
        series.write(connection, min([*wakes, LAST_TIME]))
        return series.head, more

    def _reset(self, series: Series, now: int) -> None:
        before, signed = series.head.standing, self._approved.reset(series.head.key, now)
        if signed and signed.revision > before.reset:
            reset = Reset(signed.revision, signed.body.get("reason", ""))
            series.add(reset, [reports.of_reset(reset, before)], cleared(before, reset.revision))

    def _finalise(self, series: Series, members: list[Sample], terms: Terms, output: Output) -> None:
        outcome, after = judge(series.head.standing, members, terms)
        window, last = Window(terms.digest, members, outcome), members[-1]
        said = reports.WindowReports(window, after, terms)
        gaps = outcome.gaps + [EXPIRED] * bool(terms.signed and terms.signed.expired(output.now or last.cause.time))
        news = said.findings(self._approved.authority.goals(last.key.tenant), output.now)
        news += [reports.of_gap(gap, last, said.measures) for gap in gaps if gap.reason not in series.head.told]
        news += [said.result()] if output.every_result else []
        series.add(window, news, after, [gap.reason for gap in gaps])

    def _idle(self, connection: Connection, series: Series, left: Waiting, terms: Terms | None, now: int) -> list[int]:
        """See to all that time alone brings about. Returns when to look again."""
        head, last = series.head, next(reversed(left.values()), None)
        if not now:  # A scan has no more to come.
            if left:
                series.notice(SPARSE, last, left.values(), sessions=len(left))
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
        return wakes + self._prune(connection, series, left, now)

    def _prune(self, connection: Connection, series: Series, left: Waiting, now: int) -> list[int]:
        """The CUSUM outlives retention, as the last checkpoint does."""
        own, until = checkpoints.c.series == series.head.key.id, now - self._retention
        margin = self._retention // 100  # So that many rows go at once.
        oldest = select(checkpoints.c.written).where(own, checkpoints.c.position < series.head.length - 1)
        written = connection.scalar(oldest.order_by(checkpoints.c.position).limit(1))
        times = [*(sample.taken for sample in left.values()), *([] if written is None else [written])]
        if min(times, default=now) + margin > until:
            return [min(times, default=now) + margin + self._retention]
        kept = select(func.min(checkpoints.c.position)).where(own, checkpoints.c.written > until)
        first = connection.scalar(kept) or series.stored
        connection.execute(checkpoints.delete().where(own, checkpoints.c.position < first))
        for row in [row for row, sample in left.items() if sample.taken <= until]:
            del left[row]
        series.add(Pruned(first, until), [])
        return [now + margin]


def _read(stored: bytes) -> Sample | None:
    """A damaged row must not stop the worker. `verify --ledger` reports its calls as missing."""
    try:
        return decode_sample(stored)
    except msgspec.DecodeError:
        _log.error("A trend's sample is damaged, and was dropped. Run `verify --ledger`.")
        return None
