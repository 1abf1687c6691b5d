"""One bad event, row or page stops no other session, and its own session is never called clean."""

import random
from contextlib import suppress

import pytest
from sqlalchemy import select

from otlp_detector.errors import DamagedError
from otlp_detector.records.otlp import from_request, to_request
from otlp_detector.records.publisher import RecordPublisher
from otlp_detector.storage import outbox, tables
from otlp_detector.timeline import Timeline
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.damage import zero_page
from tests.support.harness import Bench, scan
from tests.support.traffic import MAILBOX, Call, Conversation, harmless, leaking

LEAK = "sensitive_read_to_external_destination"
OTHERS = [f"other {number}" for number in range(6)]


def coverage(records):
    return {summary.get("gen_ai.conversation.id"): summary["aidefend.coverage"] for summary in records.summaries}


def leaks(records):
    return sorted(record.attributes["gen_ai.conversation.id"] for record in records.of_rule(LEAK))


def break_timeline_on(monkeypatch, spans):
    ids, extend = {span.span_id for span in spans}, Timeline.extend

    def breaking(self, events):
        if any(event.span in ids for event in events):
            raise ValueError("content that must not be logged")
        extend(self, events)

    monkeypatch.setattr(Timeline, "extend", breaking)


def damage(run, column, where, chance=None):
    """Overwrites 16 bytes of the first matching row."""
    with run.ledger.transaction() as connection:
        keys = list(column.table.primary_key)
        *key, value = connection.execute(select(*keys, column).where(where).order_by(*keys)).first()
        at = chance.randrange(max(len(value) - 16, 1)) if chance else 0
        damaged = value[:at] + (chance.randbytes(16) if chance else b"\xc1" * 16) + value[at + 16 :]
        row = [each == known for each, known in zip(keys, key, strict=True)]
        connection.execute(column.table.update().where(*row).values({column: damaged}))


def first_halves(run):
    """Each session has made its sensitive read. Returns the spans that then leak it."""
    sessions = [leaking(name, chats=False).spans for name in ["hurt", *OTHERS]]
    run.send(*(spans[:2] for spans in sessions)).settle()
    run.restart(goals=[MAILBOX])
    return [spans[2:] for spans in sessions]


def test_a_span_that_fails_does_not_erase_the_sensitive_read_before_it(bench, monkeypatch, caplog):
    run, talk = bench(goals=[MAILBOX]), leaking("hurt", chats=False)
    read, send, poison = talk.spans[:2], talk.spans[2:], talk.turn("Hello.")
    break_timeline_on(monkeypatch, poison)
    run.send(read).settle()
    run.send(poison, harmless()).settle()
    records = run.send(send).idle()
    assert (coverage(records), leaks(records)) == ({"hurt": "ERROR", "harmless": "PASS"}, ["hurt"])
    assert "must not be logged" not in caplog.text


def test_a_scan_checks_the_spans_beside_one_that_fails(monkeypatch):
    talk = leaking("hurt", chats=False)
    break_timeline_on(monkeypatch, talk.turn("Hello."))
    records = scan(talk, harmless(), goals=[MAILBOX])
    assert (coverage(records), leaks(records)) == ({"hurt": "ERROR", "harmless": "PASS"}, ["hurt"])


@pytest.mark.parametrize("turns", [1, 12])
def test_a_session_of_nothing_but_failing_spans_is_reported_by_name(bench, monkeypatch, turns):
    talk = Conversation("hurt", chats=False)
    break_timeline_on(monkeypatch, [span for _ in range(turns) for span in talk.turn("Hello.")])
    assert coverage(bench().send(talk).idle()) == {"hurt": "ERROR"}


def test_a_failure_in_publishing_costs_the_new_spans_and_not_the_past(bench, monkeypatch):
    run, talk, update = bench(goals=[MAILBOX]), leaking("hurt", chats=False), RecordPublisher.update
    read, send = talk.spans[:2], talk.spans[2:]
    run.send(read).settle()
    monkeypatch.setattr(RecordPublisher, "update", None)
    run.send(talk.turn("Hello.")).settle()
    monkeypatch.setattr(RecordPublisher, "update", update)
    records = run.send(send).idle()
    assert (coverage(records), leaks(records)) == ({"hurt": "ERROR"}, ["hurt"])


def test_a_session_that_always_fails_waits_with_its_spans_while_others_go_on(bench, monkeypatch):
    run, create = bench(goals=[MAILBOX]), RecordPublisher.__init__
    rest = first_halves(run)

    def failing(self, row, output):
        assert row.conversation != "hurt"
        create(self, row, output)

    with monkeypatch.context() as broken:
        broken.setattr(RecordPublisher, "__init__", failing)
        assert leaks(run.send(*rest).settle()) == OTHERS
    assert leaks(run.wait(601)) == ["hurt", *OTHERS]


def test_a_damaged_state_is_rebuilt_with_its_past_and_its_chain(bench):
    run = bench(goals=[MAILBOX])
    rest = first_halves(run)
    damage(run, tables.sessions.c.state, tables.sessions.c.conversation == "hurt")
    run.send(*rest).settle()
    records = run.idle()
    assert (leaks(records), coverage(records)["hurt"]) == (["hurt", *OTHERS], "ERROR")
    assert not list(LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), run.keyring).faults(run.now, []))


def test_a_damaged_state_neither_loses_nor_repeats_its_alerts(bench):
    run = bench(goals=[MAILBOX]).send(leaking("hurt"))
    alerts = len([record for record in run.settle() if record.is_alert])
    damage(run, tables.sessions.c.state, tables.sessions.c.conversation == "hurt")
    run.idle()  # It is found here, and counts as activity.
    records = run.idle()
    assert records.summary["aidefend.alerts"] == alerts == len([record for record in records if record.is_alert])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "column",
    [tables.sessions.c.state, tables.chunks.c.events, tables.inbox.c.message, tables.traces.c.identity],
    ids=str,
)
def test_damage_to_any_one_row_costs_at_most_its_own_alert(tmp_path, column, seed):
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[MAILBOX])
    rest = first_halves(run)
    run.send(*(spans[:1] for spans in rest))
    damage(run, column, column.is_not(None), random.Random(seed))
    records = run.send(*(spans[1:] for spans in rest)).idle()
    missed = {"hurt", *OTHERS} - set(leaks(records))
    assert len(missed) <= 1
    assert "PASS" not in {coverage(records).get(name) for name in missed}


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_outbox_row_blocks_no_other(bench, seed):
    run = bench(goals=[MAILBOX])
    for name in ["hurt", *OTHERS]:
        run.send(leaking(name)).now += 2 * 10**9
        run.evaluate()
    damage(run, tables.outbox.c.records, tables.outbox.c.id > 0, random.Random(seed) if seed else None)
    delivered = []
    while run.pipeline.export("test", lambda records: delivered.extend(from_request(to_request(records))) or 0):
        pass
    names = [signed.record().attributes.get("gen_ai.conversation.id") for signed in delivered]
    assert set(OTHERS) <= set(names)
    with run.ledger.transaction() as connection:
        assert {batch.reason for batch in outbox.refused(connection)} <= {outbox.DAMAGED}


@pytest.mark.parametrize(("kind", "number"), [("overflow", 0), ("leaf", 0), ("leaf", -1)])
def test_a_zeroed_page_of_stored_text_stops_no_new_session(tmp_path, kind, number):
    run, earlier = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[MAILBOX]), [Conversation(f"{n}") for n in range(9)]
    run.send(*(talk.turn("Read it.", Call("read_file", {}, "word " * 3000)) for talk in earlier)).settle()
    zero_page(run, "chunks", kind, number)
    run.restart(goals=[MAILBOX])
    run.send(*(talk.turn("Go on.", Call("delete_mailbox")) for talk in earlier), *map(leaking, OTHERS))
    records = run.idle()
    assert leaks(records) == OTHERS
    assert len(records.of_rule("tool_outside_approved_task")) == 9
    assert "ledger_damaged" in records.gaps
    run.wait(100 * 24 * 3600)  # Nor does it stop expiry or retention.
    assert not run.pipeline.recovery.suspended


@pytest.mark.parametrize("table", ["inbox", "shared_parts", "outbox"])
def test_a_zeroed_page_of_a_queue_stops_no_other_session(tmp_path, table):
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[MAILBOX], results="all")
    reads = [Call("read_file", {"part": part}, f"word{part} " * 3000) for part in range(8)]
    run.send(Conversation("hurt", chats=table != "inbox").turn("Read it.", *reads)).now += 2 * 10**9
    if table == "outbox":
        run.evaluate()
    zero_page(run, table, "overflow")
    run.send(*map(leaking, OTHERS))
    with suppress(DamagedError):  # The exporter says so, and tries again.
        run.settle()
    assert leaks(run.settle()) == OTHERS


def test_spans_wait_for_the_repair_of_a_page_that_every_alert_needs(tmp_path):
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[MAILBOX]).send(leaking())
    zero_page(run, "findings", "leaf")
    run.now += 2 * 10**9
    while run.pipeline.evaluate(run.now):
        pass
    with run.ledger.transaction() as connection:
        assert connection.scalar(select(tables.inbox.c.id))


def test_a_value_that_postgresql_cannot_hold_costs_the_new_spans_and_not_the_past(postgres, monkeypatch):
    run, talk = Bench(postgres.new_database(), goals=[MAILBOX]), leaking("hurt", chats=False)
    read, send = talk.spans[:2], talk.spans[2:]
    run.send(read).settle()
    with monkeypatch.context() as broken:
        broken.setattr("otlp_detector.pipeline.evaluator.identifier", lambda name: "\0")
        run.send(talk.turn("Hello.")).settle()
    records = run.send(send).idle()
    assert (coverage(records), leaks(records)) == ({"hurt": "ERROR"}, ["hurt"])
    run.ledger.close()
