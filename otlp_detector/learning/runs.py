"""Scans traces with the real pipeline, and reads back what it measured of each session."""

from collections.abc import Iterable

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct
from sqlalchemy import Connection, select

from otlp_detector.analysis.destinations import Destination, destinations, resolved
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.trends import Trends
from otlp_detector.dialects.events import PartKind
from otlp_detector.ledger.chain import Entry
from otlp_detector.ledger.database import fetch
from otlp_detector.ledger.packing import decode_packed
from otlp_detector.ledger.tables import chunks, entries, sessions
from otlp_detector.pipeline.scan import scanning
from otlp_detector.receiver.otlp_json import Request
from otlp_detector.rules.base import Severity
from otlp_detector.sessions.state import SessionRow, Status
from otlp_detector.trends.checkpoints import findings
from otlp_detector.trends.samples import Call, calls_among, cut, standing_results
from otlp_detector.trust.keyring import Keyring, Vault


class Run(Struct):
    """One session."""

    goal: str
    service: str
    samples: list[list[Call]]
    alignments: list[float]
    drifts: list[float]
    destinations: set[Destination] | None  # None when no call had its arguments.
    alerts: set[str]  # By rule.

    @property
    def calls(self) -> list[Call]:
        return [call for sample in self.samples for call in sample]


class Seen(Struct):
    runs: list[Run]  # In event-time order.
    trend_alerts: list[str]


def longest_pause(settings: AgentDrift) -> float:
    return max(settings.sessions.idle_timeout, Trends().longest_pause)


def observe(settings: AgentDrift, requests: Iterable[Request]) -> Seen:
    keyring = Keyring(Ed25519PrivateKey.generate())  # Nothing that it signs is kept.
    with scanning(settings, keyring) as scan:
        for _ in scan.run(requests):
            pass
        vault = scan.ledger.vault(keyring)
        with scan.ledger.transaction() as connection:
            live = select(sessions).where(sessions.c.status != Status.SUPERSEDED.value)
            rows = [SessionRow.read(row) for row in connection.execute(live).all()]
            rows.sort(key=lambda row: (row.started, row.state.first.trace))
            runs = [_run(connection, vault, row, longest_pause(settings)) for row in rows if row.state.first.digest]
            alerts = [record for record in findings(connection) if record.is_alert]
    return Seen(runs, sorted({str(record.attributes["security_rule.name"]) for record in alerts}))


def _run(connection: Connection, vault: Vault, row: SessionRow, pause: float) -> Run:
    results = standing_results(sorted(Entry(*entry) for entry in fetch(connection, entries.c.session, [row.id])))
    scores = [result.scores for result in results if result.scores]
    return Run(
        row.goal,
        row.state.service,
        [[Call.of(row.tenant, it) for it in calls] for _, calls in cut(results, calls_among(results), pause)],
        [float(each["alignment"]) for each in scores if "alignment" in each],
        [float(each["drift"]) for each in scores if "drift" in each],
        _destinations(connection, vault, row),
        {told.rule for told in row.state.published.values() if told.severity >= Severity.WARN},
    )


def _destinations(connection: Connection, vault: Vault, row: SessionRow) -> set[Destination] | None:
    """Results hold none in clear, so they are read from the session's stored events."""
    found: list[list[Destination]] = []
    for chunk in fetch(connection, chunks.c.session, [row.id]):
        packed = decode_packed(vault.unseal(chunk.events, row.tenant))
        found += [destinations(it.tool, it.text) for it in packed.parts if it.kind is PartKind.CALL and it.text]
        found += [resolved(id) for event in packed.events for id in (event.facts or {}).get("destination_ids", ())]
    return set().union(*found) if found else None
