import pytest

from otlp_detector.model.record import FINDING, RETRACTED, SUMMARY
from tests.support import telemetry as t
from tests.support.traffic import MAILBOX, Call, Conversation, attributes, harmless, leaking, request

LEAK = "sensitive_read_to_external_destination"


def counts(records):
    return sorted((summary["aidefend.tool_calls"], summary["aidefend.event_count"]) for summary in records.summaries)


def trickle(run, spans):
    for span in spans:
        run.send([span]).settle()


def test_a_conversation_id_joins_traces(bench):
    records = bench().send(harmless()).idle()
    assert counts(records) == [(2, 8)]
    assert records.summary["gen_ai.conversation.id"] == "harmless"
    assert records.summary["aidefend.coverage"] == "PASS"
    assert records.summary["aidefend.finding_status"] == "NO_FINDING"


def test_identity_may_arrive_last(bench):
    run = bench(goals=[MAILBOX])
    trickle(run, leaking(id_on=("invoke_agent",), chats=False).spans)
    records = run.idle()
    assert counts(records) == [(2, 4)]
    assert LEAK in records.summary["aidefend.findings"]
    ids = [record.attributes["aidefend.record.id"] for record in records.named(FINDING)]
    assert len(ids) == len(set(ids))
    assert not records.named(RETRACTED)


def test_a_merged_sessions_summary_is_marked_superseded(bench):
    *children, root = Conversation(id_on=("invoke_agent",)).turn("Read my mail.", Call("read_inbox"))
    run = bench()
    assert run.send(children).idle().summary["aidefend.coverage"] == "INSUFFICIENT_DATA"
    records = run.send([root]).idle()
    (superseded,) = [r.attributes for r in records.named(SUMMARY) if r.attributes.get("aidefend.superseded")]
    assert superseded["aidefend.superseded_by"] == records.summary["aidefend.session.id"]
    assert counts(records) == [(1, 4)]
    assert records.summary["aidefend.coverage"] == "PASS"


def test_one_id_in_two_tenants_is_two_sessions(bench):
    records = bench().send(harmless(), tenant="a").send(harmless(), tenant="b").idle()
    assert counts(records) == [(2, 8), (2, 8)]
    assert {summary["aidefend.tenant"] for summary in records.summaries} == {"a", "b"}


def test_an_id_is_scoped_to_its_service_unless_services_are_joined(bench):
    def traffic(name):
        spans = harmless(name).spans
        return request(spans[:4], "front"), request(spans[4:], "back")

    run = bench()
    assert len(run.send(*traffic("apart")).idle().summaries) == 2
    run.restart(sessions={"join_services": True})
    assert len(run.send(*traffic("joined")).idle().summaries) == 3


def test_a_user_who_is_named_last_takes_their_trace_out_of_a_shared_id(bench):
    talk = Conversation("default", chats=False, id_on=("invoke_agent", "execute_tool"))
    for user in ("ada", "bo"):
        talk.root_attributes = {"user.id": user}
        talk.turn(f"Open the notes of {user}.", Call("read_file", {"path": user}))
    ada_call, ada_root, bo_call, bo_root = talk.spans
    run = bench()
    trickle(run, [ada_call, bo_call, ada_root, bo_root])
    assert counts(run.idle()) == [(1, 2), (1, 2)]


def test_history_joins_turns_that_have_no_id_in_either_order(bench):
    run = bench(goals=[MAILBOX])
    trickle(run, leaking("forwards", id_on=()).spans + leaking("backwards", id_on=()).spans[::-1])
    records = run.idle()
    assert counts(records) == [(2, 8), (2, 8)]
    assert all(LEAK in summary["aidefend.findings"] for summary in records.summaries)


def test_a_history_that_two_sessions_fit_joins_neither(bench):
    one, twin = Conversation("one", id_on=()), Conversation("twin", id_on=())
    first, twins_first, second = one.turn("Hello."), twin.turn("Hello."), one.turn("Read my mail.")
    run = bench()
    assert len(run.send(first, second).idle().summaries) == 1
    assert len(run.send(twins_first).idle().summaries) == 3


def test_text_never_joins_two_conversation_ids(bench):
    talk = Conversation("one")
    talk.turn("Hello.")
    talk.name = "two"
    talk.turn("Read my mail.")
    assert len(bench().send(talk).idle().summaries) == 2


def test_a_parent_that_is_not_an_agents_span_keeps_the_chain_whole(bench):
    run = bench()
    for name, server_first in (("before", True), ("after", False)):
        spans = Conversation(name).turn("Read my mail.", Call("read_inbox"))
        server = type(spans[0])(trace_id=spans[0].trace_id, span_id=b"12345678", name="POST /chat")
        spans[-1].parent_span_id = server.span_id
        run.send(*([[server], spans] if server_first else [spans, [server]]))
    records = run.idle()
    assert counts(records) == [(1, 5), (1, 5)]
    assert not records.gaps


@pytest.mark.parametrize("users", [("ada", None), (None, "ada")])
def test_a_turn_that_names_no_user_joins_the_conversations_only_user(bench, users):
    spans = leaking().spans
    for root, user in zip((spans[3], spans[7]), users, strict=True):
        root.attributes.extend(attributes({"user.id": user}))
    run = bench(goals=[MAILBOX])
    trickle(run, spans)
    assert LEAK in run.idle().summary["aidefend.findings"]


@pytest.mark.parametrize(("others", "sessions"), [((), 1), (("gateway",), 3)])
def test_a_user_whom_an_earlier_span_replaces_is_not_one_of_the_conversations(bench, others, sessions):
    def span(at, trace, user):
        values = {t.OPERATION: "execute_tool", "gen_ai.tool.name": "read", "session.id": "talk", "user.id": user}
        return t.span(f"s{at}", at, at + 1, values, parent="", trace=trace)

    spans = [*(span(9, user, user) for user in others), span(5, "two", None), span(2, "one", "gateway")]
    run = bench()
    trickle(run, [*spans, span(1, "one", "ada")])
    assert len(run.idle().summaries) == sessions
