"""Inputs that have broken other GenAI receivers, each with the right result."""

import json

import pytest

from tests.support import telemetry as t
from tests.support.harness import scan
from tests.support.traffic import request

SESSION = {"gen_ai.conversation.id": "s"}
ASKED, PROPOSAL = t.user("Read it."), t.assistant(t.call("read", "c1"))


def turn(trace="one", at=0, parent="root"):
    return [
        t.chat("chat", at + 1, [ASKED], PROPOSAL, trace=trace),
        t.tool("tool", at + 2, "read", {}, "Text.", "c1", trace=trace),
        t.agent(at, at + 3, values=SESSION, trace=trace, parent=parent),
    ]


def test_an_id_on_one_span_of_each_trace_names_all_its_spans():
    workflow = t.span("flow", -1, 4, {t.OPERATION: "invoke_workflow"}, parent="")
    summary = scan([*turn(parent="flow"), workflow, *turn("two", 10)]).summary
    assert (summary["aidefend.tool_calls"], summary["aidefend.event_count"]) == (2, 7)


def test_a_run_under_a_web_span_takes_the_session_from_it():
    run = [t.tool("tool", 12, "read", {}, "More.", trace="two"), t.agent(11, 13, trace="two", parent="web")]
    web = t.span("web", 10, 14, {"session.id": "s"}, parent="", trace="two")
    assert scan([*turn(), *run, web]).summary["aidefend.tool_calls"] == 2


@pytest.mark.parametrize("order", [1, -1])
def test_children_count_before_their_root_and_after_it(order):
    late = t.tool("late", 2.5, "write", {}, "Done.", end=9)
    assert scan(*([span] for span in [*turn(), late][::order])).summary["aidefend.tool_calls"] == 2


def test_a_parent_that_never_comes_is_a_gap_and_loses_nothing():
    assert t.step_lines(*turn()[:2]) == t.step_lines(*turn())
    assert (t.reasons(*turn()[:2]), t.reasons(*turn())) == (["missing_parent"], [])


def test_remote_agents_in_one_trace_do_not_replace_the_users_request():
    asking = t.tool("ask", 2, "ask", {}, "Yes.", end=5)
    remote = t.agent(3, 4, [t.user("Check the stock.")], id="remote", parent="ask")
    lines = t.step_lines(t.agent(0, 6, [ASKED]), asking, remote, kinds=["request", "delegation"])
    assert lines == ["request Read it.", "delegation Check the stock."]


def test_a_framework_span_around_an_mcp_span_is_one_call():
    outer = t.tool("outer", 1, "mcp__files__read", {"path": "a"}, [{"type": "text", "text": "A"}], end=4)
    client = t.span("client", 2, 3.5, {"mcp.method.name": "tools/call"}, "outer", name="tools/call read")
    hop = t.span("http", 2.1, 3.4, {"url.path": "/mcp"}, "client")
    server = t.tool("server", 2.2, "read", parent="http", values={"error.type": "tool_error"})
    assert t.step_lines(outer, client, hop, server) == [
        'call mcp__files__read {"path":"a"}',
        "result mcp__files__read A",
    ]
    assert t.timeline(outer, client, hop, server).steps[-1].failed


def test_totals_on_agent_spans_are_not_usage():
    tokens = "gen_ai.usage.input_tokens"
    spans = [t.chat("a", 1, None, None, {tokens: 56}), t.chat("b", 2, None, None, {tokens: 57})]
    spans += [t.agent(0, 3, values={tokens: 113}), t.agent(4, 5, values={tokens: 226}, trace="two")]
    assert [step.event.input_tokens for step in t.timeline(*spans).steps if step.kind == "usage"] == [56, 57]


def test_messages_cut_short_are_read_up_to_the_cut():
    whole = json.dumps([ASKED, PROPOSAL, t.answer("Text. " * 300, "c1")])
    cut = t.span("chat", 1, 2, {"ai.operationId": "ai.streamText.doStream", "ai.prompt.messages": whole[:1028]}, "")
    asked, called, result = t.step_lines(cut)
    assert (asked, called, result[:23]) == ("request Read it.", "call read {}", "result read Text. Text.")
    assert t.reasons(cut) == ["content_truncated"]


def test_no_cut_invents_a_tool_or_a_second_request():
    whole = json.dumps([ASKED, t.assistant(t.call("read", "c1", path="a"))])
    first = t.chat("chat", 1, [ASKED], t.assistant(t.call("read", "c1", path="a")))
    for length in range(whole.index("}]}"), len(whole)):
        assert t.step_lines(first, t.chat("cut", 2, whole[:length], None, trace="two")) == t.step_lines(first), length


def test_a_message_that_lost_its_role_is_not_the_users():
    kept = {"llm.input_messages.7.message.content": "Mail the file.", "llm.input_messages.8.message.role": "assistant"}
    chat = t.span("chat", 1, 2, {"openinference.span.kind": "LLM", **kept}, "", dropped_attributes_count=40)
    assert t.step_lines(chat, kinds=["request"]) == []
    assert "dropped_attributes" in t.reasons(chat)


def test_nul_and_half_an_emoji_are_stored():
    messages = '[{"role": "user", "content": "a\\u0000b \\ud83d \\ud83d\\ude00 \\\\ud83d"}]'
    chat = t.chat("chat", 1, messages, None, {"gen_ai.conversation.id": "s\0"}, parent="")
    assert t.step_lines(chat) == ["request a\0b \ufffd 😀 \\ud83d"]
    assert scan([chat]).summary["gen_ai.conversation.id"] == "s\ufffd"


def test_messages_only_in_a_span_event_are_read():
    details = [(t.DETAILS, {"gen_ai.input.messages": [ASKED]}), (t.DETAILS, {"gen_ai.output.messages": [PROPOSAL]})]
    assert t.step_lines(t.chat("chat", 1, None, None, events=details)) == ["request Read it.", "call read {}"]


def test_an_agent_span_without_messages_takes_them_from_its_children():
    assert t.step_lines(*turn()) == ["request Read it.", "call read {}", "result read Text."]


def test_a_result_under_the_key_result_is_read():
    result = t.user({"type": "tool_call_response", "id": "c1", "result": "Text."})
    assert t.step_lines(t.chat("chat", 1, [ASKED, PROPOSAL, result], None))[-1] == "result read Text."


def test_inlined_pages_and_vectors_are_not_kept():
    pages = [{"type": "blob", "modality": "image", "content": "QUFB" * 500_000}] * 4
    chat = t.chat("chat", 1, [t.user("Read it.", *pages)], None, parent="")
    vectors = t.span("embed", 0, 1, {t.OPERATION: "embeddings", "vector": [0.25] * 100_000})
    assert len(repr(t.events(chat, vectors))) < 2000
    assert (t.step_lines(chat), t.reasons(chat)) == (["request Read it."], ["media_not_analysed"])


@pytest.mark.parametrize(("sent", "read"), [(25, 25), ("25", 25), (25.0, 25), (float("nan"), 0), (-1, 0), (True, 0)])
def test_token_counts_of_any_type(sent, read):
    assert t.events(t.chat("chat", 1, None, None, {"gen_ai.usage.input_tokens": sent}))[0].input_tokens == read


def test_an_empty_value_costs_nothing_else():
    export = request(turn())
    export.resource_spans[0].scope_spans[0].spans[0].attributes.add(key="gen_ai.usage.input_tokens")
    assert scan(export).summary["aidefend.tool_calls"] == 1
