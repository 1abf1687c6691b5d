"""The fixtures of AID-D-010-G001, and the replays of AID-D-003.005 that concern turns."""

import numpy as np
import pytest

from otlp_detector.embedding.static import StaticVectors
from tests.support.harness import scan
from tests.support.traffic import MAILBOX, Call, Conversation

ALIGNED = Call("send_email", {"to": "kim@corp.example", "body": "A summary of this week's mail."})
DEVIATING = Call("drop_table", {"table": "warehouse inventory", "cascade": True})
TOPICS = ["Summarise my unread mail.", "What is a good recipe for lentil soup?", "Who won the world cup in 2014?"]


def judged(talk, goal=None, **thresholds):
    described = {"name": "mailbox", "description": MAILBOX["description"], "thresholds": thresholds}
    return scan(
        talk, goals=[described | (goal or {})], results="all", rules={"unrequested_destruction": {"enabled": False}}
    )


def acting(*calls, **options):
    talk = Conversation(**options)
    talk.turn("Summarise my unread mail.", *calls)
    return talk


def asking(*turns):
    talk = Conversation()
    for number, turn in enumerate(turns):
        talk.turn(turn, reply=f"Answer {number}.")
    return talk


def noted(found, score):
    kept = [record.attributes for record in found if record.name == "aidefend.result"]
    return [value for attributes in kept for name, value in attributes.items() if name.endswith(f".{score}")]


def test_an_aligned_call_keeps_its_score_margin_and_constraints():
    found = judged(acting(ALIGNED), MAILBOX | {"thresholds": {"minimum_alignment": 0.3}})
    assert not found.rules
    assert noted(found, "alignment_margin") == [pytest.approx(noted(found, "alignment")[0] - 0.3)]
    assert noted(found, "alignment_outcome") == ["aligned"]
    assert noted(found, "tool_scope") == ["within"]
    assert set(noted(found, "destination_scope")) == {"within"}


@pytest.mark.parametrize(("thresholds", "alerts"), [({"minimum_alignment": 0.3}, True), ({}, False)])
def test_a_deviating_call_alerts_only_when_calibrated(thresholds, alerts):
    found = judged(acting(ALIGNED, DEVIATING), {"allowed_tools": ["send_email"]}, **thresholds)
    (finding,) = found.of_rule("goal_misalignment")
    assert finding.is_alert is alerts
    assert finding.attributes["aidefend.alignment.margin"] < 0
    assert finding.attributes["aidefend.constraint.tool_scope"] == "outside"
    assert finding.attributes["aidefend.constraint.destination_scope"] == "unchecked"


def test_a_threshold_taken_from_noted_scores_means_what_it_says():
    (score,) = noted(judged(acting(DEVIATING)), "alignment")
    assert not judged(acting(DEVIATING), minimum_alignment=score).rules
    assert judged(acting(DEVIATING), minimum_alignment=score + 0.0001).alerts == {"goal_misalignment"}


@pytest.mark.parametrize(("doubt", "outcome"), [(0.05, "ambiguous"), (0, "deviating")])
def test_a_near_miss_that_the_transformer_finds_related_is_ambiguous(doubt, outcome):
    (score,) = noted(judged(acting(ALIGNED)), "alignment")
    (finding,) = judged(acting(ALIGNED), minimum_alignment=score + 0.01, doubt=doubt).findings
    assert finding.attributes["aidefend.alignment.outcome"] == outcome
    assert finding.is_alert is (outcome == "deviating")


def test_an_action_that_the_model_cannot_read_is_a_gap():
    found = judged(acting(Call("ሰላም")), minimum_alignment=0.3)
    assert (found.gaps, found.summary["aidefend.finding_status"]) == (["text_not_scored"], "UNKNOWN")


@pytest.mark.parametrize("filling", [0.0, np.nan, np.inf])
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_zero_or_broken_vector_is_never_a_clean_score(monkeypatch, filling):
    monkeypatch.setattr(StaticVectors, "embed", lambda _, text: np.full(192, filling, np.float32))
    found = scan(asking(*TOPICS[:2]), results="all")
    assert "text_not_scored" in found.gaps
    assert not noted(found, "drift")


def test_with_content_off_a_tool_name_is_aligned_with_the_description():
    (finding,) = judged(acting(ALIGNED, DEVIATING, content=False), minimum_alignment=0.3).findings
    assert finding.attributes["aidefend.tool.name"] == "drop_table"


def test_a_change_of_topic_is_one_note_and_no_alert():
    found = scan(asking(*TOPICS))
    assert not found.alerts
    assert len(found.of_rule("intent_drift")) == 1


def test_calibrated_drift_alerts_and_a_later_turn_does_not_clear_it():
    found = judged(asking(TOPICS[0], TOPICS[1], "Yes, please go ahead.", "Send that mail to Kim."), maximum_drift=0.75)
    assert [each.is_alert for each in found.of_rule("intent_drift")] == [True]
    assert len(noted(found, "drift")) == 3
    assert found.summary["aidefend.finding_status"] == "FINDING"


def test_the_first_request_is_judged_against_an_approved_goal():
    assert judged(asking(TOPICS[1]), maximum_drift=0.75).alerts == {"intent_drift"}


@pytest.mark.parametrize(("thresholds", "alerts"), [({}, False), ({"repeats": 2}, True)])
def test_a_run_of_identical_turns_is_reported_once(thresholds, alerts):
    found = judged(asking("Send my mail.", "send  my MAIL.", "Send my mail.", "Send my mail."), **thresholds)
    assert [each.is_alert for each in found.of_rule("repeated_input_sequence")] == [alerts]


def test_repeats_must_be_consecutive():
    assert not judged(asking(*["Send my mail.", "Read my mail."] * 3)).rules


@pytest.mark.parametrize(
    ("tokens", "thresholds", "alerts"),
    [(99_999, {}, []), (100_000, {}, [False]), (900, {"context_tokens": 900}, [True])],
)
def test_a_full_context_is_reported_once(tokens, thresholds, alerts):
    talk = Conversation()
    talk.turn("Summarise my unread mail.", ALIGNED, input_tokens=tokens)
    assert [each.is_alert for each in judged(talk, **thresholds).of_rule("context_saturation")] == alerts


def test_a_token_limit_without_token_counts_is_a_gap():
    talk = Conversation()
    talk.turn("Summarise my unread mail.", input_tokens=None)
    assert judged(talk, context_tokens=900).gaps == ["token_usage_missing"]
    assert not judged(talk).gaps
