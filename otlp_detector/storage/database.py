"""Opens the ledger, and holds all that differs between SQLite and PostgreSQL."""

import os
import sys
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from operator import methodcaller
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import (
    URL,
    Column,
    Connection,
    Delete,
    Executable,
    Result,
    Select,
    Table,
    create_engine,
    dialects,
    event,
    make_url,
    select,
    text,
)
from sqlalchemy.exc import ArgumentError, DatabaseError, DataError, DBAPIError, IntegrityError, SQLAlchemyError

from otlp_detector.config.model import Storage
from otlp_detector.config.paths import state_dir
from otlp_detector.errors import ConfigError, DamagedError, DetectorError, UnavailableError
from otlp_detector.storage import tables
from otlp_detector.storage.keyring import DataKey, Keyring
from otlp_detector.storage.migrations import upgrade
from otlp_detector.storage.postgresql import Timeouts, connect, multi_host_url

_MIGRATION_LOCK = -1  # Session ids, the other advisory locks, are never negative.
_AMONG = {  # All the keys are one parameter, which is quicker than one each, and has no limit.
    "sqlite": "{} IN (SELECT value FROM json_each(:keys))",
    "postgresql": "{} = ANY(CAST(:keys AS bigint[]))",
}
# SQLite makes a system call for each page, and rows are large. A file keeps the page size that it was made with.
_SQLITE_LAYOUT = ("page_size=16384", "cache_size=-8000", "journal_mode=WAL", "wal_autocheckpoint=3000")
_SQLITE_DURABLE = ("synchronous=FULL", "secure_delete=ON", "journal_size_limit=67108864")
_SQLITE_WAIT_SECONDS = 10
_select, _delete = cache(Table.select), cache(Table.delete)
_CORRUPTION, _PAST_A_LIMIT = "XX", "54"  # Classes of PostgreSQL's error codes.


def ledger_url(storage: Storage) -> URL:
    if storage.url is None:
        return URL.create("sqlite", database=str(state_dir() / "ledger.db"))
    try:
        url = multi_host_url(written := storage.url.get_secret_value()) or make_url(written)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise ConfigError("processors::agent_drift::storage::url: write postgresql://USER@HOST/DATABASE or sqlite:///FILE")


class Ledger:
    """The database: a SQLite file, or a PostgreSQL server that replicas share."""

    def __init__(self, url: URL, *, durable: bool = True, writable: bool = True) -> None:
        self.file = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        self.name = str(self.file or f"{url.host or url.query.get('host', 'localhost')}/{url.database}")
        self._timeouts: Timeouts | None = None
        if self.file:
            self._engine = create_engine(url, connect_args={"timeout": _SQLITE_WAIT_SECONDS}, hide_parameters=True)
            pragmas = _SQLITE_LAYOUT + (_SQLITE_DURABLE if durable else ("synchronous=OFF",))
            event.listen(self._engine, "connect", lambda raw, _: _configure_sqlite(raw, pragmas))
        else:
            self._engine = connect(url, writable=writable)

    @classmethod
    def existing(cls, storage: Storage, *, writable: bool = False) -> "Ledger":
        """For commands, which never make a ledger. Those that only read can use a standby."""
        ledger = cls(ledger_url(storage), writable=writable)
        if ledger.file and not ledger.file.exists():
            raise DetectorError(f"there is no ledger at {ledger.file}; `serve` makes it, or set storage::url")
        return ledger

    @classmethod
    @contextmanager
    def temporary(cls) -> Iterator["Ledger"]:
        """In a private folder, which is deleted afterwards."""
        with tempfile.TemporaryDirectory(prefix="otlp-detector-") as folder:
            url = URL.create("sqlite", database=str(Path(folder, "ledger.db")))
            with closing(cls(url, durable=False)) as ledger:
                yield ledger

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """On SQLite, the write lock is taken at the first write, so reading and thinking block no one."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
            state = getattr(getattr(error, "orig", None), "sqlstate", None) or ""
            if isinstance(error, DataError) or state.startswith(_PAST_A_LIMIT):  # Waiting would not help.
                raise DetectorError(f"the ledger {self.name} cannot hold a value; please report it") from error
            if type(error) in (DatabaseError, IntegrityError) or state.startswith(_CORRUPTION):
                raise DamagedError(f"the ledger {self.name} cannot read or write some rows: {cause}") from error
            raise UnavailableError(f"the ledger {self.name} is unavailable: {cause}") from error

    def limit_waiting(self) -> None:
        """From now on, give up on a server that does not answer. Migrations and reports may rightly take longer."""
        self._timeouts = None if self.file else Timeouts(self._engine, self.name)

    @property
    def overdue(self) -> bool:
        return bool(self._timeouts and self._timeouts.overdue)

    def prepare(self, keyring: Keyring) -> None:
        """Bring the tables up to date, and lock the ledger's secret with the current key."""
        if self.file:
            os.close(os.open(self.file, os.O_CREAT | os.O_RDWR, 0o600))
        with self.transaction() as connection:
            lock = "BEGIN IMMEDIATE" if self.file else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.execute(text(lock))
            upgrade(connection)
            locked = connection.scalar(select(tables.secrets.c.locked))
            secret = keyring.unwrap(locked) if locked else keyring.new_secret()
            upsert(connection, tables.secrets, [(1, keyring.wrap(secret))])

    def data_key(self, keyring: Keyring) -> DataKey:
        with self.transaction() as connection:
            return DataKey(keyring.unwrap(connection.execute(select(tables.secrets.c.locked)).scalar_one()))

    def empty_journal(self) -> None:
        """SQLite's write-ahead log keeps copies of deleted rows until it is reused. If it is busy, nothing happens."""
        if self.file:
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA busy_timeout=0")  # Waiting for a reader would block every writer.
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout={_SQLITE_WAIT_SECONDS * 1000}")

    def close(self) -> None:
        self._engine.dispose()


def _configure_sqlite(raw: Any, pragmas: Sequence[str]) -> None:
    # Otherwise one damaged name fails every query that reads it, with the error of an unavailable database.
    raw.text_factory = methodcaller("decode", "utf-8", "replace")
    for each in pragmas:
        raw.execute(f"PRAGMA {each}")


def contenders(connection: Connection) -> int:
    """How many workers may be after the same sessions, so that one must look past those that the others hold."""
    return 1 if connection.dialect.name == "sqlite" else 8


def max_claims(connection: Connection) -> int:
    """In one transaction. By default, all of PostgreSQL's connections share room for 6,400 locks."""
    return sys.maxsize if connection.dialect.name == "sqlite" else 256


def claim(connection: Connection, ids: Sequence[int], limit: int) -> list[int]:
    """Lock the first of these sessions that no one else holds, until the transaction ends."""
    if connection.dialect.name == "sqlite":  # One service has the file, and its workers have separate shards.
        return list(ids[:limit])
    locked = text("SELECT id FROM unnest(CAST(:ids AS bigint[])) id WHERE pg_try_advisory_xact_lock(id) LIMIT :limit")
    return list(connection.scalars(locked, {"ids": list(ids), "limit": limit}))


def insert(connection: Connection, table: Table, rows: Sequence[tuple[Any, ...]]) -> None:
    """Rows give the table's columns in order, without a serial id."""
    if rows:
        connection.exec_driver_sql(_insertion(connection.dialect.name, table, replace=False), rows)


def upsert(connection: Connection, table: Table, rows: Sequence[tuple[Any, ...]], kept: tuple[str, ...] = ()) -> None:
    """An existing row keeps the columns named in `kept`. SQLite rewrites the index of any other, changed or not."""
    if rows:
        connection.exec_driver_sql(_insertion(connection.dialect.name, table, kept, replace=True), rows)


@cache
def _insertion(dialect: str, table: Table, kept: tuple[str, ...] = (), *, replace: bool) -> str:
    """Compiled once, with positional parameters: binding rows by name costs more than writing them."""
    flavour = getattr(dialects, dialect)  # The engine has loaded it.
    statement = flavour.insert(table).inline()
    if replace:
        keys = (column.key for column in table.c if not column.primary_key and column.key not in kept)
        changed = {key: statement.excluded[key] for key in keys}
        statement = statement.on_conflict_do_update(index_elements=table.primary_key, set_=changed)
    columns = [column.key for column in table.c if column is not table.autoincrement_column]
    positional = flavour.dialect(paramstyle="qmark" if dialect == "sqlite" else "format")
    return str(statement.compile(dialect=positional, column_keys=columns))


def fetch(
    connection: Connection, column: Column[Any], keys: Collection[int], query: Select[Any] | None = None
) -> list[Any]:
    """The whole rows whose `column` is one of `keys`, or what a constant query selects of them."""
    query = _select(column.table) if query is None else query
    return list(_for_keys(connection, query, column, keys).all()) if keys else []


def remove(connection: Connection, column: Column[Any], keys: Collection[int]) -> None:
    if keys:
        _for_keys(connection, _delete(column.table), column, keys)


def _for_keys(
    connection: Connection, statement: Select[Any] | Delete, column: Column[Any], keys: Collection[int]
) -> Result[Any]:
    dialect, listed = connection.dialect.name, msgspec.json.encode(list(keys)).decode()
    array = listed if dialect == "sqlite" else f"{{{listed[1:-1]}}}"
    return connection.execute(_among_keys(dialect, statement, column), {"keys": array})


@cache
def _among_keys(dialect: str, statement: Select[Any] | Delete, column: Column[Any]) -> Executable:
    return statement.where(text(_AMONG[dialect].format(column.name)))
