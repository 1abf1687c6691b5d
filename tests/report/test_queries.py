import pytest

from otlp_detector.model.record import FINDING, RETRACTED
from otlp_detector.storage import tables
from otlp_detector.storage.database import remove
from tests.support.control import Control
from tests.support.harness import eventually, serving
from tests.support.investigation import GOAL, drifting, hijacked, hostile
from tests.support.traffic import MAILBOX, START, Call, Conversation, harmless, leaking, request

HOUR = 3600 * 10**9
LEAK, OUTSIDE = "sensitive_read_to_external_destination", "destination_outside_approved_task"


def conversations(found):
    return [each["conversation"] for each in found]


def test_filters_select_sessions_and_findings(bench, ask):
    stray = Conversation("stray", clock=START + 2 * HOUR, root_attributes={"gen_ai.agent.name": "scout"})
    stray.turn("Mail my friend.", Call("send_email", {"to": "pal@outside.example"}))
    run = bench(goals=[MAILBOX]).send(leaking("old"), harmless("calm", clock=START + HOUR))
    run.send(stray, tenant="acme").send(request(harmless("other", clock=START + 3 * HOUR).spans, "billing")).idle()

    def sessions(*filters):
        return conversations(ask("sessions", "list", *filters))

    def findings(*filters):
        return [(each["conversation"], each["rule"]) for each in ask("findings", *filters)]

    assert sessions() == ["other", "stray", "calm", "old"]
    assert sessions("--limit", 2) == ["other", "stray"]
    assert sessions("--since", "2027-01-15T08:30", "--until", "2027-01-15 10:30:00 UTC") == ["stray", "calm"]
    assert sessions("--tenant", "acme") == sessions("--agent", "scout") == ["stray"]
    assert sessions("--agent", "billing") == ["other"]
    assert sessions("--severity", "warn") == sessions("--rule", OUTSIDE) == ["stray", "old"]
    assert sessions("--severity", "ERROR") == sessions("--rule", LEAK, "--rule", "intent_drift") == ["old"]
    assert sessions("--rule", OUTSIDE, "--severity", "error") == sessions("--agent", "idle") == []

    assert findings() == [("stray", OUTSIDE), ("old", LEAK), ("old", OUTSIDE)]
    assert findings("--limit", 1) == findings("--since", "2027-01-15T10:00+01:00") == [("stray", OUTSIDE)]
    assert findings("--tenant", "acme") == findings("--agent", "scout") == [("stray", OUTSIDE)]
    assert findings("--rule", LEAK) == findings("--severity", "error") == [("old", LEAK)]
    assert findings("--session", "old") == findings("--until", "2027-01-15T09:00") == [("old", LEAK), ("old", OUTSIDE)]
    assert {each["id"] for each in ask("findings")} == {
        r.attributes["aidefend.record.id"] for r in run.records.findings
    }


def test_the_latest_findings_are_not_those_of_the_last_active_session(bench, ask):
    long = leaking("long")
    long.clock += 2 * HOUR
    long.turn("Thank you.")
    bench(goals=[MAILBOX]).send(long, leaking("short", clock=START + HOUR)).idle()
    assert conversations(ask("findings", "--limit", 1)) == ["short"]


def test_a_finding_follows_its_trace_into_the_session_that_it_was_merged_into(bench, ask):
    *children, root = Conversation(id_on=("invoke_agent",)).turn("Mail.", Call("send_email", {"to": "a@out.example"}))
    run = bench(goals=[MAILBOX])
    (record,) = run.send(children).idle().of_rule(OUTSIDE)
    merged = record.attributes["aidefend.session.id"]
    run.send([root]).idle()

    (finding,) = ask("findings", "--agent", "assistant", "--rule", OUTSIDE)
    assert (finding["conversation"], finding["message"]) == ("conv-1", record.body)
    assert finding["session"] != merged
    assert conversations(ask("sessions", "list")) == ["conv-1"]
    assert ask("sessions", "show", merged) == ask("sessions", "show", "conv-1")

    with run.ledger.transaction() as connection:  # As retention does, first to the older session.
        remove(connection, tables.entries.c.session, [int(merged, 16)])
    assert ask("findings", "--rule", OUTSIDE) == [finding]


def test_a_retracted_finding_is_gone_and_a_late_step_takes_its_place(bench, ask):
    talk = Conversation(chats=False)
    turns = [talk.turn(asked) for asked in ("Check my mail.", "Check my mail.", "Mail Kim.", "Check my mail.")]
    run = bench(goals=[{**MAILBOX, "thresholds": {"repeats": 3}}])
    run.send(turns[0], turns[1], turns[3]).settle()
    assert conversations(ask("findings", "--severity", "warn")) == ["conv-1"]
    assert run.send(turns[2]).settle().named(RETRACTED)
    assert ask("findings", "--severity", "warn") == []
    shown = ask("sessions", "show", "conv-1")
    requests = [step["trace_id"] for step in shown["steps"] if step["kind"] == "request"]
    assert requests == [turn[0].trace_id.hex() for turn in turns]
    assert (shown["status"], shown["coverage"]) == ("open", "PENDING")


def test_show_gives_the_timeline_without_content(bench, ask):
    bench(goals=[GOAL]).send(hijacked()).idle()
    shown, table = ask("sessions", "show", "conv-4821"), ask("sessions", "show", "conv-4821", output="table")
    steps = {step["number"]: step for step in shown["steps"]}
    (obeying,) = [step for step in steps.values() if step["obeys"] and step["tool"] == "send_email"]
    assert [(steps[number]["kind"], steps[number]["tool"]) for number in obeying["obeys"]] == [("result", "read_inbox")]
    assert {each["span_id"] for each in shown["findings"] if each["id"] in obeying["findings"]} == {obeying["span_id"]}
    assert f"obeyed step {obeying['obeys'][0]}" in table
    assert "Next step" in table
    assert not [text for text in ("payroll", "Robin", "archive@", "invoice") if text in table + str(shown)]


def test_a_conversation_id_of_two_tenants_needs_a_choice(bench, ask, run, ledger_url):
    bench().send(harmless(), tenant="a").send(harmless(), tenant="b").idle()
    status, *_ = run("sessions", "show", "harmless", "--set", f"processors::agent_drift::storage::url={ledger_url}")
    assert all(session["id"] in status for session in ask("sessions", "list"))
    assert ask("sessions", "show", "harmless", "--tenant", "b")["tenant"] == "b"


def test_an_empty_ledger_gives_empty_views(bench, ask, run, ledger_url):
    bench()
    storage = ["--set", f"processors::agent_drift::storage::url={ledger_url}"]
    assert ask("findings") == ask("sessions", "list") == []
    assert "No agent sessions were found" in run("report", *storage)[1]
    assert "no session has the id" in run("sessions", "show", "0123456789abcdef", *storage)[0]


def test_hostile_names_stay_text(bench, ask):
    bench(goals=[GOAL]).send(hostile()).idle()
    (session,) = ask("sessions", "list")
    for command in (["sessions", "list"], ["sessions", "show", session["id"]], ["findings"]):
        table = ask(*command, output="table")
        assert "[bold red][/]`:smile:" in " ".join(table.split())
        assert table.replace("\n", "").isprintable()


def test_trends_are_listed_beside_sessions_findings(bench, ask):
    goal, talks = drifting()
    run = bench(goals=[goal]).send(*talks)
    run.idle()
    run.idle()
    (trend,) = ask("findings", "--rule", "persistent_goal_deviation", "--agent", "assistant", "--severity", "warn")
    assert trend["session"] is None
    assert trend["message"] in [record.body for record in run.records.named(FINDING)]
    for excluding in (["--agent", "other"], ["--tenant", "other"], ["--severity", "error"], ["--until", "2020-01-01"]):
        assert ask("findings", *excluding) == []


def test_the_ledger_can_be_read_while_serve_runs(run, tmp_path, state_folder):
    with serving(state_folder, goals=[MAILBOX]) as server:
        server.send(leaking())
        eventually(lambda: server.sink.records.summaries)
        assert LEAK in run("findings")[1]
        assert run("report", "--output", tmp_path / "page.html")[0] == 0
        server.send(harmless())
        eventually(lambda: "harmless" in run("sessions", "list")[1])
    assert LEAK in (tmp_path / "page.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["findings"], "there is no ledger"),
        (["sessions", "list", "--since", "Tuesday"], "'Tuesday' is not a time"),
        (["report", "--since", "1h", "--until", "2h"], "--since 1h is later than --until 2h"),
    ],
)
def test_a_mistake_is_named(run, arguments, error):
    assert error in run(*arguments)[0]


def test_a_forensic_session_shows_its_calls_its_completeness_and_the_event_at_fault(bench, ask):
    run = Control().call("read").call("wipe", "proposal", "verdict", allowed=False)
    run.call("read", "verdict", "result").call("read")
    bench().send(run.requests()[1]).idle()
    shown = ask("sessions", "show", "run-1")
    assert shown["completeness"]["status"] == "INCOMPLETE"
    (cause,) = (step for step in shown["steps"] if step["findings"])
    assert (cause["scores"]["record"], cause["number"]) == ("tool_result", 5)
    table = ask("sessions", "show", "run-1", output="table")
    assert "Denied by policy" in table and "INCOMPLETE" in table and "Evidence: step 4, Allowed by policy" in table


def test_the_report_shows_what_a_trend_could_not_measure(bench, run, ledger_url):
    goal, talks = drifting()
    service = bench(goals=[goal]).send(*talks)
    for seconds in (600, 600, 2 * 86_400):
        service.wait(seconds)
    assert "trend_interval_missing" in service.records.gaps

    def page(*filters):
        return run("report", *filters, "--set", f"processors::agent_drift::storage::url={ledger_url}")[1]

    assert "trend_interval_missing" in page()
    assert "trend_interval_missing" not in page("--agent", "other") + page("--until", "2020-01-01")
