"""Signed records wait here, written with the results that they report, until an exporter has taken them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, func, select

from otlp_detector.errors import DamagedError
from otlp_detector.model.record import Record, Signed
from otlp_detector.storage.database import Ledger, fetch, insert, remove
from otlp_detector.storage.tables import outbox

BATCH_RECORDS = 512  # Well under the 4 MiB that a Collector takes by default.
DAMAGED = "damaged in the ledger; `findings` and `sessions` still show what was found"
_waiting = outbox.c.refusal.is_(None)
_oldest = (
    select(outbox.c.id, outbox.c["count"])
    .where(_waiting, outbox.c.exporter == bindparam("exporter"), outbox.c.id.not_in(bindparam("skip", expanding=True)))
    .order_by(outbox.c.id)
    .limit(64)
    .with_for_update(skip_locked=True)
)
_depths = select(*(func.sum(outbox.c["count"]).filter(which) for which in (_waiting, ~_waiting)))
_resend = outbox.update().where(outbox.c.id == bindparam("batch")).values(refusal=None)
_decode = msgspec.msgpack.Decoder(list[Signed]).decode


class Batch(NamedTuple):
    """The records of one request, and the rows that hold them."""

    ids: list[int]
    records: list[Signed]


class RefusedBatch(NamedTuple):
    """Records that stay in the outbox, past any retention, until someone resends or drops them."""

    id: int
    exporter: str
    time: int
    size: int
    reason: str
    records: list[Record]  # Empty if they are damaged.


def post(
    connection: Connection, exporters: Sequence[str], records: list[Signed], now: int, refusal: str | None = None
) -> None:
    batches = [records[at : at + BATCH_RECORDS] for at in range(0, len(records), BATCH_RECORDS)]
    rows = [(name, now, len(batch), refusal, msgspec.msgpack.encode(batch)) for batch in batches for name in exporters]
    insert(connection, outbox, rows)


def take(connection: Connection, exporter: str, skip: Collection[int] = ()) -> Batch | None:
    """The oldest rows that fit one request and that no other replica is sending. They stay until `delete`."""
    rows = connection.execute(_oldest, {"exporter": exporter, "skip": list(skip)}).all()
    totals = accumulate(min(count, BATCH_RECORDS) for _, count in rows)
    ids = [id for (id, _), total in zip(rows, totals, strict=True) if total <= BATCH_RECORDS]
    batch = Batch([], [])
    for row in sorted(fetch(connection, outbox.c.id, ids), key=lambda row: row.id):
        try:
            batch.records.extend(_decode(row.records))
            batch.ids.append(row.id)
        except (msgspec.DecodeError, UnicodeError, TypeError):
            connection.execute(outbox.update().where(outbox.c.id == row.id).values(refusal=DAMAGED))
    return batch if ids else None


def find_unreadable(ledger: Ledger, exporter: str, skip: Collection[int]) -> set[int]:
    """The next rows that lie on a damaged page. They can be neither marked nor deleted."""
    with ledger.transaction() as connection:
        ids = connection.scalars(_oldest, {"exporter": exporter, "skip": list(skip)}).all()
    unreadable = set()
    for id in ids:
        try:
            with ledger.transaction() as connection:
                fetch(connection, outbox.c.id, [id])
        except DamagedError:
            unreadable.add(id)
    return unreadable


def delete(connection: Connection, ids: Collection[int]) -> None:
    remove(connection, outbox.c.id, ids)


def refused(connection: Connection) -> list[RefusedBatch]:
    batches = []
    for row in connection.execute(select(outbox).where(~_waiting)).mappings():
        records = []
        with suppress(msgspec.DecodeError, UnicodeError, TypeError):
            records = [signed.record() for signed in _decode(row["records"])]
        batches.append(RefusedBatch(row["id"], row["exporter"], row["created"], row["count"], row["refusal"], records))
    return sorted(batches)


def resend(connection: Connection, ids: Collection[int]) -> None:
    if ids:
        connection.execute(_resend, [{"batch": id} for id in ids])


def readdress(connection: Connection, exporters: Sequence[str]) -> None:
    """Give the first exporter the records of any that is no longer configured."""
    connection.execute(outbox.update().where(outbox.c.exporter.not_in(exporters)).values(exporter=exporters[0]))


def depths(connection: Connection) -> tuple[int, int]:
    """How many records wait, and how many were refused."""
    totals = connection.execute(_depths).one()
    return int(totals[0] or 0), int(totals[1] or 0)


def oldest_waiting(connection: Connection) -> int | None:
    oldest: int | None = connection.scalar(select(func.min(outbox.c.created)).where(_waiting))
    return oldest
