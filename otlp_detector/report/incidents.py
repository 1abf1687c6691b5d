"""Incidents in a terminal, and as JSON."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins
from sqlalchemy import Connection

from otlp_detector.incidents.queries import OPEN, ExposedSession, Incident, alerts_of, exposed_sessions, history_of
from otlp_detector.model.record import Record
from otlp_detector.report.model import Finding, Lookups
from otlp_detector.report.screen import Phrase, Screen, status
from otlp_detector.report.wording import counted, instant, when

_TIMES = ("first_seen", "last_seen", "started")


class IncidentDetails:
    """An incident with up to `limit` of its alerts, of its sessions of each kind, and of its records."""

    def __init__(self, connection: Connection, lookups: Lookups, incident: Incident, limit: int) -> None:
        self.incident, id = incident, int(incident.id, 16)
        self.alerts = [Finding(record, lookups) for record in alerts_of(connection, id, limit)]
        self.trace_url = lookups.trace_url(incident.trace_id, incident.span_id, incident.tenant, incident.trace_url)
        self.sessions = exposed_sessions(connection, id, limit)
        self.history = list(map(_change, history_of(connection, id, limit)))

    def as_json(self) -> dict[str, Any]:
        return as_json(self.incident) | {
            "exposed": list(map(as_json, self.sessions)),
            "findings": [
                alert.as_json()
                | {"session": alert.text("aidefend.session.id"), "conversation": alert.text("gen_ai.conversation.id")}
                for alert in self.alerts
            ],
            "history": self.history,
        }


def as_json(item: Incident | ExposedSession) -> dict[str, Any]:
    return {name: instant(value).isoformat() if name in _TIMES else value for name, value in to_builtins(item).items()}


def _change(record: Record) -> dict[str, str]:
    names = ("incident.change", "incident.state", "triage.by", "triage.reason")
    own = {name.partition(".")[2]: str(record.attributes.get(f"aidefend.{name}", "")) for name in names}
    return {"time": instant(record.time).isoformat(timespec="seconds"), **own}


def list_table(screen: Screen, incidents: Sequence[Incident]) -> None:
    tenants = len({incident.tenant for incident in incidents}) > 1
    headings = ["Incident", "State", "Severity", ">Sessions", ">Exposed", "Last seen (UTC)", *["Tenant"] * tenants]
    rows: list[list[Phrase]] = [
        [
            incident.id,
            incident.state,
            status(incident.severity),
            f"{incident.sessions:,}",
            f"{incident.exposed_sessions:,}",
            when(incident.last_seen),
            *[incident.tenant] * tenants,
            ", ".join(incident.agents) + "".join(f" ({name})" for name in incident.environments),
            _in_brief(incident),
        ]
        for incident in incidents
    ]
    screen.table([*headings, "Agent", "Source -> action"], rows)


def show_incident(screen: Screen, details: IncidentDetails) -> None:
    incident = details.incident
    screen.line(
        ("Incident ", "bold"), (incident.id, "bold cyan"), "  ", status(incident.severity), f"  {incident.state}"
    )
    screen.line(incident.message, indent=2)
    facts = {
        "Source": incident.source and f"an instruction from {incident.source}",
        "Action": action_of(incident),
        "Agents": ", ".join(incident.agents),
        "Where": ", ".join([f"tenant {incident.tenant}", *incident.environments]),
        "Time": f"{when(incident.first_seen)} to {when(incident.last_seen)} UTC",
        "Alerts": f"{incident.alerts:,}: {', '.join(incident.rules)}",
        "Trace": incident.trace_id,
    }
    screen.facts(facts)
    if details.trace_url:
        screen.link(details.trace_url, indent=2)
    screen.heading(f"{counted(incident.exposed_sessions, 'exposed session')}, of which {incident.sessions:,} alerted")
    rows: list[list[Phrase]] = [
        [each.id, each.conversation, (outcome_of(each), "red" * each.alerted), each.agent, when(each.started)]
        for each in details.sessions
    ]
    screen.table(["Session", "Conversation", "Outcome", "Agent", "Started (UTC)"], rows, indent=2)
    if len(details.sessions) < incident.exposed_sessions:
        screen.line(("There are more; raise --limit.", "dim"), indent=2)
    screen.heading("History")
    screen.table(
        ["Time", "Change", "State", "By", "Reason"], (list(each.values()) for each in details.history), indent=2
    )
    screen.heading("What to do")
    screen.line(incident.next_step, indent=2)
    if incident.state == OPEN:
        screen.line(
            f"Then run: otlp-detector incidents acknowledge|confirm|expect {incident.id} --reason WHY", indent=2
        )


def action_of(incident: Incident) -> str:
    action = incident.action or ("a reply" if incident.source else "")
    return " to ".join(filter(None, [action, ", ".join(incident.destinations)]))


def _in_brief(incident: Incident) -> str:
    if incident.source:
        return f"{incident.source} -> {action_of(incident)}"
    return f"{action_of(incident)} ({incident.rule})" if incident.action else incident.rule


def outcome_of(session: ExposedSession) -> str:
    if session.alerted:
        return "alerted"
    return "read a stored copy, no alert" if session.read_copy else "read it, no alert"
