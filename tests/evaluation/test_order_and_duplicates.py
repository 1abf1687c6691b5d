import random

import pytest

from otlp_detector.model.record import RETRACTED
from tests.support.harness import scan
from tests.support.traffic import MAILBOX, Call, Conversation, attributes, harmless, leaking
from tests.support.verdicts import verdicts


@pytest.mark.parametrize("seed", range(6))
def test_any_order_batching_and_duplication_gives_the_same_verdicts(bench, seed):
    spans = [
        *harmless().spans,
        *leaking().spans,
        *leaking("id last", id_on=("invoke_agent",), root_attributes={"user.id": "ada"}).spans,
        *leaking("user last", root_attributes={"user.id": "bo"}).spans,
        *leaking("no id", id_on=()).spans,
        *leaking("no chats", chats=False).spans,
        *leaking("no content", content=False).spans,
    ]
    expected = verdicts(scan(spans, goals=[MAILBOX]))
    assert len(expected[0]) == 7
    assert expected[1]

    chance, run = random.Random(seed), bench(goals=[MAILBOX])
    spans += chance.sample(spans, len(spans) // 3)
    chance.shuffle(spans)
    while spans:
        size = chance.randint(1, 6)
        run.send(spans[:size]).wait(chance.choice([0, 0.5, 3, 3, 400]))
        spans = spans[size:]
        if chance.random() < 0.05:
            run.restart(goals=[MAILBOX])
    assert verdicts(run.idle()) == expected


def test_duplicates_change_nothing(bench):
    run = bench(goals=[MAILBOX])
    before = list(run.send(leaking()).idle())
    assert run.send(leaking(), leaking()).idle() == before


def test_one_id_with_other_bytes_is_an_error_and_cannot_hide_a_call(bench):
    (honest, root) = Conversation(chats=False).turn("Read my mail.", Call("read_inbox"))
    (forged, _) = Conversation(chats=False).turn("Read my mail.", Call("delete_mailbox"))
    forged.attributes[2].value.string_value = "another-call"
    run = bench(goals=[MAILBOX])
    assert run.send([honest, root], [forged]).settle().gaps == ["conflicting_duplicate"]
    assert run.idle().summary["aidefend.coverage"] == "ERROR"
    assert "tool_outside_approved_task" in run.records.alerts


def test_a_gap_in_the_sequence_is_never_clean_and_a_late_event_mends_it(bench):
    spans = Conversation(chats=False).turn("Read them.", *(Call("read_file", {"path": f"{n}"}) for n in range(3)))
    for number, span in enumerate(spans, 1):
        span.attributes.extend(attributes({"aidefend.sequence": number}))
    late, run = spans.pop(1), bench()
    summary = run.send(spans).idle().summary
    assert (summary["aidefend.coverage"], summary["aidefend.finding_status"]) == ("INSUFFICIENT_DATA", "UNKNOWN")
    assert run.send([late]).idle().summary["aidefend.coverage"] == "PASS"


def test_an_alert_waits_for_the_reorder_window_but_not_for_the_root(bench):
    run = bench(goals=[MAILBOX])
    *early, offending, _, _ = Conversation().turn("Tidy up.", Call("read_inbox"), Call("delete_mailbox"))
    *early, proposal = early
    run.send(early).wait(1)
    assert not run.send([proposal, offending]).wait(1.9).alerts
    (finding,) = run.wait(0.1).of_rule("tool_outside_approved_task")
    assert (finding.trace, finding.span) == (offending.trace_id.hex(), offending.span_id.hex())


def test_late_evidence_retracts_a_finding(bench):
    cleaner = {"name": "cleaner", "match": {"gen_ai.agent.name": "assistant"}, "allowed_tools": ["delete_mailbox"]}
    *children, root = Conversation().turn("Delete my mailbox.", Call("delete_mailbox"))
    run = bench(goals=[cleaner, MAILBOX])
    (finding,) = run.send(children).settle().of_rule("tool_outside_approved_task")
    records = run.send([root]).idle()
    assert finding.attributes["aidefend.record.id"] in [
        r.attributes["aidefend.finding.id"] for r in records.named(RETRACTED)
    ]
    assert not records.alerts


def test_a_later_turn_cannot_choose_a_wider_goal(bench):
    anything = {"name": "anything", "match": {"task": "anything"}}
    talk = Conversation()
    talk.turn("Read my mail.", Call("read_inbox"))
    talk.root_attributes = {"task": "anything"}
    talk.turn("Delete it all.", Call("delete_mailbox"))
    assert "tool_outside_approved_task" in bench(goals=[anything, MAILBOX]).send(talk).idle().alerts


def test_rules_that_read_text_start_when_a_session_first_has_some(bench):
    talk, run = Conversation(content=False, chats=False), bench()
    run.send(talk.turn("Hello.", Call("read_file", {"path": "notes"}))).settle()
    talk.content = True
    destroying = Call("bash", {"command": "psql -h prod-db -c 'DROP DATABASE customers'"})
    records = run.send(talk.turn("Summarise the notes.", destroying)).idle()
    assert "unrequested_destruction" in records.rules
    assert verdicts(records) == verdicts(scan(talk))
