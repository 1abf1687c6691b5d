"""Connects to PostgreSQL as people run it: with several hosts, behind a pooler, and through failovers and freezes."""

import logging
import re
import time
from collections.abc import Generator
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext

WARN_SECONDS, TIMEOUT_SECONDS = 10.0, 30.0
_DEFAULTS = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 30_000}
_READ_ONLY_TRANSACTION = "25006"
_SEVERAL_HOSTS = re.compile(r"postgres(?:ql)?(?:\+\w+)?://((?:[^@/]*@)?[^@/?]*,[^@]*)", re.DOTALL)
_log = logging.getLogger(__name__)


def multi_host_url(text: str) -> URL | None:
    """SQLAlchemy cannot parse `host1:port,host2:port`, but it takes lists of hosts and ports in the query."""
    if not (found := _SEVERAL_HOSTS.fullmatch(text)):
        return None
    import psycopg  # noqa: PLC0415 (slow to load, and most users have SQLite)

    try:
        options = {
            key: str(value) for key, value in psycopg.conninfo.conninfo_to_dict(f"postgresql://{found[1]}").items()
        }
    except psycopg.Error:  # Its message may quote the password.
        raise ValueError from None
    hosts = options.pop("host").split(",")
    ports = options.pop("port", "").split(",")
    ports = ports * len(hosts) if len(ports) == 1 else ports
    options |= {"host": ",".join(hosts), "port": ",".join(port or "5432" for port in ports)}
    user, password, database = (options.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql", user, password, database=database, query=options)


def connect(url: URL, *, writable: bool) -> Engine:
    defaults = _DEFAULTS | {"target_session_attrs": "read-write" if writable else "any"}
    options: dict[str, Any] = {name: value for name, value in defaults.items() if name not in url.query}
    options["prepare_threshold"] = None  # PgBouncer may give each transaction another session, without our statements.
    engine = create_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
    event.listen(engine, "handle_error", _reconnect_if_read_only)
    return engine


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """After a failover the old primary may keep our connections open. This closes them all."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY_TRANSACTION:
        context.is_disconnect = True


class Timeouts:
    """Gives up on a server that is frozen. Its kernel still answers, so no setting of TCP or libpq would notice."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.overdue: set[object] = set()  # The connections that have waited longer than is healthy.
        self._name = name
        engine.dispose()
        event.listen(engine, "connect", self._watch, insert=True)

    def _watch(self, connection: Any, _: object) -> None:
        wait = connection.wait  # psycopg runs each exchange with the server through this, as a generator.
        connection.wait = lambda exchange, *args, **kwargs: wait(self._limit(connection, exchange), *args, **kwargs)

    def _limit(self, connection: Any, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        answered = time.monotonic()
        try:
            waiting_for = next(exchange)
            while True:
                if ready := (yield waiting_for):
                    answered = time.monotonic()
                elif time.monotonic() > answered + TIMEOUT_SECONDS:
                    connection.pgconn.finish()
                    raise connection.OperationalError(f"it gave no answer for {TIMEOUT_SECONDS:.0f} seconds")
                elif time.monotonic() > answered + WARN_SECONDS:
                    if not self.overdue:
                        _log.error("The ledger %s has not answered for %.0f seconds.", self._name, WARN_SECONDS)
                    self.overdue.add(connection)
                waiting_for = exchange.send(ready)
        except StopIteration as finished:
            return finished.value
        finally:
            self.overdue.discard(connection)
