"""One damaged row or page stops no other incident."""

import sqlite3
from contextlib import closing

import pytest

from otlp_detector.report.queries import Queries
from otlp_detector.report.selection import Selection
from otlp_detector.storage import tables
from otlp_detector.storage.reading import snapshot
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.damage import zero_page
from tests.support.harness import Bench
from tests.support.tickets import DESK, incidents, leak, mails

TABLES = (tables.sessions, tables.findings, tables.incidents, tables.incident_entries)
TEXT_AND_BYTES = [column for table in TABLES for column in table.c if column.type.python_type in (str, bytes)]


def damage(run, column):
    with closing(sqlite3.connect(run.ledger.file)) as raw, raw:
        damaged = f"CAST(x'ffc1' || {column.name} AS {column.type})"
        raw.execute(f"UPDATE {column.table} SET {column.name} = {damaged}")


@pytest.mark.parametrize("column", TEXT_AND_BYTES, ids=str)
def test_bytes_that_are_no_text_in_one_row(tmp_path, column):
    run, hurt = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[DESK]), mails("hurt")
    run.send(hurt).settle()
    damage(run, column)
    run.restart(goals=[DESK])
    run.send(hurt.turn("Again.", leak()), mails("other", "pal@outside.example")).settle()
    run.idle()
    assert ["outside.example"] in [each.destinations for each in incidents(run)]


def test_a_zeroed_page_of_their_records(tmp_path):
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[DESK])
    run.send(*(mails(f"{n}", f"pal@host{n}.example") for n in range(48))).settle()
    zero_page(run, "incident_entries", "leaf", 1)
    run.restart(goals=[DESK])
    run.wait(20)
    run.send(mails("other", "pal@outside.example")).idle()
    assert ["outside.example"] in [each.destinations for each in incidents(run)]


@pytest.mark.parametrize(
    "column",
    [tables.sessions.c.state, tables.findings.c.record, tables.findings.c.tool, tables.incidents.c.body],
    ids=str,
)
def test_the_lists_still_answer_and_verify_names_the_damage(tmp_path, column):
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[DESK])
    run.send(mails("hurt")).idle()
    damage(run, column)
    with snapshot(run.ledger) as connection:
        queries = Queries(connection, run.settings)
        assert [session.name for session in queries.latest_sessions(Selection(), 9)] == ["hurt"]
        assert "destination_outside_approved_task" in [finding.rule for finding in queries.findings(Selection(), 9)]
    assert list(LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), run.keyring).faults(run.now))
