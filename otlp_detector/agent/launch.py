"""Attested start. It runs in the launcher: the agent must be able to write to neither its registry nor its database."""

import hashlib
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sql
from opentelemetry.sdk.logs import ReadableLogRecord
from opentelemetry.sdk.logs.export import LogRecordExporter, LogRecordExportResult
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import INVALID_SPAN, set_span_in_context

from otlp_detector.agent.facts import Principal
from otlp_detector.agent.records import SCOPE, SESSION_START, log_record, new_event, new_id
from otlp_detector.agent.redaction import redact
from otlp_detector.errors import UnavailableError
from otlp_detector.trust.attestation import AttestationError, Claims, Registry, measure

__all__ = ["AttestationError", "ConflictError", "Launcher", "Receipt", "Registry", "measure"]

_BATCH = 256

_tables = sql.MetaData()
_nonces = sql.Table(
    "launch_nonces",
    _tables,
    sql.Column("nonce", sql.Text, primary_key=True),
    sql.Column("launch_id", sql.Text, nullable=False),
    sql.Column("principal_id", sql.Text, nullable=False),
    sql.Column("expires_at", sql.Double, nullable=False, index=True),
)
_launches = sql.Table(
    "launches",
    _tables,
    sql.Column("launch_id", sql.Text, primary_key=True),
    sql.Column("issuer", sql.Text, nullable=False),
    sql.Column("jti", sql.Text, nullable=False),
    sql.Column("binding", sql.Text, nullable=False),
    sql.Column("session_id", sql.Text, nullable=False),
    sql.Column("event_id", sql.Text, nullable=False),
    sql.Column("acknowledgement_id", sql.Text, nullable=False),
    sql.UniqueConstraint("issuer", "jti"),
)
_outbox = sql.Table(
    "launch_outbox",
    _tables,
    sql.Column("event_id", sql.Text, primary_key=True),
    sql.Column("event", sql.LargeBinary, nullable=False),
)


class ConflictError(AttestationError):
    """The launch, the nonce or the token's id is already taken by something else."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """Proof that a start event is stored. Give `session_id` to the agent."""

    session_id: str
    event_id: str
    acknowledgement_id: str


class Launcher:
    """`database` is an SQLAlchemy URL for SQLite or PostgreSQL. Any number of launchers may share it."""

    def __init__(self, registry: Registry, database: str) -> None:
        self._registry = registry
        self._engine = sql.create_engine(database, pool_pre_ping=True, hide_parameters=True)
        with self._transaction() as connection:
            _tables.create_all(connection)

    def issue_nonce(self, workload: Principal, launch_id: str) -> str:
        """A nonce for this workload and launch alone. Have it attested, and then call `start`."""
        if not launch_id:
            raise AttestationError("a launch needs an id")
        nonce, now = secrets.token_urlsafe(32), time.time()
        row = {"nonce": nonce, "launch_id": launch_id, "principal_id": workload.id}
        with self._transaction() as connection:
            connection.execute(_nonces.delete().where(_nonces.c.expires_at <= now))
            connection.execute(_nonces.insert().values(**row, expires_at=now + self._registry.maximum_age_seconds))
        return nonce

    def start(self, workload: Principal, launch_id: str, bundle: Path | str, token: str) -> Receipt:
        """Verify the attestation and record the session's start, once. Launch the agent only if this returns."""
        code, now = measure(bundle), time.time()
        key_id, claims = self._registry.verify(token, subject=workload.id, code_sha256=code, at=now)
        binding = hashlib.sha256(msgspec.json.encode([workload, token])).hexdigest()
        event = self._event(workload, launch_id, key_id, claims) | {"observed_at_unix": now}
        try:
            return self._commit(launch_id, claims, binding, event)
        except (ConflictError, sql.exc.IntegrityError) as error:
            with self._transaction() as connection:
                earlier = connection.execute(_launches.select().where(_launches.c.launch_id == launch_id)).first()
            if earlier and earlier.binding == binding:
                return Receipt(earlier.session_id, earlier.event_id, earlier.acknowledgement_id)
            if earlier:
                raise ConflictError("this launch was already started with another token or identity") from None
            if isinstance(error, ConflictError):
                raise
            raise ConflictError("the attestation's id (jti) was already used") from None

    def deliver(self, exporter: LogRecordExporter) -> bool:
        """Export the waiting start events, and say whether all went. Call it after `start`, and again until true."""
        resource, scope = Resource.create(), InstrumentationScope(SCOPE)
        outside = set_span_in_context(INVALID_SPAN)  # The caller's trace may be that of another launch.
        while True:
            with self._transaction() as connection:
                rows = connection.execute(_outbox.select().limit(_BATCH)).all()
            if not rows:
                return True
            records = [log_record(msgspec.json.decode(row.event), outside) for row in rows]
            result = exporter.export([ReadableLogRecord(it, resource, scope) for it in records])
            if result is not LogRecordExportResult.SUCCESS:
                return False
            with self._transaction() as connection:
                connection.execute(_outbox.delete().where(_outbox.c.event_id.in_([row.event_id for row in rows])))

    def close(self) -> None:
        """Release the database's connections."""
        self._engine.dispose()

    def _commit(self, launch_id: str, claims: Claims, binding: str, event: dict[str, Any]) -> Receipt:
        receipt = Receipt(event["session_id"], event["event_id"], new_id())
        with self._transaction() as connection:
            # Of two launches that race, the database lets only one delete the nonce.
            consumed = connection.execute(
                _nonces.delete()
                .filter_by(nonce=claims.nonce, launch_id=launch_id, principal_id=claims.sub)
                .where(_nonces.c.expires_at > event["observed_at_unix"])
            )
            if not consumed.rowcount:
                raise ConflictError("the nonce was not issued for this launch, has expired or was already used")
            claim = {"launch_id": launch_id, "issuer": self._registry.issuer, "jti": claims.jti, "binding": binding}
            connection.execute(_launches.insert().values(**claim, **msgspec.to_builtins(receipt)))
            connection.execute(_outbox.insert().values(event_id=receipt.event_id, event=msgspec.json.encode(event)))
        return receipt

    def _event(self, workload: Principal, launch_id: str, key_id: str, claims: Claims) -> dict[str, Any]:
        fields = {
            "session_id": new_id(),
            "launch_id": launch_id,
            "principal_id": workload.id,
            "authentication_event_id": workload.authentication_event_id,
            "code_sha256": claims.code_sha256,
            "attestation_issuer": self._registry.issuer,
            "attestation_key_id": key_id,
            "attestation_jti": claims.jti,
            "attestation_evidence_ref": claims.evidence_ref,
            "attestation_issued_at": int(claims.iat),
            "attestation_expires_at": int(claims.exp),
            "policy_version": self._registry.policy_version,
        }
        return new_event(SESSION_START, "agent_session_start", redact(fields))

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sql.exc.OperationalError as error:
            raise UnavailableError("the launch database cannot be reached or written; try again") from error
