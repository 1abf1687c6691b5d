"""Incident records as Alertmanager's alerts: one for each incident, which fires while the incident is open."""

from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec

from otlp_detector.incidents.queries import OPEN
from otlp_detector.incidents.records import PREFIX
from otlp_detector.model.record import INCIDENT, Record, Signed

ALERT_NAME = "AgentIncident"
LIFETIME = timedelta(hours=1)
"""An open incident is sent again well within this time."""
_NO_MARKUP = str.maketrans({"<": "(", ">": ")", "[": "(", "]": ")", "`": "'"})  # Chat tools make links of these.


def to_alerts(records: list[Signed]) -> bytes:
    """The body of a request to `/api/v2/alerts`. Of several records of an incident, the latest counts."""
    now, alerts = datetime.now(UTC), {}
    for record in map(Signed.record, records):
        if record.name == INCIDENT:
            own: dict[str, Any] = {name.removeprefix(PREFIX): value for name, value in record.attributes.items()}
            ends = {"previous_labels": now, "labels": now + LIFETIME if own["state"] == OPEN else now}
            for name in filter(own.__contains__, ends):
                alerts[own["id"], *own[name]] = _alert(record, own, own[name], ends[name])
    return msgspec.json.encode(list(alerts.values()))


def _alert(record: Record, own: dict[str, Any], labels: list[str], ends: datetime) -> dict[str, Any]:
    id, link = own["id"], own.get("aidefend.trace_url", "")
    who = ", ".join(own["agents"]) or "An agent"
    where = f" in {', '.join(own['environments'])}" if own["environments"] else ""
    what = f"obeyed an instruction from {own['source']}" if "source" in own else f"raised {own['security_rule.name']}"
    what += f", with a call to {own['action']}" if "action" in own else ""
    reach = f"Sessions that alerted: {own['sessions']}. Exposed sessions: {own['exposed_sessions']}."
    targets = f" Destinations: {', '.join(own['destinations'])}." if own["destinations"] else ""
    annotations = {
        "summary": _plain(f"{who}{where} {what}"),
        "description": _plain(f"{own['message']}{targets} {reach}"),
        "action": f"{own.get('next_step', '')} Run `otlp-detector incidents show {id}`, and then triage it.".strip(),
        "trace_id": record.trace,
    }
    identity = {"alertname": ALERT_NAME, "incident": id, "tenant": own["aidefend.tenant"]}
    every = identity | dict(label.split("=", 1) for label in labels)
    return {
        "labels": {name: _plain(value) for name, value in every.items() if value},
        "annotations": annotations | ({"trace_url": link} if link else {}),
        "startsAt": min(datetime.fromtimestamp(record.time / 1e9, UTC), ends - timedelta(seconds=1)),
        "endsAt": ends,
        **({"generatorURL": link} if link else {}),
    }


def _plain(text: str) -> str:
    """Names come from telemetry."""
    return "".join(char if char.isprintable() else " " for char in text.translate(_NO_MARKUP))
