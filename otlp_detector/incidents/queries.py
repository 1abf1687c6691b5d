"""Reads incidents, with their alerts, sessions and history."""

import logging
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, Literal, TypeVar

from msgspec import DecodeError, Struct, json
from sqlalchemy import BigInteger, BindParameter, Connection, Select, bindparam, select, union

from otlp_detector.errors import InputError
from otlp_detector.model.findings import Severity
from otlp_detector.model.record import Record, Signed
from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage.tables import (
    NO_SESSION,
    findings,
    fingerprints,
    incident_entries,
    incidents,
    is_planted,
    sessions,
)
from otlp_detector.telemetry.logs import RateLimitedLog

OPEN, CLOSED = "open", "closed"
"""The other states are people's decisions. A closed incident has no alerts left, as when all were retracted."""

is_alert = findings.c.severity >= Severity.WARN.value
# These run for each change of each incident, and building a statement costs more than running it.
INCIDENT_ID = bindparam("incident_id", type_=BigInteger)
_ALERTS = (
    select(findings.c.record)
    .where(findings.c.incident == INCIDENT_ID, is_alert, findings.c.written > bindparam("written_after"))
    # An alert with a source says more than one that only follows from it.
    .order_by(findings.c.severity.desc(), findings.c.rule != "injected_instruction_followed", findings.c.time)
    .order_by(findings.c.id)
    .limit(bindparam("limit"))
)
_HISTORY = (
    select(incident_entries.c.body)
    .where(incident_entries.c.incident == INCIDENT_ID)
    .order_by(incident_entries.c.position.desc())
    .limit(bindparam("limit"))
)
_T = TypeVar("_T")
_warnings = RateLimitedLog(logging.getLogger(__name__))


class Incident(Struct, kw_only=True):
    """Alerts with one cause. The single values are those of its first alert of the highest severity."""

    id: str
    tenant: str
    state: str
    severity: str
    cause: Literal["instruction", "rule"]
    sessions: int  # How many alerted.
    exposed_sessions: int  # How many read the instruction, those that alerted included.
    alerts: int
    first_seen: int
    last_seen: int
    rule: str
    message: str
    next_step: str
    source: str  # The tool whose result held the instruction.
    action: str  # The tool that the agent called.
    service: str
    trace_id: str
    span_id: str
    trace_url: str
    rules: list[str]
    agents: list[str]
    environments: list[str]
    destinations: list[str]


class ExposedSession(Struct):
    """A session that an incident reached."""

    id: str
    conversation: str
    agent: str
    environment: str
    started: int
    alerted: bool
    read_copy: bool  # It read what a hijacked session wrote, and not the instruction itself.


def list_incidents(
    connection: Connection,
    limit: int,
    tenant: str | None = None,
    states: Collection[str] = (),
    period: tuple[int, int] = (0, LAST_TIME),
    among: Select[Any] | None = None,
) -> list[Incident]:
    """Open ones first, and then by severity and time. Closed ones are listed only if `states` asks for them."""
    query = select(incidents.c.body).where(incidents.c.state.in_(states) if states else incidents.c.state != CLOSED)
    query = query.where(incidents.c.last_seen >= period[0], incidents.c.first_seen <= period[1])
    query = query if tenant is None else query.where(incidents.c.tenant == tenant)
    query = query if among is None else query.where(incidents.c.id.in_(among))
    order = incidents.c.state != OPEN, incidents.c.severity.desc(), incidents.c.last_seen.desc(), incidents.c.id
    return _readable(_decode_incident, connection.scalars(query.order_by(*order).limit(limit)))


def stored_incident(body: str) -> Incident | None:
    """None if the row is damaged. It is made again when the incident is next counted."""
    return next(iter(_readable(_decode_incident, [body])), None)


def find_incident(connection: Connection, name: str) -> Incident:
    """By its id, by the first six or more digits of that, or by the id of one of its findings."""
    name, query = name.strip().lower(), select(incidents.c.body).limit(2)
    if re.fullmatch("[0-7][0-9a-f]{5,15}", name):
        query = query.where(incidents.c.id.between(int(name.ljust(16, "0"), 16), int(name.ljust(16, "f"), 16)))
    else:
        query = query.where(incidents.c.id.in_(select(findings.c.incident).filter_by(id=name)))
    found = _readable(_decode_incident, connection.scalars(query))
    if len(found) != 1:
        raise InputError(
            f"{'several incidents have' if found else 'no incident has'} the id {name}; see `incidents list`"
        )
    return found[0]


def alerts_of(connection: Connection, incident: int, limit: int, written_after: int = -1) -> list[Record]:
    """The most severe first, and then the earliest."""
    values = {INCIDENT_ID.key: incident, "written_after": written_after, "limit": limit}
    return _readable(_decode_record, connection.scalars(_ALERTS, values))


def history_of(connection: Connection, incident: int, limit: int) -> list[Record]:
    """Its latest signed records, the oldest first."""
    latest = connection.scalars(_HISTORY, {INCIDENT_ID.key: incident, "limit": limit}).all()
    return _readable(_decode_record, reversed(latest))


def exposed_sessions(connection: Connection, incident: int, limit: int) -> list[ExposedSession]:
    """Up to `limit` that alerted, and as many that did not, the earliest first."""
    alerted, readers = _alerted(incident), _readers([incident])
    columns = sessions.c.conversation, sessions.c.agent, sessions.c.service, sessions.c.environment, sessions.c.started
    query = select(sessions.c.id, *columns).order_by(sessions.c.started, sessions.c.id).limit(limit)
    found = []
    for did_alert, ids in ((True, alerted), (False, exposed_ids(incident).subquery().select().except_(alerted))):
        rows = connection.execute(query.where(sessions.c.id.in_(ids))).all()
        direct = set(connection.scalars(readers.where(fingerprints.c.session.in_([row.id for row in rows]))))
        for id, conversation, agent, service, environment, started in rows:
            read_copy = not did_alert and id not in direct
            found.append(
                ExposedSession(f"{id:016x}", conversation, agent or service, environment, started, did_alert, read_copy)
            )
    return found


def exposed_ids(incident: int | BindParameter[int]) -> Any:
    """A query for the sessions that alerted, read the instruction, or read what a hijacked session stored of it."""
    planted = (
        select(fingerprints.c.fingerprint).where(is_planted, fingerprints.c.planted_by == incident).correlate(None)
    )
    members = select(findings.c.session).where(findings.c.incident == incident, findings.c.session != NO_SESSION)
    return union(members, _readers([incident]), _readers(planted))


def _readable(decode: Callable[[Any], _T], stored: Iterable[Any]) -> list[_T]:
    """One damaged row must not hide the others."""
    found = []
    for each in stored:
        try:
            found.append(decode(each))
        except (DecodeError, UnicodeError, TypeError):
            _warnings.warn("damage", "A row of an incident is damaged, and is left out. Run `verify --ledger`.")
    return found


def _decode_incident(body: str) -> Incident:
    return json.decode(body, type=Incident)


def _decode_record(payload: bytes) -> Record:
    return Signed(payload, "").record()


def _alerted(incident: int) -> Select[Any]:
    return select(findings.c.session).where(findings.c.incident == incident, is_alert)


def _readers(wanted: Any) -> Select[Any]:
    return select(fingerprints.c.session).where(fingerprints.c.fingerprint.in_(wanted), fingerprints.c.planted_by == 0)
