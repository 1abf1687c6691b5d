import gzip
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from otlp_detector.trust.records import fault
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.harness import Bench
from tests.support.tools import require
from tests.support.traffic import MAILBOX, leaking

LEAK = "sensitive_read_to_external_destination"
RELEASED = sorted(Path(__file__).with_name("released").glob("*.db.gz"))


def leaks(records):
    return {record.attributes["gen_ai.conversation.id"] for record in records.of_rule(LEAK)}


def verified(run):
    check = LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), run.keyring)
    assert not list(check.faults(run.now, ()))
    return check.checked


@pytest.mark.parametrize("stored", RELEASED, ids=lambda path: path.name)
def test_a_released_ledger_opens_whole_and_its_work_goes_on(stored, tmp_path):
    (tmp_path / "ledger.db").write_bytes(gzip.decompress(stored.read_bytes()))
    signer = stored.with_name(stored.name.replace(".db.gz", ".pub"))
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", trust={"keys": [str(signer)]})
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
