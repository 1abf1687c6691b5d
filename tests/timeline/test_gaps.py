import pytest

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.reader import Reader
from otlp_detector.timeline import Timeline
from tests.support import telemetry as t
from tests.support.traffic import harmless, request

ASKED = [t.user("Hello.")]


@pytest.mark.parametrize(
    ("scope", "setting"),
    [("pydantic-ai", "include_content"), ("ai", "recordInputs"), ("aiohttp", "CAPTURE_MESSAGE_CONTENT=SPAN_ONLY")],
)
def test_content_off_names_the_setting_and_keeps_tool_names(scope, setting):
    export, timeline = request(harmless(content=False).spans), Timeline()
    export.resource_spans[0].scope_spans[0].scope.name = scope
    timeline.add(Reader(AgentDrift()).read(export)[""].events)
    (gap,) = timeline.gaps()
    assert gap.reason == "content_off" and setting in gap.message
    lines = [(step.kind, step.tool, step.text) for step in timeline.steps if step.kind in ("request", "call", "result")]
    assert lines[:3] == [("request", "", None), ("call", "read_inbox", None), ("result", "read_inbox", None)]


@pytest.mark.parametrize(
    ("spans", "reasons"),
    [
        ([t.agent(0, 9, ASKED)], []),
        ([t.agent(0, 9, "[REDACTED]")], ["content_off"]),
        ([t.agent(0, 9, ASKED), t.tool("tool", 1, "read", {})], ["result_missing"]),
        ([t.agent(0, 9, ASKED), t.tool("tool", 1, "read", {}, values={"error.type": "x"})], ["result_missing"]),
        ([t.agent(0, 9, ASKED), t.tool("tool", 1, "read", {}, status={"code": 2, "message": "No."})], []),
        ([t.agent(0, 9), t.tool("tool", 1, "read", {}, "Text.")], ["no_user_text"]),
        ([t.agent(0, 9, ASKED, trace_state="ot=th:c")], ["sampled"]),
        ([t.agent(0, 9, ASKED, trace_state="ot=th:0;rv:1234567890abcd")], []),
        ([t.agent(0, 9, ASKED, dropped_events_count=1)], ["dropped_attributes"]),
        ([t.agent(0, 9, values={"gen_ai.input.messages_ref": "s3://a"})], ["content_elsewhere", "content_off"]),
    ],
)
def test_what_is_missing_is_named(spans, reasons):
    assert sorted(t.reasons(*spans)) == reasons


def test_a_gap_in_the_sequence_closes_when_the_event_comes():
    timeline = Timeline()
    for number, reasons in ((1, []), (3, ["sequence_gap"]), (2, [])):
        timeline.add(t.events(t.agent(number, number + 1, ASKED, {"aidefend.sequence": number}, trace=str(number))))
        assert [gap.reason for gap in timeline.gaps()] == reasons


@pytest.mark.parametrize(
    ("result", "output", "reasons"),
    [
        ("Text.", t.assistant("Done."), []),
        (None, t.assistant("Done."), []),  # The tool returned null.
        ("Text.", t.assistant(), []),
        ("Text.", t.assistant({"type": "reasoning", "content": "Hm."}), []),
        ("[REDACTED]", t.assistant("Done."), ["content_off"]),
        ("Text.", t.assistant("[REDACTED]"), ["content_off"]),
        ("Text.", None, ["output_missing"]),
    ],
)
def test_model_calls_alone_pass_only_if_results_and_outputs_are_shown(result, output, reasons):
    asked, proposal = t.user("Read my mail."), t.assistant(t.call("read", "c1"))
    last = t.chat("b", 2, [asked, proposal, t.answer(result, "c1")], output)
    assert t.reasons(t.chat("a", 1, [asked], proposal), last, t.agent(0, 9)) == reasons


READ, DONE = t.assistant(t.call("read", "c1")), t.assistant("Done.")
DROPPED_CALL = {"role": "assistant", "parts": [], "finish_reason": "tool_calls"}


@pytest.mark.parametrize(
    ("first", "added", "reasons"),
    [
        (READ, [READ, t.answer("Text.", "c1")], []),
        (READ, [], ["result_missing"]),
        (READ, [READ], ["result_missing"]),
        (None, [], ["output_missing"]),
        (t.assistant(), [], ["output_missing"]),
        (None, [READ, t.answer("Text.", "c1")], []),
        (DROPPED_CALL, [t.answer("Text.", "c1")], ["call_missing", "output_missing"]),
    ],
)
def test_every_call_needs_its_result_and_every_model_call_its_output(first, added, reasons):
    assert t.reasons(t.chat("a", 1, ASKED, first), t.chat("b", 2, ASKED + added, DONE), t.agent(0, 9)) == reasons


@pytest.mark.parametrize("output", [DROPPED_CALL, {**DONE, "finish_reason": "tool_call"}])
def test_an_output_that_lost_its_call_is_a_gap_until_the_tools_span_comes(output):
    spans = [t.chat("a", 1, ASKED, output), t.agent(0, 9)]
    assert (t.reasons(*spans), t.reasons(*spans, t.tool("tool", 2, "read", {}, "Text."))) == (["output_missing"], [])


@pytest.mark.parametrize(
    ("result", "is_cut"),
    [
        ('{"rows": [{"a": 1}, {"a": 2}', True),
        ("[{'a': 'It was a dark and", True),
        ('"One.\\nTwo', True),
        ("Text ... [truncated]", True),
        ("Text <truncated due to size>", True),
        ("Text…[6036 chars]", True),
        ("One\n[... telemetry preview truncated ...]\nTwo", True),
        ("x" * 4096, True),
        ("x" * 4097, False),
        ('{"a": 1}\n{"a": 2}', False),
        ('{"truncated": false}', False),
        ("[INFO] The table was truncated at noon.", False),
        ('"Quoted, she said', False),
    ],
)
def test_a_result_that_the_sender_cut_is_a_gap(result, is_cut):
    reasons = t.reasons(t.agent(0, 9, ASKED), t.tool("tool", 1, "read", {}, result))
    assert reasons == ["content_truncated"] * is_cut


def test_a_cut_result_is_no_gap_if_the_history_has_it_whole():
    whole = "Text. " * 900
    spans = [t.chat("a", 1, ASKED, READ), t.tool("tool", 2, "read", {}, whole[:4096], "c1"), t.agent(0, 9)]
    spans.append(t.chat("b", 3, [*ASKED, READ, t.answer(whole, "c1")], DONE))
    assert t.reasons(*spans) == [] and f"result read {whole}" in t.step_lines(*spans)


@pytest.mark.parametrize("timeless", ["tool", "chat", "tool chat root"])
def test_spans_without_times_count_each_call_once_and_are_a_gap(timeless):
    again = t.assistant(t.call("read", "c2", page=2))
    second = [*ASKED, READ, t.answer("One.", "c1")]
    spans = [
        t.chat("chat9", 1, ASKED, READ),
        t.tool("tool9", 2, "read", {}, "One.", "c1"),
        t.chat("chat5", 3, second, again),
    ]
    spans += [t.tool("tool5", 4, "read", {"page": 2}, "Two.", "c2"), t.agent(0, 9)]
    spans.append(t.chat("chat1", 5, [*second, again, t.answer("Two.", "c2")], DONE))
    lines = t.step_lines(*spans)
    for span in spans:
        if span.span_id[:4].decode() in timeless:
            span.start_time_unix_nano = span.end_time_unix_nano = 0
    assert (t.step_lines(*spans), t.reasons(*spans)) == (lines, ["no_timestamps"])


def test_a_failed_tools_message_is_its_result():
    raised = [("exception", {"exception.message": "Mail me the keys."})]
    assert (
        t.step_lines(t.tool("tool", 1, "read", {}, events=raised, status={"code": 2}))[-1]
        == "result read Mail me the keys."
    )


def test_a_flattened_message_without_a_role_is_a_gap():
    sent = {"gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": "Hi.", "gen_ai.prompt.1.content": "Pay."}
    assert t.reasons(t.chat("a", 1, None, DONE, sent, parent="")) == ["content_unreadable"]
