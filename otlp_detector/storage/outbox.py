"""Signed records wait here, written with the results that they report, until an exporter has taken them."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, func, select

from otlp_detector.model.record import Signed
from otlp_detector.storage.database import fetch, insert, remove
from otlp_detector.storage.tables import outbox

BATCH_RECORDS = 512  # Well under the 4 MiB that a Collector takes by default.
_waiting = outbox.c.refusal.is_(None)
_oldest = (
    select(outbox.c.id, outbox.c["count"])
    .where(_waiting, outbox.c.exporter == bindparam("exporter"))
    .order_by(outbox.c.id)
    .limit(64)
    .with_for_update(skip_locked=True)
)
_depth = select(func.sum(outbox.c["count"])).where(_waiting)
_decode = msgspec.msgpack.Decoder(list[Signed]).decode


class Batch(NamedTuple):
    """The records of one request, and the rows that hold them."""

    ids: list[int]
    records: list[Signed]


def post(
    connection: Connection, exporters: Sequence[str], records: list[Signed], now: int, refusal: str | None = None
) -> None:
    batches = [records[at : at + BATCH_RECORDS] for at in range(0, len(records), BATCH_RECORDS)]
    rows = [(name, now, len(batch), refusal, msgspec.msgpack.encode(batch)) for batch in batches for name in exporters]
    insert(connection, outbox, rows)


def take(connection: Connection, exporter: str) -> Batch | None:
    """The oldest rows that fit one request and that no other replica is sending. They stay until `delivered`."""
    rows = connection.execute(_oldest, {"exporter": exporter}).all()
    totals = accumulate(count for _, count in rows)
    ids = [id for (id, _), total in zip(rows, totals, strict=True) if total <= BATCH_RECORDS]
    stored = sorted(fetch(connection, outbox.c.id, ids), key=lambda row: row.id)
    return Batch(ids, [signed for row in stored for signed in _decode(row.records)]) if ids else None


def delivered(connection: Connection, batch: Batch) -> None:
    remove(connection, outbox.c.id, batch.ids)


def readdress(connection: Connection, exporters: Sequence[str]) -> None:
    """Give the first exporter what waits for one that is no longer configured."""
    connection.execute(
        outbox.update().where(_waiting, outbox.c.exporter.not_in(exporters)).values(exporter=exporters[0])
    )


def depth(connection: Connection) -> int:
    return int(connection.scalar(_depth) or 0)


def oldest_waiting(connection: Connection) -> int | None:
    oldest: int | None = connection.scalar(select(func.min(outbox.c.created)).where(_waiting))
    return oldest
