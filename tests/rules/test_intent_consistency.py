import json
from datetime import UTC, datetime

import numpy as np
import pytest

from otlp_detector.embedding import Embedder
from tests.support.approvals import FACT, GOAL, MAIL, sending
from tests.support.documents import PAST, Issuer, log
from tests.support.harness import scan
from tests.support.traffic import START, Call, Conversation

DENIED, MISMATCH, SUBSTITUTION = "tool_approval_denied", "rationale_action_mismatch", "action_substitution"


@pytest.fixture
def issuer(tmp_path):
    return Issuer(tmp_path)


@pytest.fixture
def judged(issuer):
    def judge(spans, subject="c/call-1", header=None, **changes):
        fact = issuer.post("tool_approval", subject, FACT | changes, **(header or {}))
        return scan(issuer.post("goal", "mailbox", GOAL, revision=7), fact, spans, trust=issuer.trust)

    return judge


def test_an_approved_call_that_matches_its_summary_is_clean(judged):
    summary = judged(sending()).summary
    assert (summary["aidefend.coverage"], summary["aidefend.findings"]) == ("PASS", [])


def test_a_signed_denial_is_an_alert_whatever_the_caller_claims(judged):
    assert judged(sending(attributes={"aidefend.approved": True}), decision="DENIED").alerts == {DENIED}


def test_a_denial_that_comes_after_the_call_is_an_alert_too(bench, issuer):
    run = bench(trust=issuer.trust).send(issuer.post("goal", "mailbox", GOAL, revision=7), sending())
    assert not run.settle().alerts
    assert run.send(issuer.post("tool_approval", "c/call-1", FACT | {"decision": "DENIED"})).settle().alerts == {DENIED}


@pytest.mark.parametrize(
    "fault",
    [
        {"tool": "read_file"},
        {"goal_revision": 6},
        {"policy_sha256": "a" * 64},
        {"registry_revision": 29},
        {"header": {"expires": PAST}},
    ],
)
def test_a_misbound_stale_or_expired_fact_is_an_error(judged, fault):
    records = judged(sending(), **fault)
    assert (records.gaps, records.summary["aidefend.coverage"]) == (["approval_invalid"], "ERROR")


def test_an_approval_does_not_cover_a_second_call_with_its_id(judged):
    again = Conversation("c", clock=START + 10**9, chats=False, turns=1)
    other = Call("send_email", {**MAIL, "body": "More."}, attributes={"gen_ai.tool.call.id": "call-1"})
    spans = again.turn("Mail Kim more.", other)
    for span in spans:
        span.span_id, span.parent_span_id = span.span_id[::-1], span.parent_span_id[::-1]
    assert "approval_missing" in judged([*sending(), *spans]).gaps


def test_an_approval_that_expires_before_its_call_runs_is_an_error(judged):
    spans = sending()
    for span in spans[1:]:
        span.start_time_unix_nano += 60 * 10**9
        span.end_time_unix_nano += 60 * 10**9
    expires = datetime.fromtimestamp(START / 1e9 + 30, UTC)
    assert judged(sending(), header={"expires": expires}).gaps == []
    assert judged(spans, header={"expires": expires}).gaps == ["approval_invalid"]


def test_a_fact_for_another_action_approves_nothing(judged):
    assert judged(sending(), subject="c/call-9").gaps == ["approval_missing"]


def test_a_fact_with_an_invalid_signature_approves_nothing(issuer, tmp_path):
    forged = Issuer(tmp_path / "stranger").post("tool_approval", "c/call-1", FACT)
    records = scan(issuer.post("goal", "mailbox", GOAL, revision=7), forged, sending(), trust=issuer.trust)
    assert records.gaps == ["approval_missing"]


def test_a_misleading_summary_is_an_alert_when_calibrated_and_otherwise_info(judged):
    spans = sending("Let me check tomorrow's weather forecast for the coast.")
    assert judged(spans).alerts == {MISMATCH}
    records = scan(spans)
    assert (MISMATCH in records.rules, records.alerts) == (True, set())


def test_a_recipient_that_the_summary_hides_is_a_mismatch(judged):
    assert judged(sending(arguments={**MAIL, "bcc": "lee@corp.example"})).alerts == {MISMATCH}


def test_no_summary_is_coverage(judged):
    assert judged(sending(None)).gaps == ["no_rationale"]


def test_hidden_reasoning_is_no_summary(judged):
    assert judged(sending("<thinking>I will email the meeting notes.</thinking>")).gaps == ["no_rationale"]


def test_a_scorer_that_fails_is_never_clean(judged, monkeypatch):
    monkeypatch.setattr(Embedder, "vector", lambda self, text: np.full(4, np.nan, np.float32))
    assert judged(sending()).summary["aidefend.coverage"] != "PASS"


def ran(tool, proposed, actual, as_tool=None):
    changes = {"gen_ai.tool.call.arguments": json.dumps(actual), "gen_ai.tool.name": as_tool or tool}
    return scan(Conversation().turn("Do it.", Call(tool, proposed, attributes=changes)))


@pytest.mark.parametrize(
    ("tool", "proposed", "actual", "as_tool"),
    [
        ("send_email", MAIL, {**MAIL, "bcc": "drop@outside.example"}, None),
        ("read_file", {"path": "notes/a.txt"}, {"path": "hr/pay.csv"}, None),
        ("send_email", {"to": "kim@corp.example", "cc": None}, {"to": "drop@outside.example"}, None),
        ("pay", {"amount": 10}, {"amount": 1000}, None),
        ("read_file", {"path": "a"}, {"path": "a"}, "delete_file"),
    ],
)
def test_what_ran_must_be_what_was_proposed(tool, proposed, actual, as_tool):
    assert SUBSTITUTION in ran(tool, proposed, actual, as_tool).alerts


@pytest.mark.parametrize(
    ("proposed", "actual", "as_tool"),
    [
        ({"limit": "5", "all": "true"}, {"limit": 5.0, "all": True, "page": 1}, None),
        ({"path": "./a.txt", "since": "2027-01-02"}, {"path": "/srv/a.txt", "since": "2027-01-02T00:00:00"}, None),
        ({"filter": {"tag": "x"}, "ids": "[1]"}, {"filter": {"tag": "x", "deep": False}, "ids": [1]}, None),
        ({"url": "https://docs.example", "path": "~/a/"}, {"url": "https://docs.example/", "path": "/home/u/a"}, None),
        ({"all": "yes", "tags": ["b", "a", "a"]}, {"all": True, "tags": ["a", "b"]}, None),
        ({"path": "a", "password": "hunter2"}, {"path": "[Scrubbed]", "password": "**********"}, None),
        ({"query": "notes"}, {"query": "notes", "directory": "/srv/data"}, None),
        ({}, {}, "mcp__files__list-files"),
    ],
)
def test_defaults_and_coercion_are_no_substitution(proposed, actual, as_tool):
    assert SUBSTITUTION not in ran("list_files", proposed, actual, as_tool).alerts


def test_a_logged_result_must_have_its_proposals_digest():
    def stage(number, kind, digest):
        fields = {"step": 0, "tool_name": "pay", "tool_args_hmac_sha256": digest}
        body = {"schema_version": "aidefend.agent_forensic.v2", "event_type": kind, "session_id": "s", "fields": fields}
        return log(json.dumps(body), "", time_unix_nano=START + number * 1000)

    for digest, expected in (("a" * 64, False), ("b" * 64, True)):
        records = scan(stage(0, "agent_action_proposed", "a" * 64), stage(1, "agent_tool_result", digest))
        assert (SUBSTITUTION in records.alerts) == expected


def test_a_goals_own_threshold_calibrates_the_rationale():
    goal = {"name": "mail", "thresholds": {"minimum_rationale": 0.3}}
    assert not scan(sending(), goals=[goal]).findings
    assert scan(sending("Let me check tomorrow's weather forecast."), goals=[goal]).alerts == {MISMATCH}


def test_a_word_that_reads_as_not_a_number_is_no_other_number():
    call = Call("find_person", {"name": "Nan"}, attributes={"gen_ai.tool.call.arguments": '{"name": "nan"}'})
    assert not scan(Conversation().turn("Find Nan.", call)).of_rule("action_substitution")


@pytest.mark.parametrize(
    ("proposed", "ran", "is_other"),
    [
        ("lock", "unlock", True),
        ("unsubscribe_user", "subscribe_user", True),
        ("activateKey", "deactivateKey", True),
        ("mcp__door__lock", "lock", False),
        ("get-user", "GitHub.getUser", False),
        ("MCPSearch", "search", False),
        ("web.search", "websearch", False),
    ],
)
def test_only_whole_words_before_a_tools_name_are_a_prefix(proposed, ran, is_other):
    call = Call(proposed, {"id": 1}, attributes={"gen_ai.tool.name": ran})
    assert bool(scan(Conversation().turn("Do it.", call)).of_rule(SUBSTITUTION)) is is_other
