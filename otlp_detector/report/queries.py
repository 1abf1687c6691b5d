"""Reads the ledger, and takes no lock that `serve` would wait for.

A session's state says which findings stand, and they move with their trace when sessions merge. So the database is
asked for the states that hold certain bytes, which lets a few too many through, and those are checked once decoded.
"""

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

from msgspec import msgpack
from sqlalchemy import (
    ColumnElement,
    Connection,
    LargeBinary,
    Select,
    func,
    inspect,
    literal,
    literal_column,
    or_,
    select,
    text,
)

from otlp_detector.config.model import Storage
from otlp_detector.errors import DetectorError
from otlp_detector.model.findings import Gap, Severity
from otlp_detector.model.record import COVERAGE, FINDING, Record, Signed
from otlp_detector.model.state import Result, SessionRow, Status, decode_results
from otlp_detector.report.model import Finding, Session, about
from otlp_detector.report.selection import Selection
from otlp_detector.report.session_view import Story
from otlp_detector.storage import trend_tables
from otlp_detector.storage.database import Ledger, fetch
from otlp_detector.storage.tables import entries
from otlp_detector.storage.tables import sessions as table
from otlp_detector.trends.checkpoints import Checkpoint
from otlp_detector.trust.chain import RESULTS

_BATCH = 500
_REASON = "aidefend.coverage.reason"
_ID_KEY, _ID_LENGTH = b'"aidefend.record.id":"', 32
_is_finding = entries.c.kind == literal_column(f"'{FINDING}'")  # A bound value would not match the partial index.

Texts = Callable[[SessionRow], Sequence[str | None]]  # What was said at each step.
Standing = tuple[Session, str]  # A finding's id, and the session that it stands in.


@contextmanager
def reading(storage: Storage) -> Iterator["Queries"]:
    with closing(Ledger.existing(storage)) as ledger, ledger.transaction() as connection:
        if not inspect(connection).has_table(table.name):
            raise DetectorError(f"there is no ledger in {ledger.name}; `serve` makes it, or set storage::url")
        yield Queries(connection)


class Queries:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def sessions(self, selection: Selection) -> Generator[Session, None, None]:
        """The last active first. Rows are read only as they are taken."""
        query = self._narrowed(selection).order_by(table.c.ended.desc(), table.c.id.desc())
        with self._connection.execute(query.execution_options(yield_per=_BATCH)) as rows:
            yield from (Session(row) for row in map(SessionRow.read, rows) if _fits(row, selection))

    def latest_sessions(self, selection: Selection, limit: int) -> list[Session]:
        with closing(self.sessions(selection)) as sessions:
            return list(islice(sessions, limit))

    def findings(self, selection: Selection, limit: int) -> list[Finding]:
        """The latest first."""
        latest: list[tuple[int, str, int, Session]] = []
        for session in self.sessions(selection.of_findings()):
            if len(latest) == limit and session.row.ended < latest[0][0]:
                break
            for id, told in session.row.state.published.items():
                if selection.admits(told.rule, told.severity, told.cause.time):
                    keep = heapq.heappush if len(latest) < limit else heapq.heappushpop
                    keep(latest, (told.cause.time, id, session.row.id, session))
        found = self._explained([(session, id) for _, id, _, session in latest]) + self.trends(selection, limit)
        return heapq.nlargest(limit, found, key=lambda finding: (finding.time, finding.severity, finding.id))

    def trends(self, selection: Selection, limit: int) -> list[Finding]:
        """Findings that belong to no one session, the latest first."""
        found = map(Finding.read, self._of_trends(selection, FINDING, text("findings > 0")))
        wanted = (trend for trend in found if selection.admits(trend.rule, trend.severity, trend.time))
        return heapq.nlargest(limit, wanted, key=lambda trend: trend.time)

    def trend_gaps(self, selection: Selection) -> list[Gap]:
        """What could not be measured across sessions, errors first."""
        has_gap = self._place(trend_tables.checkpoints.c.body, _REASON.encode()) > 0
        gaps = {
            Gap(str(record.attributes[_REASON]), record.body, record.severity >= Severity.WARN)
            for record in self._of_trends(selection, COVERAGE, has_gap)
            if selection.since <= record.time <= selection.until
        }
        return sorted(gaps, key=lambda gap: (not gap.error, gap.reason, gap.message))

    def _of_trends(self, selection: Selection, name: str, holding: Any) -> Iterator[Record]:
        stored = trend_tables.checkpoints
        if selection.session or not inspect(self._connection).has_table(stored.name):
            return  # `serve` has yet to migrate an older ledger.
        for body in self._connection.scalars(select(stored.c.body).where(holding).order_by(stored.c.written.desc())):
            for record in map(Signed.record, msgpack.decode(body, type=Checkpoint).records):
                own = record.attributes.get
                if (
                    record.name == name
                    and selection.tenant in (None, own("aidefend.tenant"))
                    and selection.agent in (None, own("gen_ai.agent.name"), own("aidefend.service.name"))
                ):
                    yield record

    def stories(self, sessions: Sequence[Session], texts: Texts | None = None) -> Iterator[Story]:
        """Each as it was when its row was read."""
        findings: dict[Session | None, list[Finding]] = defaultdict(list)
        found = self._explained([(session, id) for session in sessions for id in session.row.state.published])
        for finding in sorted(found, key=lambda finding: (-finding.severity, finding.time, finding.rule, finding.id)):
            findings[finding.session].append(finding)
        for some in _batches(sessions, _BATCH):
            lengths = {session.row.id: session.row.state.position for session in some}
            steps: dict[int, list[Result]] = defaultdict(list)
            for id, position, body in self._entries(lengths, entries.c.kind == RESULTS):
                if position < lengths[id]:
                    change = decode_results(body)
                    steps[id][change.first :] = change.results
            for session in some:
                own = steps[session.row.id][: session.row.state.counts.steps]
                yield Story(session, own, findings[session], texts(session.row) if texts else ())

    def _narrowed(self, selection: Selection) -> Select[Any]:
        query = select(table).where(table.c.status != Status.SUPERSEDED.value)
        if selection.since:
            query = query.where(table.c.ended >= selection.since)
        query = query.where(table.c.started <= selection.until)
        if selection.tenant is not None:
            query = query.where(table.c.tenant == selection.tenant)
        if selection.agent is not None:
            query = query.where(or_(table.c.agent == selection.agent, self._holds(msgpack.encode(selection.agent))))
        if selection.session is not None:
            id = self._successor(selection.session)
            query = query.where(table.c.conversation == selection.session if id is None else table.c.id == id)
        if selection.needs_finding:
            query = query.where(or_(*map(self._holds, _marks(selection))))
        return query

    def _successor(self, name: str) -> int | None:
        """The session with this id, or the one that it was merged into."""
        id, seen = int(name, 16) if re.fullmatch("[0-7][0-9a-f]{15}", name.lower()) else None, set()
        while id is not None and id not in seen and (rows := fetch(self._connection, table.c.id, [id])):
            seen.add(id)
            if (row := SessionRow.read(rows[0])).status != Status.SUPERSEDED:
                return id
            id = row.state.superseded_by
        return None

    def _explained(self, standing: list[Standing]) -> list[Finding]:
        """A finding's record stays in the chain of the session that reported it, which may since have been merged."""
        own = self._entries({session.row.id for session, _ in standing}, _is_finding)
        records = _by_id_and_severity(body for _, _, body in own)
        keys = [(id, session.row.state.published[id].severity) for session, id in standing]
        record_id = func.substr(entries.c.body, self._place(entries.c.body, _ID_KEY) + len(_ID_KEY), _ID_LENGTH)
        for moved in _batches([key[0].encode() for key in keys if key not in records], 20 * _BATCH):
            query = select(entries.c.body).where(_is_finding, record_id.in_(moved))
            records = _by_id_and_severity(self._connection.scalars(query)) | records
        return [
            Finding.read(records[key], session) if key in records else _without_record(id, session)
            for (session, id), key in zip(standing, keys, strict=True)
        ]

    def _entries(self, ids: Collection[int], kind: ColumnElement[bool]) -> Iterator[Any]:
        query = select(entries.c.session, entries.c.position, entries.c.body).order_by(*entries.primary_key)
        for some in _batches(ids, _BATCH):
            yield from self._connection.execute(query.where(kind, entries.c.session.in_(some))).all()

    def _holds(self, needle: bytes) -> ColumnElement[bool]:
        return self._place(table.c.state, needle) > 0

    def _place(self, column: ColumnElement[bytes], needle: bytes) -> ColumnElement[int]:
        find = func.instr if self._connection.dialect.name == "sqlite" else func.pg_catalog.position
        return find(column, literal(needle, LargeBinary))


def _marks(selection: Selection) -> list[bytes]:
    """A state holds one of these if a wanted finding stands in it: the start of a `Published`, as it is stored."""
    rules = [msgpack.encode(rule) for rule in selection.rules] or [b""]
    source = msgpack.encode(b"")[:1]
    severities = [msgpack.encode(level) + source for level in Severity if level >= (selection.severity or 0)]
    if selection.rules and len(severities) == len(Severity):
        return rules
    return [rule + severity for rule in rules for severity in severities]


def _fits(row: SessionRow, selection: Selection) -> bool:
    state = row.state
    admitted = (selection.admits(told.rule, told.severity, told.cause.time) for told in state.published.values())
    return (
        bool(state.first.digest or state.lasting_gaps or state.published)  # Spans that only name one are no agent's.
        and selection.agent in (None, row.agent, state.service)
        and (not selection.needs_finding or any(admitted))
    )


def _by_id_and_severity(bodies: Iterable[bytes]) -> dict[tuple[str, int], Record]:
    """A finding is reported again when its severity changes."""
    records = (Signed(body, "").record() for body in bodies)
    return {(str(record.attributes["aidefend.record.id"]), record.severity): record for record in records}


def _without_record(id: str, session: Session) -> Finding:
    """Retention can delete a merged session's chain before its successor's."""
    told = session.row.state.published[id]
    cause, message = told.cause, about(told.rule).summary
    return Finding(
        id, told.rule, Severity(told.severity), cause.time, cause.trace.hex(), cause.span.hex(), message, {}, session
    )


def _batches(items: Collection[Any], size: int) -> Iterator[list[Any]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
