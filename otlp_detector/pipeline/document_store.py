"""Signed documents in, from files or log records; only a newer revision reaches the ledger."""

import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, func, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.router import ask_review, lock_tenant
from otlp_detector.errors import TrustError
from otlp_detector.model.state import Status
from otlp_detector.model.time import LAST_TIME, nanoseconds
from otlp_detector.policy.bodies import CONVERSATION_KINDS, EVERY_TENANT, Verified, conversation_of
from otlp_detector.policy.store import PolicyStore
from otlp_detector.rules.catalogue import RULES
from otlp_detector.storage.database import Ledger, upsert
from otlp_detector.storage.keyring import Vault
from otlp_detector.storage.tables import documents, sessions

Paper = tuple[bytes, Verified[Any]]
_log = logging.getLogger(__name__)


class DocumentStore:
    def __init__(self, settings: AgentDrift, ledger: Ledger, vault: Vault) -> None:
        self.authority = PolicyStore(settings, RULES)
        self._ledger, self._vault, self._ttl = ledger, vault, nanoseconds(settings.sessions.ttl)
        self._read: dict[Path, bytes | str] = {}  # What each file held, or what was wrong with it.

    def load_files(self, now: int, *, strict: bool) -> None:
        """At start-up a bad file is an error. Later it is logged once, and the last good revision stays."""
        verifier = self.authority.verifier
        read: dict[Path, bytes | str] = {}
        fresh: dict[Path, Paper] = {}
        for path in verifier.files():
            try:
                paper = verifier.read(path, unless=self._read.get(path))
            except TrustError as error:
                if strict:
                    raise
                if self._read.get(path) != str(error):
                    _log.error("%s. The last good revision stays in force.", error)
                read[path] = str(error)
            else:
                read[path] = paper[0] if paper else self._read[path]
                fresh |= {path: paper} if paper else {}
        for path, refusal in zip(fresh, self._file(fresh.values(), now), strict=True):
            if refusal:
                _log.warning("%s is ignored: %s.", path, refusal)
        self._read = read

    def receive(self, tenant: str, texts: list[str], now: int) -> list[str]:
        """Returns why each refused document was refused."""
        papers, refusals = [], []
        for sealed in map(str.encode, texts):
            try:
                verified = self.authority.verifier.verify(sealed)
                if verified.document.tenant not in (tenant, EVERY_TENANT):
                    raise TrustError("it is for another tenant")
                papers.append((sealed, verified))
            except TrustError as error:
                refusals.append(str(error))
        return [f"a signed document was refused: {why}" for why in (*refusals, *self._file(papers, now)) if why]

    def _file(self, papers: Iterable[Paper], now: int) -> list[str | None]:
        with self._ledger.transaction() as connection:
            refusals = [self._store(connection, *paper, now) for paper in papers]
        self.catch_up(now)
        return refusals

    def catch_up(self, now: int) -> None:
        """With what has been filed, here or by another replica."""
        with self._ledger.transaction() as connection:
            self.authority.refresh(connection, now)

    def _store(self, connection: Connection, sealed: bytes, verified: Verified[Any], now: int) -> str | None:
        document = verified.document
        lock_tenant(connection, "", now)  # No tenant has this name. It makes numbers commit in order.
        key = (document.tenant, document.kind, document.subject)
        same = [column == value for column, value in zip(documents.primary_key, key, strict=True)]
        stored = connection.scalar(select(documents.c.sealed).where(*same))
        if known := stored and self._still_trusted(stored):
            if (revision := known.document.revision) > document.revision:
                return f"revision {document.revision} is older than revision {revision}, which is in force"
            if revision == document.revision:
                return None if known.document == document else "it changes a revision that is in force; raise it"
        number = (connection.scalar(select(func.max(documents.c.number))) or 0) + 1
        fleeting = document.kind in CONVERSATION_KINDS
        needed_until = max(nanoseconds(document.expires.timestamp()), now) + self._ttl if fleeting else LAST_TIME
        upsert(connection, documents, [(*key, document.revision, number, min(needed_until, LAST_TIME), sealed)])
        if fleeting:
            about = select(sessions.c.id).where(
                sessions.c.conversation == conversation_of(document),
                sessions.c.tenant == document.tenant,
                sessions.c.status.in_([Status.OPEN, Status.IDLE]),
            )
            ask_review(connection, self._vault, document.tenant, connection.scalars(about).all(), now)
        return None

    def _still_trusted(self, sealed: bytes) -> Verified[Any] | None:
        """What a key signed that is no longer trusted holds nothing back."""
        try:
            return self.authority.verifier.verify(sealed)
        except TrustError:
            return None
