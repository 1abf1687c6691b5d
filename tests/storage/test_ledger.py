import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from otlp_detector.config.model import Storage
from otlp_detector.errors import ConfigError, DetectorError, TrustError
from otlp_detector.storage import database, migrations, tables
from otlp_detector.storage.keyring import Keyring
from otlp_detector.trust.records import fault
from tests.support.harness import keyring
from tests.support.traffic import MAILBOX, Call, Conversation, leaking


def dump(run):
    with run.ledger.transaction() as connection:
        return repr([connection.execute(table.select()).all() for table in tables.metadata.sorted_tables])


def test_the_migrations_make_the_tables_that_the_code_expects(ledger_url):
    with (
        closing(database.Ledger(database.ledger_url(Storage(url=ledger_url)))) as ledger,
        ledger.transaction() as connection,
    ):
        migrations.migrate(connection)
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_new_ledger_has_the_indexes_of_a_migrated_one(ledger_url):
    def indexes(make):
        with (
            closing(database.Ledger(database.ledger_url(Storage(url=ledger_url)))) as ledger,
            ledger.transaction() as connection,
        ):
            if ledger.file:
                connection.exec_driver_sql("BEGIN")
            make(connection)
            query = (
                "SELECT sql FROM sqlite_master WHERE type = 'index'"
                if ledger.file
                else "SELECT indexdef FROM pg_indexes"
            )
            found = {re.sub(r'[\s"]', "", each or "") for each in connection.exec_driver_sql(query).scalars()}
            connection.rollback()
        return found

    assert indexes(migrations.upgrade) == indexes(migrations.migrate)


def test_several_may_migrate_at_once(ledger_url):
    ledgers = [database.Ledger(database.ledger_url(Storage(url=ledger_url))) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda ledger: ledger.prepare(keyring()), ledgers))
    assert (
        len(
            {ledger.data_key(keyring()).unseal(ledgers[0].data_key(keyring()).seal(b"x", ""), "") for ledger in ledgers}
        )
        == 1
    )


def test_a_ledger_from_a_newer_version_is_refused(bench):
    run = bench()
    with run.ledger.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DetectorError, match="newer"):
        run.restart()


def test_no_content_is_stored_or_exported_in_clear(bench):
    run = bench(goals=[MAILBOX], results="all").send(leaking())
    stored = dump(run)
    run.idle()
    stored += dump(run) + repr(run.records)
    assert run.records.alerts
    assert not [text for text in ("pay review", "pay.csv", "Robin", "91000,", "drop@", "one row") if text in stored]


def test_repeated_history_is_stored_once(bench):
    run = bench()
    for span in Conversation().turn("Read.", Call("read_inbox", {}, "word " * 20_000), *[Call("list_files")] * 10):
        run.send([span]).settle()
    with run.ledger.transaction() as connection:
        assert 100_000 <= sum(len(row.events) for row in connection.execute(tables.chunks.select())) < 220_000


def test_odd_characters_are_stored(bench):
    talk = Conversation("nul\0here")
    talk.turn("a\0b", Call("tool\0name", {"text": "\ud83d"}, "c\0d"))
    assert bench(goals=[MAILBOX]).send(talk).idle().summary["aidefend.tool_calls"] == 1


def test_a_replica_with_another_key_is_refused(bench):
    with pytest.raises(TrustError, match="another key"):
        bench().restart(Keyring(Ed25519PrivateKey.generate()))


def test_rotation_keeps_open_sessions_and_old_records(bench):
    spans, run = leaking(chats=False).spans, bench(goals=[MAILBOX])
    run.send(spans[:2]).idle()
    rotated = Keyring(Ed25519PrivateKey.generate(), (keyring().current,))
    run.restart(rotated, goals=[MAILBOX])
    run.restart(Keyring(rotated.current), goals=[MAILBOX])
    assert "sensitive_read_to_external_destination" in run.send(spans[2:]).idle().alerts
    assert len({record.attributes["aidefend.signature.key_id"] for record in run.records}) == 2
    assert not any(fault(signed, rotated.public_keys()) for signed in run.signed)


@pytest.mark.parametrize("url", ["mysql://u:hunter2@db/x", "hunter2", "sqlite://", "postgresql://u:hunter2@db:port/x"])
def test_an_unusable_url_is_refused_without_repeating_it(url):
    with pytest.raises(ConfigError, match="storage::url") as refusal:
        database.ledger_url(Storage(url=url))
    assert "hunter2" not in str(refusal.value)
