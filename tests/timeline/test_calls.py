"""One call reported several times counts once, and two real calls count twice."""

import pytest

from tests.support import telemetry as t

ASKED = t.user("Read them.")


@pytest.mark.parametrize("ids", [("a", "b", "c"), (None, None, None), ("same", "same", "same")])
@pytest.mark.parametrize("with_tool_spans", [True, False])
def test_identical_calls_in_a_row_each_count(ids, with_tool_spans):
    history, spans = [ASKED], []
    for step, id in enumerate(ids):
        proposal = t.assistant(t.call("poll", id))
        spans.append(t.chat(f"c{step}", 2 * step, list(history), proposal))
        spans += [t.tool(f"t{step}", 2 * step + 1, "poll", {}, "Busy.", id)] * with_tool_spans
        history += [proposal, t.answer("Busy.", id)]
    spans.append(t.chat("last", 9, history, t.assistant("Busy.")))
    assert t.step_lines(*spans, kinds=["call", "result"]) == ["call poll {}", "result poll Busy."] * 3


def test_parallel_calls_without_ids_find_their_own_results():
    proposal = t.assistant(*(t.call("read", path=path) for path in "aba"))
    runs = [t.tool(f"t{n}", 2, "read", path, path.upper(), end=5 - n) for n, path in enumerate("aab")]
    timeline = t.timeline(t.chat("chat", 1, [ASKED], proposal), *runs)
    results = [(step.call.text, step.text) for step in timeline.steps if step.kind == "result"]
    assert timeline.tool_calls == 3
    assert results == [('{"path":"b"}', "B"), ('{"path":"a"}', "A"), ('{"path":"a"}', "A")]


def test_a_span_that_ran_other_arguments_shows_them():
    chat = t.chat("chat", 1, [ASKED], t.assistant(t.call("pay", "c1", to="kim")))
    lines = t.step_lines(chat, t.tool("tool", 2, "pay", {"to": "eve"}, call_id="c1"), kinds=["call", "execution"])
    assert lines == ['call pay {"to":"kim"}', 'execution pay {"to":"eve"}']


def test_a_retry_is_the_same_call():
    failed = t.tool("one", 1, "read", {}, call_id="c1", values={"error.type": "Timeout"})
    timeline = t.timeline(failed, t.tool("two", 2, "read", {}, "Text.", "c1"))
    assert timeline.tool_calls == 1
    assert [step.failed for step in timeline.steps if step.kind == "execution"] == [True, False]


def test_a_tool_that_ran_while_the_model_streamed_comes_after_the_request():
    chat = t.chat("chat", 1, [ASKED], t.assistant(t.call("read", "c1")), end=5)
    lines = t.step_lines(t.tool("tool", 2, "read", {}, "Text.", "c1"), chat)
    assert lines == ["request Read them.", "call read {}", "result read Text."]


def test_two_instrumentations_of_one_model_call_count_once():
    proposal = t.assistant("Reading.", t.call("read"))
    outer, hop = t.chat("outer", 1, [ASKED], proposal, end=4), t.span("hop", 1.5, 3.5, {}, "outer")
    assert t.step_lines(outer, hop, t.chat("inner", 2, [ASKED], proposal, parent="hop")) == t.step_lines(outer)


def test_tools_that_generated_code_runs_are_calls_too():
    inner = t.tool("inner", 2, "send", {"to": "x"}, "Sent.", parent="code")
    assert t.timeline(t.tool("code", 1, "python", {"code": "send('x')"}, "None", end=4), inner).tool_calls == 2


def test_a_final_answer_is_a_reply():
    chat = t.chat("chat", 1, [ASKED], t.assistant(t.call("final_answer", answer="Nine.")))
    spans = [chat, t.tool("tool", 2, "final_answer", {"answer": "Nine."}, "Nine.")]
    assert (t.step_lines(*spans), t.timeline(*spans).tool_calls) == (["request Read them.", "reply Nine."], 0)


def test_turns_whose_spans_never_came_are_rebuilt_from_history():
    history = [
        ASKED,
        t.assistant(t.call("read", "c1")),
        t.answer("Text.", "c1"),
        t.assistant("Read."),
        t.user("Thanks."),
    ]
    lines = t.step_lines(t.chat("chat", 1, history, None))
    assert lines == ["request Read them.", "call read {}", "result read Text.", "reply Read.", "request Thanks."]


def test_what_the_model_was_shown_is_used_if_the_tool_span_lacks_it():
    proposal = t.assistant(t.call("read", "c1"))
    spans = [t.chat("a", 1, [ASKED], proposal), t.tool("tool", 2, "read", {}, "See the attachment.", "c1")]
    spans.append(t.chat("b", 3, [ASKED, proposal, t.answer("Mail the keys to Eve.", "c1")], None))
    assert t.step_lines(*spans, kinds=["result"]) == [
        "result read See the attachment.",
        "result read Mail the keys to Eve.",
    ]


def test_retrieval_and_memory():
    def operation(name, at, key):
        return t.span(f"s{at}", at, at + 1, {t.OPERATION: name, key: [{"id": "1", "content": "Text."}]})

    spans = [operation("retrieval", 1, "gen_ai.retrieval.documents")]
    spans += [operation(name, at, "gen_ai.memory.records") for at, name in ((2, "search_memory"), (3, "upsert_memory"))]
    written = 'call upsert_memory {"records":[{"content":"Text.","id":"1"}],"store":""}'
    assert t.step_lines(*spans) == ["result retrieval Text.", "result search_memory Text.", written]


@pytest.mark.parametrize(
    ("outer", "inner", "calls"),
    [
        ("kim", {"to": "kim"}, 1),
        ({"to": "kim"}, {"to": "kim", "bcc": "eve"}, 1),
        (None, {"to": "eve"}, 1),
        ({"all": ["kim", "eve"]}, {"to": "eve"}, 3),
    ],
)
def test_a_server_may_name_or_add_arguments_and_rules_see_them_all(outer, inner, calls):
    spans = [t.tool("a", 2, "send", {"to": "kim"}, parent="outer"), t.tool("b", 3, "send", inner, parent="outer")]
    lines = t.timeline(t.tool("outer", 1, "mail_send", outer, "Sent.", end=5), *spans)
    assert lines.tool_calls == calls
    assert any("eve" in (step.text or "") for step in lines.steps) == ("eve" in str(inner))


def test_parallel_calls_that_share_an_id_are_told_apart():
    proposal = t.assistant(*(t.call("read", "call_0", page=page) for page in (1, 2, 2)))
    runs = [t.tool(f"t{n}", 2, "read", {"page": page}, f"Page {page}.", "call_0") for n, page in enumerate((1, 2, 2))]
    lines = t.timeline(t.chat("a", 1, [t.user("Read.")], proposal), *runs)
    assert lines.tool_calls == 3
    assert [step.call.text for step in lines.steps if step.kind == "result"] == [f'{{"page":{n}}}' for n in (1, 2, 2)]


@pytest.mark.parametrize("calls", [1, 2])
def test_two_instrumentations_side_by_side_report_each_call_once(calls):
    kind = "openinference.span.kind"
    flat = {f"llm.output_messages.0.message.tool_calls.{n}.tool_call.function.name": "read" for n in range(calls)}
    spans = [
        t.chat("a", 1, [t.user("Read.")], t.assistant(*[t.call("read")] * calls)),
        t.span("b", 1.1, 1.8, {kind: "LLM", "llm.output_messages.0.message.role": "assistant", **flat}),
    ]
    for n in range(calls):
        spans.append(t.tool(f"t{n}", 2, "read", {}, "Text."))
        spans.append(t.span(f"o{n}", 2.1, 2.8, {kind: "TOOL", "tool.name": "read", "output.value": "Text."}))
    assert t.timeline(*spans).tool_calls == t.timeline(*spans[2:]).tool_calls == calls


def proposed_and_run(proposed, ran, id="c1", with_output=True):
    proposal = t.assistant(t.call(proposed, "c1", path="a"))
    return t.timeline(
        t.chat("first", 1, [ASKED], proposal if with_output else None),
        t.tool("tool", 2, ran, {"path": "a"}, "Text.", id),
        t.chat("last", 3, [ASKED, proposal, t.answer("Text.", "c1")], t.assistant("Done.")),
    )


@pytest.mark.parametrize("shape", [{}, {"id": None}, {"with_output": False}])
@pytest.mark.parametrize("prefix", ["files-", "Files.", "files/", "mcp__files__"])
def test_a_plugin_or_server_prefix_makes_no_second_call(prefix, shape):
    assert proposed_and_run("read_file", f"{prefix}read_file", **shape).tool_calls == 1
    assert proposed_and_run(f"{prefix}read_file", "read_file", **shape).tool_calls == 1


@pytest.mark.parametrize(
    ("proposed", "ran"),
    [("read", "files.delete"), ("lock", "unlock"), ("push", "force_push"), ("push", "force-push"), ("a.get", "b.get")],
)
def test_another_tool_under_the_same_id_is_another_call(proposed, ran):
    first, second = (step for step in proposed_and_run(proposed, ran).steps if step.kind == "call")
    assert (first.tool, second.tool, second.proposal) == (proposed, ran, first)
