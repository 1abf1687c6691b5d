"""Reads the ledger while `serve` may be writing to it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, inspect, text

from otlp_detector.errors import DetectorError
from otlp_detector.model.state import Result, decode_results
from otlp_detector.storage import migrations, tables
from otlp_detector.storage.database import Ledger, fetch
from otlp_detector.trust.chain import RESULTS, Entry


@contextmanager
def snapshot(ledger: Ledger) -> Iterator[Connection]:
    """A consistent view. An older format is migrated for this view alone: nothing is ever committed."""
    with ledger.transaction() as connection:
        connection.exec_driver_sql("BEGIN" if ledger.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        if not inspect(connection).has_table("alembic_version"):
            raise DetectorError(f"there is no ledger in {ledger.name}; `serve` makes it, or set storage::url")
        if connection.scalar(text("SELECT version_num FROM alembic_version")) != migrations.LATEST:
            migrations.upgrade(connection)
        yield connection
        connection.rollback()


def read_chains(connection: Connection, sessions: Collection[int]) -> dict[int, list[Entry]]:
    chains: dict[int, list[Entry]] = defaultdict(list)
    for entry in sorted(Entry(*row) for row in fetch(connection, tables.entries.c.session, sessions)):
        chains[entry.owner].append(entry)
    return chains


def current_results(entries: Iterable[Entry]) -> list[Result]:
    """The results in all or part of a session's chain, without those that later entries replaced."""
    numbered: list[tuple[int, Result]] = []
    for change in (decode_results(entry.body) for entry in entries if entry.kind == RESULTS):
        while numbered and numbered[-1][0] >= change.first:
            numbered.pop()
        numbered += enumerate(change.results, change.first)
    return [result for _, result in numbered]
