"""Checks what waits in the ledger: records in the outbox, and encrypted events in the inbox and in open sessions."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from cryptography.exceptions import InvalidTag
from sqlalchemy import Connection, Select, select

from otlp_detector.model.record import Signed
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.tables import chunks, inbox, outbox, sessions, shared_parts
from otlp_detector.trust.records import fault
from otlp_detector.verify.records import RecordVerifier


def check_file(connection: Connection) -> Iterator[str]:
    """SQLite's own check of its pages and indexes. PostgreSQL checks a page when it is read."""
    if connection.dialect.name == "sqlite":
        lines = connection.exec_driver_sql("PRAGMA integrity_check(10)").scalars()
        yield from (f"the database file is damaged: {line.splitlines()[-1]}" for line in lines if line != "ok")


def check_outbox(connection: Connection, verifier: RecordVerifier) -> Iterator[str]:
    for id, count, stored in _rows(connection, select(outbox.c.id, outbox.c["count"], outbox.c.records)):
        try:
            records = msgspec.msgpack.decode(stored, type=list[Signed])
        except (msgspec.DecodeError, UnicodeError):
            records = []
        if len(records) != count or any(fault(signed, verifier.keys) for signed in records):
            yield f"outbox row {id}: its records are damaged, or signed with another key"


def check_stored_text(connection: Connection, data_key: DataKey | None, checked: Counter[str]) -> Iterator[str]:
    """Encryption also authenticates, so any change to these bytes shows. That takes the private key."""
    stored = select(chunks.c.session, sessions.c.tenant, chunks.c.events).join_from(
        chunks, sessions, sessions.c.id == chunks.c.session
    )
    shared = select(shared_parts.c.session, shared_parts.c.tenant, shared_parts.c.parts)
    for query in (stored, select(inbox.c.session, inbox.c.tenant, inbox.c.message), shared):
        for session, tenant, sealed in _rows(connection, query):
            checked["encrypted rows" if data_key else "encrypted rows that only the private key can check"] += 1
            try:
                if data_key:
                    data_key.unseal(sealed, tenant)
            except (InvalidTag, ValueError):
                yield f"session {session:016x}: its stored text is damaged"


def _rows(connection: Connection, query: Select[Any]) -> Iterator[Any]:
    return iter(connection.execute(query.execution_options(yield_per=16)))
