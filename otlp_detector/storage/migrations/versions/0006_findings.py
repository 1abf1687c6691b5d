"""Version 0.2.0: findings and incidents. Stored states and results are read by position, as 0005 wrote them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op
from msgspec import DecodeError, json, msgpack

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("sessions", "traces") if op.get_bind().dialect.name == "sqlite" else ():
        with op.batch_alter_table(name) as table:  # Rows then stand in order of arrival, and not of their ids.
            table.alter_column("id", type_=sa.BigInteger)
    for name in ("service", "environment", "user_digest", "tools", "destinations"):
        op.add_column("sessions", sa.Column(name, sa.Text, nullable=False, server_default=""))
    findings = op.create_table(
        "findings",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("session", sa.BigInteger, nullable=False, index=True),
        sa.Column("severity", sa.Integer, nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("rule", "trace", "span", "tool", "destination")),
        sa.Column("steps", sa.Text, nullable=False),
        sa.Column("record", sa.LargeBinary, nullable=False),
        sa.Column("signature", sa.Text, nullable=False),
        sa.Column("written", sa.BigInteger, nullable=False),
        sa.Column("incident", sa.BigInteger),
        sa.Index("ix_findings_incident", "incident", "severity", "session"),
    )
    _create_incident_tables()
    _create_shared_parts()
    _back_fill(op.get_bind(), findings)
    _back_fill_names(op.get_bind())
    op.drop_index("ix_entries_findings")
    for name in ("tenant", "revision"):
        op.add_column("trend_series", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE trend_series SET wake = 0")  # A worker fills those in when it next visits each series.


def _create_incident_tables() -> None:
    row_id, planted = sa.BigInteger().with_variant(sa.Integer, "sqlite"), sa.text("planted_by > 0")
    op.create_table(
        "fingerprints",
        *(sa.Column(name, sa.BigInteger, primary_key=True) for name in ("fingerprint", "planted_by", "session")),
        sa.Index("ix_fingerprints_session", "session"),
        sa.Index("ix_fingerprints_planted", "planted_by", sqlite_where=planted, postgresql_where=planted),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "incidents",
        sa.Column("id", row_id, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("tenant", "state")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("severity", "length")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("first_seen", "last_seen")),
        *(sa.Column(name, sa.BigInteger, nullable=False, index=True) for name in ("due", "reminder")),
        sa.Column("chain", sa.LargeBinary, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "incident_changes",
        sa.Column("id", row_id, primary_key=True),
        sa.Column("incident", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "incident_entries",
        sa.Column("incident", sa.BigInteger, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "signature")),
        *(sa.Column(name, sa.LargeBinary, nullable=False) for name in ("body", "chain")),
    )
    op.create_table(
        "decisions",
        sa.Column("number", row_id, primary_key=True, autoincrement=False),
        sa.Column("incident", sa.BigInteger, nullable=False, index=True),
        sa.Column("sealed", sa.LargeBinary, nullable=False),
    )


def _create_shared_parts() -> None:
    op.create_table(
        "shared_parts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("series", "session")),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("parts", sa.LargeBinary, nullable=False),
        sa.Index("ix_shared_parts_expires", "expires", "tenant", "series"),
    )
    op.add_column("inbox", sa.Column("series", sa.BigInteger))
    named = sa.text("series IS NOT NULL")
    op.create_index("ix_inbox_series", "inbox", ["series"], sqlite_where=named, postgresql_where=named)


def _back_fill(connection: sa.Connection, findings: sa.Table) -> None:
    # A finding's record is in the chain of the session that reported it, which may since have been merged.
    places = {}
    query = sa.text("SELECT session, position, body FROM entries WHERE kind = 'aidefend.finding'")
    for session, position, body in connection.execute(query.execution_options(yield_per=500)):
        with suppress(DecodeError):  # `verify --ledger` reports what is damaged.
            record = json.decode(body)
            places[record["attributes"]["aidefend.record.id"], record["severity"]] = {"id": session, "at": position}
    query = sa.text("SELECT id, state FROM sessions")
    for batch in connection.execute(query.execution_options(yield_per=500)).partitions():
        services, rows = [], {}
        for session, stored in batch:
            with suppress(DecodeError, IndexError, TypeError):
                state = msgpack.decode(stored)
                services.append({"id": session, "service": state[7]})
                for row in _findings(connection, session, state[12], places):
                    rows[row[0]] = dict(zip(findings.c.keys(), row, strict=False))
        if services:
            connection.execute(sa.text("UPDATE sessions SET service = :service WHERE id = :id"), services)
        connection.execute(findings.delete().where(findings.c.id.in_(rows)))  # A resent span can be in two sessions.
        op.bulk_insert(findings, list(rows.values()))


def _back_fill_names(connection: sa.Connection) -> None:
    """Format 0005 kept every call's tool, but a destination only in a finding."""
    query = sa.text("SELECT session, body FROM entries WHERE kind = 'results' ORDER BY session, position")
    tools = {}
    for session, rows in groupby(connection.execute(query.execution_options(yield_per=500)), lambda row: row.session):
        results: list[Any] = []
        with suppress(DecodeError, IndexError, TypeError, ValueError):
            for first, changed in (msgpack.decode(row.body) for row in rows):
                results[first:] = changed
            tools[session] = "\n".join(sorted({each[5] for each in results if each[0] in ("call", "execution")} - {""}))
    query = sa.text("SELECT DISTINCT session, destination FROM findings WHERE destination != '' ORDER BY 1, 2")
    found = groupby(connection.execute(query), lambda row: row.session)
    destinations = {session: "\n".join(row.destination for row in rows) for session, rows in found}
    for column, values in (("tools", tools), ("destinations", destinations)):
        if changes := [{"id": session, "names": names} for session, names in values.items() if names]:
            connection.execute(sa.text(f"UPDATE sessions SET {column} = :names WHERE id = :id"), changes)


def _findings(connection: sa.Connection, session: int, published: Any, places: Any) -> Iterator[tuple[Any, ...]]:
    results: list[Any] = []
    query = sa.text("SELECT body FROM entries WHERE session = :id AND kind = 'results' ORDER BY position")
    for first, changed in map(msgpack.decode, connection.scalars(query, {"id": session}) if published else ()):
        results[first:] = changed
    for id, (rule, severity, _, (trace, span, time, _), *_) in published.items():
        query = sa.text("SELECT body, signature FROM entries WHERE session = :id AND position = :at")
        place = places.get((id, severity))  # Retention may have deleted it with a merged session.
        record, signature = connection.execute(query, place).one() if place else (b"", "")
        own = json.decode(record)["attributes"] if record else {}
        tool, destination = own.get("aidefend.tool.name", ""), own.get("aidefend.destination", "")
        evidence = zip(own.get("aidefend.evidence.span_ids", ()), own.get("aidefend.evidence.tools", ()), strict=False)
        kind = "result" if rule == "injected_instruction_followed" else None
        steps = [_step(results, span.hex(), tool), *(_step(results, *each, kind) for each in evidence)]
        values = id, session, severity, time, rule, trace.hex(), span.hex(), tool, destination
        yield *values, json.encode(steps).decode(), record, signature, time, None


def _step(results: list[Any], span: str, tool: str, kind: str | None = None) -> list[Any] | None:
    """Format 0005 named only a span and a tool. If several steps of one kind fit these, none is chosen."""
    fitting = [each for each in results if each[2].hex() == span and each[5] == tool and kind in (None, each[0])]
    fitting = [each for each in fitting if each[0] == fitting[0][0]]
    return [fitting[0][0], fitting[0][4], tool, 0] if len(fitting) == 1 else None
