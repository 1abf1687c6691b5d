"""Reads sessions and findings from the ledger, and takes no lock that `serve` would wait for."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import Any

from msgspec import DecodeError, Struct, json, msgpack
from sqlalchemy import Connection, Select, select, text

from otlp_detector.config.model import AgentDrift
from otlp_detector.incidents.queries import Incident, is_alert, list_incidents
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.record import COVERAGE, FINDING, Record, Signed
from otlp_detector.model.state import SessionRow, State, StepId
from otlp_detector.report.conditions import Conditions
from otlp_detector.report.incidents import IncidentDetails
from otlp_detector.report.model import Finding, Lookups, Session
from otlp_detector.report.selection import Selection
from otlp_detector.report.session_view import SessionView
from otlp_detector.storage.database import Ledger, fetch
from otlp_detector.storage.reading import current_results, read_chains, snapshot
from otlp_detector.storage.tables import findings, sessions, trend_checkpoints

_BATCH = 500
_DAMAGE = (DecodeError, UnicodeError, TypeError)
_DAMAGED = Gap("ledger_damaged", "The session's row is damaged; run `verify --ledger`.", error=True)

Texts = Callable[[SessionRow], Sequence[str | None]]  # What was said at each step.


class _CheckpointRecords(Struct):
    records: list[Signed]  # Its other fields are skipped, which is quicker.


@contextmanager
def reading(settings: AgentDrift) -> Iterator["Queries"]:
    with closing(Ledger.existing(settings.storage)) as ledger, snapshot(ledger) as connection:
        yield Queries(connection, settings)


class Queries:
    """What the views ask of the ledger."""

    def __init__(self, connection: Connection, settings: AgentDrift) -> None:
        self.connection, self.lookups = connection, Lookups(settings)
        self._where = Conditions(connection, settings, self.lookups.rule_names)

    def incidents(self, selection: Selection, limit: int, states: Collection[str] = ()) -> list[Incident]:
        """Those with a selected alert. Open ones come first, and then the most severe."""
        among, period = None, (selection.since, selection.until)
        if selection != Selection(*period, selection.tenant):
            of_trends = [trend.id for trend in self.trends(selection, limit)]
            own = self._selected_findings(selection).with_only_columns(findings.c.id)
            among = select(findings.c.incident).where(is_alert, findings.c.id.in_(own) | findings.c.id.in_(of_trends))
        return list_incidents(self.connection, limit, selection.tenant, states, period, among)

    def details(self, incident: Incident, limit: int) -> IncidentDetails:
        return IncidentDetails(self.connection, self.lookups, incident, limit)

    def sessions(self, selection: Selection) -> Generator[Session, None, None]:
        """The last active first. Rows are read only as they are taken."""
        query = select(sessions).where(*self._where.sessions(selection))
        if selection.rules or selection.severity:
            having = select(findings.c.session).where(*self._where.findings(selection))
            query = query.where(sessions.c.id.in_(having))
        query = query.order_by(sessions.c.ended.desc(), sessions.c.id.desc())
        with self.connection.execute(query.execution_options(yield_per=_BATCH)) as rows:
            for row in map(_session_row, rows):
                # Spans that only name a session are no agent's.
                if row.state.first.digest or row.state.lasting_gaps or row.state.published:
                    yield Session(row)

    def latest_sessions(self, selection: Selection, limit: int) -> list[Session]:
        with closing(self.sessions(selection)) as found:
            return list(islice(found, limit))

    def findings(self, selection: Selection, limit: int) -> list[Finding]:
        """The latest first."""
        query = self._selected_findings(selection)
        order = findings.c.time.desc(), findings.c.severity.desc(), findings.c.id.desc()
        rows = self.connection.execute(query.order_by(*order).limit(limit)).all()
        stored = fetch(self.connection, sessions.c.id, {row.session for row in rows})
        owners = {row.id: Session(_session_row(row)) for row in stored}
        found = [self._finding(row, owners[row.session]) for row in rows] + self.trends(selection, limit)
        return heapq.nlargest(limit, found, key=lambda finding: (finding.time, finding.severity, finding.id))

    def trends(self, selection: Selection, limit: int) -> list[Finding]:
        """Findings that belong to no one session, the latest first."""
        records = self._trend_records(selection, FINDING, text("findings > 0"))
        wanted = (
            trend
            for trend in (Finding(record, self.lookups) for record in records)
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
            rows = fetch(self.connection, findings.c.session, batch)
            for row in sorted(rows, key=lambda row: (-row.severity, row.time, row.rule, row.id)):
                found[row.session].append(self._finding(row, batch[row.session]))
            chains = read_chains(self.connection, batch)
            for id, session in batch.items():
                steps = current_results(chains[id])[: session.row.state.counts.steps]
                yield SessionView(session, steps, found[id], self.lookups, texts(session.row) if texts else ())

    def _trend_records(self, selection: Selection, name: str, *filters: Any) -> Iterator[Record]:
        query = select(trend_checkpoints.c.body).where(*filters).execution_options(yield_per=_BATCH)
        of_sessions = selection.session, selection.tool, selection.destination, selection.user, selection.environment
        for body in () if any(of_sessions) else self.connection.scalars(query):
            for record in map(Signed.record, msgpack.decode(body, type=_CheckpointRecords).records):
                own = record.attributes.get
                if (
                    record.name == name
                    and selection.tenant in (None, own("aidefend.tenant"))
                    and selection.agent in (None, own("gen_ai.agent.name"), own("aidefend.service.name"))
                ):
                    yield record

    def _selected_findings(self, selection: Selection) -> Select[Any]:
        query = select(findings).join(sessions, sessions.c.id == findings.c.session)
        where = self._where
        return query.where(*where.sessions(selection), *where.findings(selection), *where.calls(selection))

    def _finding(self, row: Any, session: Session) -> Finding:
        steps: list[StepId | None] = []
        with suppress(*_DAMAGE):
            steps = json.decode(row.steps, type=list[StepId | None])
        try:
            record = Signed(row.record, row.signature).record()
        except _DAMAGE:  # Or format 0005 lost the record, when its session was merged.
            own: dict[str, Value] = {"aidefend.record.id": row.id, "security_rule.name": row.rule}
            summary = self.lookups.rule(row.rule).summary
            record = Record(FINDING, row.severity, row.time, row.trace, row.span, summary, own)
        return Finding(record, self.lookups, session, steps)


def _session_row(stored: Any) -> SessionRow:
    """One whose state is damaged is listed with coverage `ERROR`, and does not hide the others."""
    try:
        return SessionRow.read(stored)
    except _DAMAGE:
        state = State(0, 0, service=stored.service, lasting_gaps=[_DAMAGED])
        return SessionRow.read((*stored[:-1], msgpack.encode(state)))
