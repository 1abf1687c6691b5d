import gzip
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from otlp_detector.config.model import AgentDrift
from otlp_detector.report.queries import reading
from otlp_detector.report.selection import Selection
from otlp_detector.storage import tables
from otlp_detector.storage.database import Ledger
from otlp_detector.trust.records import fault
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.harness import Bench, keyring
from tests.support.tools import require
from tests.support.traffic import MAILBOX, START, leaking

LEAK = "sensitive_read_to_external_destination"
RELEASED = sorted(Path(__file__).with_name("released").glob("*.db.gz"))


def leaks(records):
    return {record.attributes["gen_ai.conversation.id"] for record in records.of_rule(LEAK)}


def verified(run):
    check = LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), run.keyring)
    assert not list(check.faults(run.now, ()))
    return check.checked


def restore(stored, url, folder):
    """On PostgreSQL, the tables that version 0.1.0 made there are filled with the stored file's rows."""
    (folder / "ledger.db").write_bytes(gzip.decompress(stored.read_bytes()))
    if url.startswith("sqlite"):
        return
    with closing(sqlite3.connect(folder / "ledger.db")) as source, psycopg.connect(url) as target:
        target.execute(stored.with_name(stored.name.replace(".db.gz", ".sql")).read_text())
        for (table,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            rows = source.execute(f"SELECT * FROM {table}")
            columns = [column[0] for column in rows.description]
            with target.cursor().copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table in ("inbox", "outbox", "passed", "trend_queue"):
            target.execute(f"SELECT setval('{table}_id_seq', 1000)")


@pytest.mark.parametrize("stored", RELEASED, ids=lambda path: path.name)
def test_a_released_ledger_is_listed_and_verified_without_being_changed(stored, ledger_url, tmp_path):
    restore(stored, ledger_url, tmp_path)
    settings = AgentDrift(storage={"url": ledger_url})
    with reading(settings) as queries:
        found = queries.findings(Selection(rules=(LEAK,), agent="mailbox-assistant"), 10)
        assert {finding.session.name for finding in found} == {"idle", "unsent"}
        (view,) = queries.views([found[0].session])
        assert view.action[found[0].id].step.tool == "send_email"
        assert [row.step.tool for row in view.evidence[found[0].id]] == ["read_file"]
        assert found[0].session.id in [each.id for each in queries.sessions(Selection(tool="read_file"))]
        assert found[0].session.destinations
        assert "execution" not in [row.step.kind for row in view.rows]
    with closing(Ledger.existing(settings.storage)) as ledger:
        assert not list(LedgerCheck(ledger, settings, keyring().public_keys(), keyring()).faults(START))
        with ledger.transaction() as connection:
            assert connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == stored.name[:4]


@pytest.mark.parametrize("stored", RELEASED, ids=lambda path: path.name)
def test_a_released_ledger_opens_whole_and_its_work_goes_on(stored, bench, ledger_url, tmp_path):
    restore(stored, ledger_url, tmp_path)
    run = bench(trust={"keys": [str(stored.with_name(stored.name.replace(".db.gz", ".pub")))]})
    with run.ledger.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    run.now += 3600 * 10**9  # Past all that the ledger holds.
    checked = verified(run)
    assert (checked["sessions"], checked["windows"], checked["threshold crossings"]) == (16, 2, 2)
    assert leaks(run.send(leaking("open", chats=False).spans[2:]).idle()) == {"open", "unsent", "unjudged"}
    assert not any(fault(signed, run.keyring.public_keys()) for signed in run.signed)
    assert verified(run)["sessions"] == 17


def test_a_restored_backup_verifies_and_its_open_sessions_go_on(bench, ledger_url, request, tmp_path):
    spans, run = leaking("open", chats=False).spans, bench(goals=[MAILBOX])
    run.send(spans[:2]).idle()
    if run.ledger.file:
        copy = f"sqlite:///{tmp_path}/copy.db"
        with (
            closing(sqlite3.connect(run.ledger.file)) as live,
            closing(sqlite3.connect(tmp_path / "copy.db")) as backup,
        ):
            live.backup(backup)
    else:
        copy, dump = request.getfixturevalue("postgres").new_database(), tmp_path / "ledger.dump"
        subprocess.run([require("pg_dump"), "--format=custom", f"--file={dump}", ledger_url], check=True)
        subprocess.run([require("pg_restore"), "--dbname", copy, dump], check=True)
    restored = Bench(copy, goals=[MAILBOX])
    restored.now = run.now
    assert verified(restored)["sessions"] == 1
    assert leaks(restored.send(spans[2:]).idle()) == {"open"}
    restored.ledger.close()
