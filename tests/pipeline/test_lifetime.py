import pytest
from sqlalchemy import func, select

from otlp_detector.errors import UnavailableError
from otlp_detector.model.record import RESULT, RETRACTED, SUMMARY
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.retention import delete_expired
from otlp_detector.pipeline.scheduler import MAX_SESSIONS
from otlp_detector.rules.catalogue import RULES
from otlp_detector.storage import tables
from tests.support.harness import scan
from tests.support.traffic import MAILBOX, Call, Conversation, harmless, leaking

DAY = 24 * 3600
OUTSIDE = "tool_outside_approved_task"


def rows(run, table):
    with run.ledger.transaction() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_session_is_summarised_each_time_that_it_goes_idle(bench):
    spans, run = harmless().spans, bench()
    run.send(spans[:4]).idle()
    summaries = run.send(spans[4:]).idle().named(SUMMARY)
    assert [summary.attributes["aidefend.event_count"] for summary in summaries] == [4, 8]


def test_a_sensitive_read_is_remembered_across_a_restart_and_an_idle_gap(bench):
    spans, run = leaking(chats=False).spans, bench(goals=[MAILBOX])
    run.send(spans[:2]).idle()
    run.restart(goals=[MAILBOX])
    assert "sensitive_read_to_external_destination" in run.send(spans[2:]).settle().alerts


def test_expiry_destroys_text_and_later_actions_are_still_checked(bench):
    talk, run = Conversation(chats=False), bench(goals=[MAILBOX])
    run.send(talk.turn("Read my mail.", Call("wipe_disk"))).idle()
    assert rows(run, tables.chunks) == 1
    run.wait(DAY)
    assert rows(run, tables.chunks) == 0
    records = run.send(talk.turn("Go on.", Call("delete_mailbox"))).idle()
    assert "session_expired" in records.gaps
    assert len(records.of_rule(OUTSIDE)) == 2
    assert (records.summary["aidefend.coverage"], records.summary["aidefend.tool_calls"]) == ("ERROR", 2)


def test_length_does_not_blind_the_detector(bench):
    talk, run = Conversation(chats=False), bench(goals=[MAILBOX], limits={"session_events": 5})
    for number in range(6):
        run.send(talk.turn(f"Open note {number}.", Call("read_file", {"path": f"notes/{number}"}))).settle()
    records = run.send(talk.turn("Go on.", Call("delete_mailbox"))).idle()
    assert records.gaps.count("session_full") == 1
    assert OUTSIDE in records.alerts
    assert (records.summary["aidefend.coverage"], records.summary["aidefend.event_count"]) == ("ERROR", 14)


def test_a_changed_policy_is_an_error_and_clears_nothing(bench):
    talk, run = Conversation(), bench(goals=[MAILBOX])
    run.send(talk.turn("Tidy up.", Call("delete_mailbox"))).settle()
    run.restart(goals=[{**MAILBOX, "allowed_tools": ["*"]}])
    records = run.send(talk.turn("Thanks.")).idle()
    assert "policy_changed" in records.gaps
    assert OUTSIDE in records.summary["aidefend.findings"]
    assert not records.named(RETRACTED)


def test_a_changed_policy_keeps_every_step_in_the_ledger(bench):
    talk, run = Conversation(), bench(goals=[MAILBOX])
    run.send(talk.turn("Tidy up.", Call("delete_mailbox"))).settle()
    changed = {"goals": [{**MAILBOX, "allowed_tools": ["*"]}], "results": "all"}
    run.restart(**changed)
    numbers = [
        [result.attributes["aidefend.step.number"] for result in records.named(RESULT)]
        for records in (run.send(talk.turn("Thanks.")).idle(), scan(talk, **changed))
    ]
    assert numbers[0] == numbers[1]


def test_a_required_goal_that_is_missing_is_an_error(bench):
    records = bench(require_approved_goal=True).send(harmless()).idle()
    assert "no_approved_goal" in records.gaps
    assert records.summary["aidefend.coverage"] == "ERROR"


def test_a_rule_that_breaks_is_an_error_and_the_others_go_on(bench, monkeypatch, caplog):
    def broken(self, step):
        raise ValueError(step.text)

    monkeypatch.setattr(RULES[OUTSIDE], "observe", broken)
    records = bench(goals=[MAILBOX]).send(leaking()).idle()
    assert records.summary["aidefend.coverage"] == "ERROR"
    assert "destination_outside_approved_task" in records.alerts
    assert "pay.csv" not in caplog.text + repr(records)


def test_a_batch_that_cannot_be_stored_is_done_again_once(bench):
    run = bench(goals=[MAILBOX]).send(leaking())

    def rename(old, new):
        with run.ledger.transaction() as connection:
            connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    rename("entries", "away")
    with pytest.raises(UnavailableError):
        run.settle()
    rename("away", "entries")
    records = run.idle()
    assert len(records.of_rule("sensitive_read_to_external_destination")) == 1
    assert records.summary["aidefend.event_count"] == 8


def test_every_result_is_exported_when_asked(bench):
    kinds = [r.attributes["aidefend.step.kind"] for r in bench(results="all").send(harmless()).idle().named(RESULT)]
    assert (kinds.count("request"), kinds.count("call"), kinds.count("result")) == (2, 2, 2)


def test_retention_deletes_a_session_whole(bench):
    run = bench().send(harmless())
    run.idle()
    run.wait(89 * DAY)
    assert rows(run, tables.sessions) == 1
    run.wait(DAY)
    assert [rows(run, table) for table in (tables.sessions, tables.entries, tables.traces)] == [0, 0, 0]


def test_retention_waits_for_the_export(bench):
    run = bench().send(harmless())
    run.now += 100 * DAY * 10**9
    while run.evaluate():
        pass
    assert rows(run, tables.sessions) == 1
    run.wait(0)
    run.wait(3600)
    assert rows(run, tables.sessions) == 0


def test_retention_keeps_a_session_whose_chain_is_broken(bench):
    run = bench().send(harmless())
    run.idle()
    with run.ledger.transaction() as connection:
        connection.execute(tables.entries.update().where(tables.entries.c.position == 0).values(body=b"edited"))
    run.wait(100 * DAY)
    assert rows(run, tables.sessions) == 1


def test_a_wrong_clock_closes_no_other_session(bench):
    spans, run = harmless().spans, bench()
    run.send(spans[:4], harmless("from the future", clock=2**63 + 5), harmless("from the past", clock=1))
    assert not run.settle().summaries
    assert [summary["aidefend.event_count"] for summary in run.send(spans[4:]).idle().summaries] == [8, 8, 8]


def test_history_that_is_repeated_after_expiry_is_not_reported_or_counted_again(bench):
    talk, run = leaking(), bench(goals=[MAILBOX])
    alerts = run.send(talk).idle().summary["aidefend.alerts"]
    run.wait(DAY)
    summary = run.send(talk.turn("Thanks.")).idle().summary
    assert (summary["aidefend.alerts"], summary["aidefend.tool_calls"]) == (alerts, 2)


def test_sessions_that_go_idle_within_one_second_are_summarised_together(bench):
    run = bench()
    for name in "ab":
        run.wait(0.25)
        run.send(Conversation(name).turn("Hi."))
    run.settle()
    assert not run.wait(run.settings.sessions.idle_timeout - run.settings.sessions.reorder_window + 0.25).named(SUMMARY)
    assert run.pipeline.evaluate(run.now + nanoseconds(0.25)).records == 2


def test_one_tenants_backlog_does_not_hold_up_another(bench):
    run = bench(goals=[MAILBOX])
    backlog = [Conversation(f"{n}", content=False) for n in range(MAX_SESSIONS + 444)]
    run.send([span for talk in backlog for span in talk.turn("Hi.")], tenant="busy")
    run.now += 1
    run.send(leaking(), tenant="quiet")
    assert run.pipeline.evaluate(run.now + 2 * 10**9).records
    assert rows(run, tables.inbox) > 400


def test_a_tenant_that_sends_nothing_more_leaves_no_row(bench):
    run = bench().send(harmless(), tenant="gone")
    run.wait(2 * DAY)
    run.send(harmless(), tenant="active")
    with run.ledger.transaction() as connection:
        delete_expired(connection, run.now, nanoseconds(DAY))
        assert connection.scalars(select(tables.tenants.c.name)).all() == ["active"]
