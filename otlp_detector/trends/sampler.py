"""Takes samples from sessions' chains, so that each call is in exactly one however often its session is evaluated."""

from collections.abc import Collection, Iterator

from sqlalchemy import Connection, select

from otlp_detector.config.trends import SAMPLE_CALLS, Trends
from otlp_detector.model.state import Cause, Result, SessionRow, Status
from otlp_detector.records.output import Output
from otlp_detector.storage.database import fetch, upsert
from otlp_detector.storage.reading import current_results, read_chains
from otlp_detector.storage.tables import entries, sessions, trend_counted, trend_cursors
from otlp_detector.trends.samples import Call, Key, Sample, calls_among, cut, key_of, source_of
from otlp_detector.trust.chain import Entry


def take(connection: Connection, key: Key, ids: Collection[int], trends: Trends, output: Output) -> list[Sample]:
    """What these sessions add to the series, in event-time order."""
    stored = map(SessionRow.read, fetch(connection, sessions.c.id, set(ids)))
    rows = [row for row in stored if key in (key_of(row), key_of(row).shared) and row.status != Status.SUPERSEDED]
    cursor = dict.fromkeys(ids, (0, 0)) | {id: (at, n) for id, at, n in fetch(connection, trend_cursors.c.session, ids)}
    gained = {row.id: max(row.state.counts.calls - cursor[row.id][1], 0) for row in rows}
    # One that has resumed is queued again when it next goes idle.
    rows = [row for row in rows if row.status != Status.OPEN or gained[row.id] >= SAMPLE_CALLS]
    chains = read_chains(connection, [row.id for row in rows if not cursor[row.id][0]])
    results = {row.id: _unsampled(connection, row, cursor[row.id][0], chains[row.id]) for row in rows}
    sources = {source_of(key.tenant, call) for own in results.values() for call in calls_among(own)}
    known = {row.source for row in fetch(connection, trend_counted.c.source, sources)}

    taken: list[Sample] = []
    rows_counted: dict[int, tuple[int, ...]] = {}
    for row in rows:
        calls = [(source_of(key.tenant, call), call) for call in calls_among(results[row.id])]
        unknown = [(source, call) for source, call in calls if source not in known]
        # A late span can become the first report of a call, so the session's own count decides.
        fresh = unknown[: gained[row.id]]
        rows_counted |= {source: (source, row.id, 0, output.now) for source, _ in unknown}
        rows_counted |= {source: (source, row.id, key.id, output.now) for source, _ in fresh}
        known.update(source for source, _ in unknown)
        taken += _samples(key, row, results[row.id], [call for _, call in fresh], trends, output)
    upsert(connection, trend_counted, sorted(rows_counted.values()))
    upsert(connection, trend_cursors, [(row.id, row.state.position, row.state.counts.calls) for row in rows])
    return sorted(taken, key=lambda sample: (sample.time, sample.cause.trace, sample.cause.span))


def _unsampled(connection: Connection, row: SessionRow, first: int, whole: list[Entry]) -> list[Result]:
    """What a session's chain has gained or revised since it was last sampled, as far as its row goes."""
    rest = select(entries).where(entries.c.session == row.id, entries.c.position >= first)
    chain = sorted(Entry(*entry) for entry in connection.execute(rest)) if first else whole
    return current_results(entry for entry in chain if entry.position < row.state.position)


def _samples(
    key: Key, row: SessionRow, results: list[Result], fresh: list[Result], trends: Trends, output: Output
) -> Iterator[Sample]:
    def sample(time: int, last: Result, calls: list[Result]) -> Sample:
        cause, own = Cause(last.trace, last.span, last.time, last.digest), [Call.of(row.tenant, it) for it in calls]
        owner = key, row.id, row.conversation, row.state.service, row.state.binding
        return Sample(*owner, cause, time, time if output.offline else output.now, own)

    reported = calls_among(results)
    yield from (sample(time, calls[-1], calls) for time, calls in cut(results, fresh, trends.longest_pause))
    if len(fresh) < len(reported):
        yield sample(reported[-1].time, reported[-1], [])
