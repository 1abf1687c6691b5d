"""Stores people's decisions on incidents as signed documents, and loads them into running workers."""

import logging
from collections import defaultdict
from datetime import UTC, datetime
from hashlib import sha256

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy import Connection, bindparam, func, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.inbox import lock_tenant
from otlp_detector.errors import TrustError
from otlp_detector.incidents.queries import Incident, alerts_of
from otlp_detector.model.time import nanoseconds
from otlp_detector.policy.decisions import Decision, DecisionState, TenantDecisions
from otlp_detector.policy.store import Verifier
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.storage.database import fetch, insert
from otlp_detector.storage.keyring import Keyring
from otlp_detector.storage.tables import decisions, incident_changes, incidents
from otlp_detector.trust.documents import Document, seal, unseal

MAX_ALERTS = 10_000  # Those whose actions and destinations one decision covers.
_newer = select(decisions).where(decisions.c.number > bindparam("seen")).order_by(decisions.c.number)
_log = logging.getLogger(__name__)


class DecisionStore:
    """The decisions in the ledger. One of `trust::keys` must sign each, or without those the detector's key."""

    def __init__(self, settings: AgentDrift, keyring: Keyring | None) -> None:
        self._verifier = Verifier(settings, RULE_NAMES) if settings.trust.keys else None
        self._own_keys = list(keyring.public_keys().values()) if keyring else []
        self._tenants: dict[str, TenantDecisions] = defaultdict(TenantDecisions)
        self._incidents: dict[int, list[Decision]] = defaultdict(list)
        self._seen = 0

    def of_tenant(self, tenant: str) -> TenantDecisions:
        return self._tenants[tenant]

    def of_incident(self, connection: Connection, incident: int) -> list[Decision]:
        """The oldest first. Retention deletes them with their incident, whose cause may come again."""
        known = self._incidents.get(incident, [])
        stored = {row.number for row in fetch(connection, decisions.c.incident, [incident] if known else [])}
        return [decision for decision in known if decision.revision in stored]

    def refresh(self, connection: Connection) -> None:
        for row in connection.execute(_newer, {"seen": self._seen}).all():
            self._seen = row.number
            try:
                tenant, decision = self.verify(row.sealed)
            except TrustError as error:
                _log.error("A decision on incident %016x is ignored: %s. Make it again.", row.incident, error)
                continue
            earlier = self._incidents[int(decision.incident, 16)]
            if earlier and decision.revision <= earlier[-1].revision:  # A copy of an old row brings nothing back.
                continue
            if earlier:
                earlier[-1].until = min(earlier[-1].until, decision.since)
            earlier.append(decision)
            self._tenants[tenant].add(decision)

    def verify(self, sealed: bytes) -> tuple[str, Decision]:
        """Its tenant, and what it says."""
        document = self._verifier.authorised(sealed) if self._verifier else unseal(sealed, self._own_keys)[0]
        if document.kind != "triage":
            raise TrustError("it is not a triage decision")
        expires = nanoseconds(document.expires.timestamp())
        header = {"incident": document.subject, "revision": document.revision, "expires": expires, "until": expires}
        try:
            fields = document.body | header | {"digest": sha256(sealed).hexdigest()}
            return document.tenant, msgspec.convert(fields, Decision)
        except msgspec.ValidationError as error:
            raise TrustError(str(error)) from None

    def decide(
        self,
        connection: Connection,
        incident: Incident,
        state: DecisionState,
        *,
        by: str,
        reason: str,
        period: tuple[int, int],
        key: Ed25519PrivateKey,
    ) -> Decision:
        """Sign and store a decision, which replaces any earlier one on the incident."""
        id, (now, expires) = int(incident.id, 16), period
        lock_tenant(connection, "", now)  # No tenant has this name. It makes numbers commit in order.
        self.refresh(connection)
        alerts = [alert.attributes for alert in alerts_of(connection, id, MAX_ALERTS)]
        scopes = {str(own["aidefend.incident.scope"]) for own in alerts if "aidefend.incident.scope" in own}
        watched = {digest for own in alerts for digest in own.get("aidefend.destination.digests", ())}  # type: ignore[union-attr]
        for earlier in self.of_incident(connection, id):  # Their alerts may have passed retention.
            scopes.update(earlier.scopes)
            watched.update(earlier.destinations)
        body = {"state": state, "by": by, "reason": reason, "since": now}
        body |= {"scopes": sorted(scopes), "destinations": sorted(watched)}
        # It is a time, so that it still grows after retention has deleted every decision.
        number = max(now, (connection.scalar(select(func.max(decisions.c.number))) or 0) + 1)
        expiry = datetime.fromtimestamp(expires // 10**9, UTC)
        sealed = seal(Document("triage", incident.tenant, incident.id, number, expiry, body), key)
        _, decision = self.verify(sealed)
        insert(connection, decisions, [(number, id, sealed)])
        insert(connection, incident_changes, [(id,)])
        shown = msgspec.json.encode(msgspec.structs.replace(incident, state=state)).decode()
        connection.execute(incidents.update().filter_by(id=id).values(state=state, body=shown))
        return decision
