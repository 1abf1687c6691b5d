"""PostgreSQL as people run it: behind PgBouncer, with a standby, and sometimes frozen."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest

from otlp_detector.config.model import Storage
from otlp_detector.errors import ConfigError, UnavailableError
from otlp_detector.storage import postgresql
from otlp_detector.storage.database import Ledger, ledger_url
from otlp_detector.storage.reading import snapshot
from tests.support.harness import Bench, eventually
from tests.support.postgres import Postgres
from tests.support.traffic import MAILBOX, leaking

LEAK = "sensitive_read_to_external_destination"


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def accepted(run, traffic):
    with suppress(UnavailableError):
        return run.send(traffic)
    return None


@pytest.mark.parametrize(
    ("written", "host", "port"),
    [
        ("postgresql://u:p%40ss@a:5433,b:5434/db?sslmode=require", "a,b", "5433,5434"),
        ("postgres://u:p%40ss@a,b/db?sslmode=require", "a,b", "5432,5432"),
        ("postgresql://u:p%40ss@[::1]:5433,b/db?sslmode=require", "::1,b", "5433,5432"),
    ],
)
def test_a_url_may_list_several_hosts(written, host, port):
    url = ledger_url(Storage(url=written))
    assert (url.username, url.password, url.database) == ("u", "p@ss", "db")
    assert url.query == {"host": host, "port": port, "sslmode": "require"}
    assert "p@ss" not in Ledger(url).name


def test_a_comma_in_a_password_is_no_second_host_and_a_bad_url_is_not_quoted():
    assert ledger_url(Storage(url="postgresql://u:a,b@host/db")).password == "a,b"
    with pytest.raises(ConfigError) as refusal:
        ledger_url(Storage(url="postgresql://u:hunter2@a,b/db?unknown=1"))
    assert "hunter2" not in str(refusal.value)


def test_every_request_works_behind_pgbouncer_in_transaction_mode(postgres):
    database = postgres.new_database()
    with postgres.pgbouncer() as address:
        url = database.replace(postgres.address, address)
        replicas = [Bench(url, goals=[MAILBOX]) for _ in range(4)]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda n: replicas[n].send(*(leaking(f"{n} {m}") for m in range(8))), range(4)))
        assert len(replicas[0].idle().of_rule(LEAK)) == 32
        for replica in replicas:
            replica.ledger.close()


def test_it_follows_a_failover_that_leaves_its_connections_on_a_read_only_server():
    with ExitStack() as stack:
        primary = Postgres()
        stack.callback(primary.remove)
        database = primary.new_database()
        standby = Postgres(standby_of=primary)
        stack.callback(standby.remove)
        on_standby = database.replace(primary.address, standby.address)
        run = Bench(database.replace(primary.address, f"{standby.address},{primary.address}"), goals=[MAILBOX])
        stack.callback(run.ledger.close)
        run.send(leaking("before"))
        written = query(database, "SELECT pg_current_wal_lsn()")
        eventually(lambda: query(on_standby, f"SELECT pg_last_wal_replay_lsn() >= '{written}'"))
        with closing(Ledger.existing(Storage(url=on_standby))) as reader, snapshot(reader):
            pass  # Commands that only read can use the standby.

        query(database, "ALTER SYSTEM SET default_transaction_read_only = on")
        query(database, "SELECT pg_reload_conf()")
        eventually(lambda: query(database, "SHOW transaction_read_only") == "on")
        assert not accepted(run, leaking("after"))
        standby.promote()
        eventually(lambda: accepted(run, leaking("after")), seconds=20)
        assert len(run.idle().of_rule(LEAK)) == 2


def test_a_frozen_server_is_logged_and_given_up_on_and_used_again_when_it_thaws(postgres, monkeypatch, caplog):
    run = Bench(f"{postgres.new_database()}?connect_timeout=2", goals=[MAILBOX])
    run.ledger.limit_waiting()
    run.send(leaking("before"))
    with ThreadPoolExecutor(1) as pool, postgres.frozen(), monkeypatch.context() as impatient:
        impatient.setattr(postgresql, "WARN_SECONDS", 0.2)
        sending = pool.submit(run.send, leaking("after"))
        eventually(lambda: run.ledger.overdue)
        assert "has not answered" in caplog.text
        impatient.setattr(postgresql, "TIMEOUT_SECONDS", 0.2)
        assert isinstance(sending.exception(30), UnavailableError)
    assert len(run.send(leaking("after")).idle().of_rule(LEAK)) == 2
    assert not run.ledger.overdue
    run.ledger.close()
