"""Signed records wait here, written with the results that they report, until an exporter has taken them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, func, select

from otlp_detector.ledger.database import insert, remove
from otlp_detector.ledger.tables import outbox
from otlp_detector.records.record import Signed

BATCH_RECORDS = 512  # Well under the 4 MiB that a Collector takes by default.
_waiting = outbox.c.refusal.is_(None)


class Batch(NamedTuple):
    id: int
    records: list[Signed]


def post(
    connection: Connection, exporters: Sequence[str], records: list[Signed], now: int, refusal: str | None = None
) -> None:
    batches = [records[at : at + BATCH_RECORDS] for at in range(0, len(records), BATCH_RECORDS)]
    rows = [(name, now, len(batch), refusal, msgspec.msgpack.encode(batch)) for batch in batches for name in exporters]
    insert(connection, outbox, rows)


def take(connection: Connection, exporter: str) -> Batch | None:
    """The oldest batch that no other replica is sending. It stays until `delivered`."""
    oldest = select(outbox.c.id, outbox.c.records).where(_waiting, outbox.c.exporter == exporter).order_by(outbox.c.id)
    row = connection.execute(oldest.limit(1).with_for_update(skip_locked=True)).first()
    return Batch(row.id, msgspec.msgpack.decode(row.records, type=list[Signed])) if row else None


def delivered(connection: Connection, batch: Batch) -> None:
    remove(connection, outbox.c.id, [batch.id])


def readdress(connection: Connection, exporters: Sequence[str]) -> None:
    """Give the first exporter what waits for one that is no longer configured."""
    connection.execute(
        outbox.update().where(_waiting, outbox.c.exporter.not_in(exporters)).values(exporter=exporters[0])
    )


def depth(connection: Connection) -> int:
    return int(connection.scalar(select(func.sum(outbox.c["count"])).where(_waiting)) or 0)


def oldest_waiting(connection: Connection) -> int | None:
    oldest: int | None = connection.scalar(select(func.min(outbox.c.created)).where(_waiting))
    return oldest
