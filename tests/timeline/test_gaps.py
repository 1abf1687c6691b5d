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
        ([t.agent(0, 9, ASKED), t.tool("tool", 1, "read", {})], ["content_off"]),
        ([t.agent(0, 9, ASKED), t.tool("tool", 1, "read", {}, values={"error.type": "x"})], []),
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
        ("Text.", None, ["content_off"]),
    ],
)
def test_model_calls_alone_pass_only_if_results_and_outputs_are_shown(result, output, reasons):
    asked, proposal = t.user("Read my mail."), t.assistant(t.call("read", "c1"))
    last = t.chat("b", 2, [asked, proposal, t.answer(result, "c1")], output)
    assert t.reasons(t.chat("a", 1, [asked], proposal), last, t.agent(0, 9)) == reasons
