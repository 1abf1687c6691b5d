"""Reads sessions and findings from the ledger, and takes no lock that `serve` would wait for."""

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

from msgspec import Struct, json, msgpack
from sqlalchemy import ColumnElement, Connection, select, text

from otlp_detector.config.model import Storage
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.record import COVERAGE, FINDING, Record, Signed
from otlp_detector.model.state import SessionRow, Status, StepId
from otlp_detector.report.model import Finding, Session, rule_named
from otlp_detector.report.selection import Selection
from otlp_detector.report.session_view import SessionView
from otlp_detector.storage.database import Ledger, fetch
from otlp_detector.storage.reading import current_results, read_chains, snapshot
from otlp_detector.storage.tables import findings, sessions, trend_checkpoints

_BATCH = 500

Texts = Callable[[SessionRow], Sequence[str | None]]  # What was said at each step.


class _CheckpointRecords(Struct):
    records: list[Signed]  # Its other fields are skipped, which is quicker.


@contextmanager
def reading(storage: Storage) -> Iterator["Queries"]:
    with closing(Ledger.existing(storage)) as ledger, snapshot(ledger) as connection:
        yield Queries(connection)


class Queries:
    """What the views ask of the ledger."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def sessions(self, selection: Selection) -> Generator[Session, None, None]:
        """The last active first. Rows are read only as they are taken."""
        query = select(sessions).where(*self._session_filters(selection))
        if selection.rules or selection.severity:
            query = query.where(sessions.c.id.in_(select(findings.c.session).where(*_finding_filters(selection))))
        query = query.order_by(sessions.c.ended.desc(), sessions.c.id.desc())
        with self._connection.execute(query.execution_options(yield_per=_BATCH)) as rows:
            for row in map(SessionRow.read, rows):
                # Spans that only name a session are no agent's.
                if row.state.first.digest or row.state.lasting_gaps or row.state.published:
                    yield Session(row)

    def latest_sessions(self, selection: Selection, limit: int) -> list[Session]:
        with closing(self.sessions(selection)) as found:
            return list(islice(found, limit))

    def findings(self, selection: Selection, limit: int) -> list[Finding]:
        """The latest first."""
        query = select(findings).join(sessions, sessions.c.id == findings.c.session)
        query = query.where(*self._session_filters(selection), *_finding_filters(selection))
        order = findings.c.time.desc(), findings.c.severity.desc(), findings.c.id.desc()
        rows = self._connection.execute(query.order_by(*order).limit(limit)).all()
        stored = fetch(self._connection, sessions.c.id, {row.session for row in rows})
        owners = {row.id: Session(SessionRow.read(row)) for row in stored}
        found = [_finding(row, owners[row.session]) for row in rows] + self.trends(selection, limit)
        return heapq.nlargest(limit, found, key=lambda finding: (finding.time, finding.severity, finding.id))

    def trends(self, selection: Selection, limit: int) -> list[Finding]:
        """Findings that belong to no one session, the latest first."""
        wanted = (
            trend
            for trend in map(Finding, self._trend_records(selection, FINDING, text("findings > 0")))
            if selection.since <= trend.time <= selection.until
            and trend.severity >= (selection.severity or 0)
            and (not selection.rules or trend.rule in selection.rules)
        )
        return heapq.nlargest(limit, wanted, key=lambda trend: trend.time)

    def trend_gaps(self, selection: Selection) -> list[Gap]:
        """What could not be measured across sessions, errors first."""
        gaps = {
            Gap(str(record.attributes["aidefend.coverage.reason"]), record.body, record.severity >= Severity.WARN)
            for record in self._trend_records(selection, COVERAGE)
            if selection.since <= record.time <= selection.until
        }
        return sorted(gaps, key=lambda gap: (not gap.error, gap.reason, gap.message))

    def views(self, shown: Sequence[Session], texts: Texts | None = None) -> Iterator[SessionView]:
        for first in range(0, len(shown), _BATCH):
            batch = {session.row.id: session for session in shown[first : first + _BATCH]}
            found: dict[int, list[Finding]] = defaultdict(list)
            rows = fetch(self._connection, findings.c.session, batch)
            for row in sorted(rows, key=lambda row: (-row.severity, row.time, row.rule, row.id)):
                found[row.session].append(_finding(row, batch[row.session]))
            chains = read_chains(self._connection, batch)
            for id, session in batch.items():
                steps = current_results(chains[id])[: session.row.state.counts.steps]
                yield SessionView(session, steps, found[id], texts(session.row) if texts else ())

    def _trend_records(self, selection: Selection, name: str, *filters: Any) -> Iterator[Record]:
        query = select(trend_checkpoints.c.body).where(*filters).execution_options(yield_per=_BATCH)
        for body in () if selection.session else self._connection.scalars(query):
            for record in map(Signed.record, msgpack.decode(body, type=_CheckpointRecords).records):
                own = record.attributes.get
                if (
                    record.name == name
                    and selection.tenant in (None, own("aidefend.tenant"))
                    and selection.agent in (None, own("gen_ai.agent.name"), own("aidefend.service.name"))
                ):
                    yield record

    def _session_filters(self, selection: Selection) -> Iterator[ColumnElement[bool]]:
        yield (sessions.c.status != Status.SUPERSEDED.value) & (sessions.c.started <= selection.until)
        if selection.since:
            yield sessions.c.ended >= selection.since
        if selection.tenant is not None:
            yield sessions.c.tenant == selection.tenant
        if selection.agent is not None:
            yield (sessions.c.agent == selection.agent) | (sessions.c.service == selection.agent)
        if selection.session is not None:
            id = self._successor(selection.session)
            yield sessions.c.conversation == selection.session if id is None else sessions.c.id == id

    def _successor(self, name: str) -> int | None:
        """The session with this id, or the one that it was merged into."""
        id, seen = int(name, 16) if re.fullmatch("[0-7][0-9a-f]{15}", name.lower()) else None, set()
        while id is not None and id not in seen and (rows := fetch(self._connection, sessions.c.id, [id])):
            seen.add(id)
            if (row := SessionRow.read(rows[0])).status != Status.SUPERSEDED:
                return id
            id = row.state.superseded_by
        return None


def _finding_filters(selection: Selection) -> Iterator[ColumnElement[bool]]:
    yield findings.c.time.between(selection.since, selection.until)
    if selection.severity:
        yield findings.c.severity >= selection.severity.value
    if selection.rules:
        yield findings.c.rule.in_(selection.rules)


def _finding(row: Any, session: Session) -> Finding:
    if row.record:
        record = Signed(row.record, row.signature).record()
    else:  # Format 0005 could lose the record of a finding whose session was merged.
        own: dict[str, Value] = {"aidefend.record.id": row.id, "security_rule.name": row.rule}
        record = Record(FINDING, row.severity, row.time, row.trace, row.span, rule_named(row.rule).summary, own)
    return Finding(record, session, json.decode(row.steps, type=list[StepId | None]))
