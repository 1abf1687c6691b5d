"""Only a change to a session's own policy is an error for it."""

import pytest

from otlp_detector.policy.goals import Goals
from tests.support.documents import Issuer
from tests.support.traffic import MAILBOX, Call, Conversation

OTHER = {"name": "other", "match": {"service.name": "other"}}
SUPPRESSION = {"rule": "tool_outside_approved_task", "reason": "Known.", "expires": "2099-01-01"}
RULE = {"name": "own", "when": "call.tool == 'x'"}


def after(bench, before, change):
    talk, run = Conversation(), bench(goals=[MAILBOX, OTHER], **before)
    first = run.send(talk.turn("Tidy up.", Call("delete_mailbox"))).settle().findings[0]
    run.restart(**{"goals": [MAILBOX, OTHER], **change})
    records = run.send(talk.turn("Thanks.")).idle()
    assert records.summary["aidefend.policy.sha256"] == Goals(run.settings).digest
    assert records.summary["aidefend.policy.sha256"] != first.attributes["aidefend.policy.sha256"]
    return records


@pytest.mark.parametrize(
    ("before", "change"),
    [
        ({}, {"suppressions": [{**SUPPRESSION, "goal": "other"}]}),
        ({}, {"goals": [MAILBOX, {**OTHER, "allowed_tools": []}, {"name": "new"}]}),
        ({}, {"custom_rules": [{**RULE, "goals": ["other"]}]}),
        ({}, {"require_approved_goal": True}),
        ({"custom_rules": [RULE]}, {"custom_rules": [{**RULE, "runbook": "Call the owner."}]}),
    ],
)
def test_a_change_for_others_leaves_a_session_alone(bench, before, change):
    records = after(bench, before, change)
    assert records.summary["aidefend.coverage"] == "PASS" and records.alerts


@pytest.mark.parametrize(
    "change",
    [
        {"suppressions": [{**SUPPRESSION, "goal": "mailbox"}]},
        {"suppressions": [{**SUPPRESSION, "tool": "delete_*"}]},
        {"rules": {"tool_outside_approved_task": {"enabled": False}}},
        {"custom_rules": [RULE]},
        {"goals": [{"name": "new"}, MAILBOX]},
    ],
)
def test_a_change_to_its_own_policy_is_an_error(bench, change):
    records = after(bench, {}, change)
    assert "policy_changed" in records.gaps and records.alerts


def test_a_reset_of_no_trend_is_reported_to_its_sender(bench, tmp_path):
    issuer = Issuer(tmp_path)
    run = bench(trust=issuer.trust).send(issuer.post("goal", "mailbox", MAILBOX))
    assert not run.rejected
    [problem] = run.send(issuer.post("reset", "mailbox/asistant", {})).rejected
    assert "no trend named mailbox/asistant" in problem
