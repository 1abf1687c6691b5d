"""Counts each incident that has changed, and signs a record when it opens, spreads or changes state."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import BindParameter, Connection, bindparam, func, select
from sqlalchemy.exc import SQLAlchemyError

from otlp_detector.config.policy import Policy
from otlp_detector.evaluation.runner import failure
from otlp_detector.incidents.queries import (
    CLOSED,
    INCIDENT_ID,
    OPEN,
    Incident,
    alerts_of,
    exposed_ids,
    is_alert,
    stored_incident,
)
from otlp_detector.incidents.records import IncidentChain
from otlp_detector.incidents.triage import DecisionStore
from otlp_detector.model.findings import Severity
from otlp_detector.model.record import Signed
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.policy.decisions import Decision
from otlp_detector.records.output import Output, is_pager
from otlp_detector.rules.catalogue import rules_of
from otlp_detector.storage import outbox
from otlp_detector.storage.database import claim, remove, upsert
from otlp_detector.storage.tables import (
    NO_SESSION,
    decisions,
    findings,
    incident_changes,
    incident_entries,
    incidents,
    sessions,
)

REMINDER_INTERVAL = nanoseconds(300)
"""Alertmanager forgets its alerts when it restarts, so open incidents are sent to it again."""
QUIET_PERIOD = nanoseconds(24 * 3600)
"""For this long after an incident is acknowledged or confirmed, more alerts do not open it again."""
_RECHECK = nanoseconds(10)  # Another transaction may have been adding an exposed session meanwhile.
_BATCH_INCIDENTS, _BATCH_CHANGES, _BATCH_SECONDS = 64, 5000, 0.2
_MAX_NAMES = 20
_SPARE_ALERTS = 4  # The first one's row may be damaged.
_MAX_LATE_ALERTS = 1000
_SKIP: BindParameter[list[int]] = bindparam("skip", expanding=True)
_CHANGES = (
    select(incident_changes).where(incident_changes.c.incident.not_in(_SKIP)).order_by("id").limit(_BATCH_CHANGES)
)
_TIMED = (
    select(incidents.c.id)
    .where(incidents.c.due <= bindparam("now"), incidents.c.id.not_in(_SKIP))
    .limit(_BATCH_INCIDENTS)
)
_IS_OWN = findings.c.incident == INCIDENT_ID
_STORED = select(incidents).where(incidents.c.id == INCIDENT_ID)
_DELETE_OLD_TRENDS = findings.delete().where(
    _IS_OWN, findings.c.session == NO_SESSION, findings.c.written <= bindparam("before")
)
_TOTALS = select(
    func.count(),
    func.count(func.distinct(func.nullif(findings.c.session, NO_SESSION))),
    func.min(findings.c.time),
    func.max(findings.c.time),
    func.max(findings.c.written),
).where(_IS_OWN, is_alert)
_EXPOSED = select(func.count()).select_from(exposed_ids(INCIDENT_ID).subquery())
_NAMES_OF_FINDINGS = (
    select(findings.c.rule, findings.c.destination, sessions.c.agent, sessions.c.service, sessions.c.environment)
    .select_from(findings.outerjoin(sessions, sessions.c.id == findings.c.session))
    .where(_IS_OWN, is_alert)
    .distinct()
)


class IncidentUpdater:
    """Updates a batch of incidents within one transaction."""

    def __init__(
        self, connection: Connection, output: Output, triage: DecisionStore, policy: Policy, retention: int
    ) -> None:
        self._connection, self._output, self._triage = connection, output, triage
        self._policy, self._retention = policy, retention
        self.current = 0  # The incident that is being updated.

    def run(self, exporters: Sequence[str], skip: Collection[int]) -> bool:
        """False means that nothing was due."""
        connection, now, deadline = self._connection, self._output.now, time.monotonic() + _BATCH_SECONDS
        changes = connection.execute(_CHANGES, {"skip": list(skip)}).all()
        timed = connection.scalars(_TIMED, {"now": now, "skip": list(skip)})
        done = set()
        if due := claim(connection, list(dict.fromkeys([*(it.incident for it in changes), *timed])), _BATCH_INCIDENTS):
            self._triage.refresh(connection)
        for id in due:
            self.current = id
            try:
                self._update(id)
            except SQLAlchemyError:
                raise
            except Exception as error:  # A damaged row must not hold up other incidents.
                self._output.count("coverage_gaps", reason=failure("An incident", error).reason)
                connection.execute(incidents.update().filter_by(id=id).values(due=now + REMINDER_INTERVAL))
            done.add(id)
            if time.monotonic() > deadline:
                break
        self.current = 0
        remove(connection, incident_changes.c.id, [change.id for change in changes if change.incident in done])
        self._output.write(connection, exporters)
        return self._remind(list(filter(is_pager, exporters))) or bool(done)

    def _update(self, id: int) -> None:
        connection, now = self._connection, self._output.now
        row = connection.execute(_STORED, {INCIDENT_ID.key: id}).first()
        stored = stored_incident(row.body) if row else None
        chain, decided = IncidentChain(connection, self._output, id, row), self._triage.of_incident(connection, id)
        decision = decided[-1] if decided else None
        connection.execute(_DELETE_OLD_TRENDS, {INCIDENT_ID.key: id, "before": now - self._retention})
        if not (incident := self._count(id, decision)):
            in_force = decision and now < decision.until
            if stored is None or (not in_force and chain.last_written + self._retention * 0.99 <= now):
                self._delete(id)
                return
            state = decision.state if decision and in_force else CLOSED
            incident = replace(stored, state=state, sessions=0, exposed_sessions=0, alerts=0)
        due = min(chain.publish(incident, decided), now + max(self._retention // 100, _RECHECK))
        due = min(due, now + _RECHECK) if incident != stored else due
        reminder = min(row.reminder if row else LAST_TIME, now + REMINDER_INTERVAL)
        summary = incident.tenant, incident.state, Severity[incident.severity].value
        times = incident.first_seen, incident.last_seen, due, reminder if incident.state == OPEN else LAST_TIME
        upsert(
            connection, incidents, [(id, *summary, *times, chain.length, chain.head, json.encode(incident).decode())]
        )

    def _count(self, id: int, decision: Decision | None) -> Incident | None:
        """None if it has no alerts."""
        connection, own = self._connection, {INCIDENT_ID.key: id}
        alerts, alerted_sessions, first_seen, last_seen, written = connection.execute(_TOTALS, own).one()
        if not alerts:
            return None
        first = alerts_of(connection, id, _SPARE_ALERTS)[0]
        exposed_sessions = connection.execute(_EXPOSED, own).scalar_one()
        rows = connection.execute(_NAMES_OF_FINDINGS, own).all()

        def text(name: str) -> str:
            return str(first.attributes.get(name, ""))

        rule = rules_of(self._policy).get(text("security_rule.name"))
        return Incident(
            id=f"{id:016x}",
            tenant=text("aidefend.tenant"),
            state=self._state(id, decision, written),
            severity=Severity(first.severity).name,
            cause="instruction" if text("aidefend.incident.source") else "rule",
            sessions=alerted_sessions,
            exposed_sessions=exposed_sessions,
            alerts=alerts,
            first_seen=first_seen,
            last_seen=last_seen,
            rule=text("security_rule.name"),
            message=first.body,
            next_step=rule.runbook if rule else "",
            source=text("aidefend.incident.source"),
            action=text("aidefend.tool.name"),
            service=text("aidefend.service.name"),
            trace_id=first.trace,
            span_id=first.span,
            trace_url=text("aidefend.trace_url"),
            rules=_names([row.rule for row in rows]),
            agents=_names([row.agent or row.service for row in rows]) or _names([text("gen_ai.agent.name")]),
            environments=_names([row.environment for row in rows]),
            destinations=_names([row.destination for row in rows]),
        )

    def _state(self, id: int, decision: Decision | None, last_alert: int) -> str:
        if decision is None or last_alert > decision.until:
            return OPEN
        if decision.state != "expected":
            return decision.state if last_alert <= decision.since + QUIET_PERIOD else OPEN
        # An alert on a step from before the decision may be published, or published again, after it.
        late = alerts_of(self._connection, id, _MAX_LATE_ALERTS, written_after=decision.since)
        scopes = {str(alert.attributes.get("aidefend.incident.scope")) for alert in late}
        return decision.state if len(late) < _MAX_LATE_ALERTS and scopes <= set(decision.scopes) else OPEN

    def _delete(self, id: int) -> None:
        for column in (incident_entries.c.incident, decisions.c.incident, incidents.c.id):
            remove(self._connection, column, [id])

    def _remind(self, pagers: list[str]) -> bool:
        if not pagers:
            return False
        connection, now, entries = self._connection, self._output.now, incident_entries.c
        due = select(incidents.c.id).where(incidents.c.reminder <= now).limit(outbox.BATCH_RECORDS)
        if ids := claim(connection, connection.scalars(due).all(), outbox.BATCH_RECORDS):
            is_last = (entries.incident == incidents.c.id) & (entries.position == incidents.c.length - 1)
            last = connection.execute(select(entries.body, entries.signature).where(is_last, incidents.c.id.in_(ids)))
            outbox.post(connection, pagers, [Signed(*row) for row in last], now)
            connection.execute(
                incidents.update().where(incidents.c.id.in_(ids)).values(reminder=now + REMINDER_INTERVAL)
            )
        return bool(ids)


def _names(values: list[Any]) -> list[str]:
    return sorted(set(filter(None, values)))[:_MAX_NAMES]
