"""Signed documents in, from files or log records; only a newer revision reaches the ledger."""

import logging
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, func, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.inbox import lock_tenant, request_review
from otlp_detector.errors import TrustError
from otlp_detector.model.state import Status
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.pipeline.document_review import review
from otlp_detector.policy.bodies import CONVERSATION_KINDS, EVERY_TENANT, Verified, conversation_of
from otlp_detector.policy.store import PolicyStore, conflict
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.storage.database import Ledger, upsert
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.tables import documents, sessions

SignedDocument = tuple[bytes, Verified[Any]]
_log = logging.getLogger(__name__)


class DocumentStore:
    """Verifies signed documents, and stores them in the ledger."""

    def __init__(self, settings: AgentDrift, ledger: Ledger, data_key: DataKey, *, offline: bool) -> None:
        self._offline = offline  # A scan has no trends yet when its documents come.
        self._policies = PolicyStore(settings, RULE_NAMES)
        self._ledger, self._data_key, self._ttl = ledger, data_key, nanoseconds(settings.sessions.ttl)
        self._read: dict[Path, bytes | str] = {}  # What each file held, or what was wrong with it.

    def load_files(self, now: int, *, strict: bool) -> None:
        """At start-up a bad file is an error. Later it is logged once, and the last good revision stays."""
        verifier = self._policies.verifier
        read: dict[Path, bytes | str] = {}
        fresh: dict[Path, SignedDocument] = {}
        for path in verifier.files():
            try:
                signed = verifier.read(path, unless=self._read.get(path))
            except TrustError as error:
                if strict:
                    raise
                if self._read.get(path) != str(error):
                    _log.error("%s. The last good revision stays in force.", error)
                read[path] = str(error)
            else:
                read[path] = signed[0] if signed else self._read[path]
                fresh |= {path: signed} if signed else {}
        for path, problem in zip(fresh, self._store_all(list(fresh.values()), now), strict=True):
            if problem:
                _log.warning("%s %s.", path, problem)
        self._read = read

    def receive(self, tenant: str, texts: list[str], now: int) -> list[str]:
        """Returns what is wrong with each document that was refused, or has no effect."""
        accepted, refusals = [], []
        for sealed in map(str.encode, texts):
            try:
                verified = self._policies.verifier.verify(sealed)
                if verified.document.tenant not in (tenant, EVERY_TENANT):
                    raise TrustError("it is for another tenant")
                accepted.append((sealed, verified))
            except TrustError as error:
                refusals.append(f"was refused: {error}")
        return [f"a signed document {why}" for why in (*refusals, *self._store_all(accepted, now)) if why]

    def _store_all(self, accepted: list[SignedDocument], now: int) -> list[str | None]:
        with self._ledger.transaction() as connection:
            refusals = [self._store(connection, *signed, now) for signed in accepted]
        with self._ledger.transaction() as connection:
            self._policies.refresh(connection, now)
            return [
                f"was refused: {refusal}" if refusal else self._review(connection, verified, now)
                for (_, verified), refusal in zip(accepted, refusals, strict=True)
            ]

    def _review(self, connection: Connection, verified: Verified[Any], now: int) -> str | None:
        problem = next(review(verified, self._policies, None if self._offline else connection), None)
        return f"will not do what it says: {problem}" if problem and not verified.document.expired(now) else None

    def refresh(self, now: int) -> PolicyStore:
        """Catch up with what has been stored, here or by another replica."""
        with self._ledger.transaction() as connection:
            self._policies.refresh(connection, now)
        return self._policies

    def _store(self, connection: Connection, sealed: bytes, verified: Verified[Any], now: int) -> str | None:
        document = verified.document
        lock_tenant(connection, "", now)  # No tenant has this name. It makes numbers commit in order.
        key = (document.tenant, document.kind, document.subject)
        same = [column == value for column, value in zip(documents.primary_key, key, strict=True)]
        found = connection.execute(select(documents.c.sealed, documents.c.needed_until).where(*same)).first()
        stored, needed_before = found or (None, 0)
        if (known := stored and self._still_trusted(stored)) and known.document.revision >= document.revision:
            return conflict(known.document, document)
        # The row with the highest number may have expired, and a number must never be used again.
        number = max((connection.scalar(select(func.max(documents.c.number))) or 0) + 1, now)
        needed_until = LAST_TIME  # An expired goal or policy must stay, so that its sessions are reported.
        if document.kind in (*CONVERSATION_KINDS, "exception"):
            # The row keeps older revisions out, so it stays for as long as one of them would be valid.
            needed_until = max(max(nanoseconds(document.expires.timestamp()), now) + self._ttl, needed_before)
        upsert(connection, documents, [(*key, document.revision, number, min(needed_until, LAST_TIME), sealed)])
        if document.kind in CONVERSATION_KINDS:
            affected = select(sessions.c.id).where(
                sessions.c.conversation == conversation_of(document),
                sessions.c.tenant == document.tenant,
                sessions.c.status.in_([Status.OPEN, Status.IDLE]),
            )
            request_review(connection, self._data_key, document.tenant, connection.scalars(affected).all(), now)
        return None

    def _still_trusted(self, sealed: bytes) -> Verified[Any] | None:
        """A revision whose key is no longer trusted does not block an older one."""
        try:
            return self._policies.verifier.verify(sealed)
        except TrustError:
            return None
