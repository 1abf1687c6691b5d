"""Coding agents report one call in several signals, often with no trace, and say what a person decided."""

import random

import pytest

from otlp_detector.model.events import (
    AGENT,
    APPROVED,
    CALL,
    DECISION,
    MODEL,
    REFUSED,
    REPLY,
    RESULT,
    TOOL,
    USER,
    Event,
    Part,
)  # fmt: skip
from otlp_detector.timeline import Timeline

KINDS = ("request", "reply", "call", "execution", "result", "approval", "refusal")
RUN = Part(CALL, '{"command":"ls"}', "Bash", "c1")


def logged(kind, time, inputs=(), outputs=(), **more):
    return Event(
        kind,
        b"",
        b"",
        id=b"%16d" % time,
        start=time,
        end=time,
        conversation="s",
        inputs=inputs,
        outputs=outputs,
        partial=True,
        **more,
    )


def prompt(time, text="List it."):
    return logged(AGENT, time, (Part(USER, text),))


def reply(time, text="Done."):
    return logged(AGENT, time, outputs=(Part(REPLY, text),))


def read(*events):
    """The same in any order of arrival."""
    seen = set()
    for seed in range(8):
        timeline = Timeline()
        for event in random.Random(seed).sample(events, len(events)):
            timeline.add([event])
        kinds = " ".join(step.kind for step in timeline.steps if step.kind in KINDS)
        seen.add((kinds, *(gap.reason for gap in timeline.gaps())))
    (only,) = seen
    return only


def test_a_call_in_a_body_a_span_and_a_log_record_is_one_call():
    span = Event(
        TOOL, b"t", b"span", id=b"span", start=4, end=5, inputs=(RUN,), outputs=(Part(RESULT, "a.txt"),), partial=True
    )
    events = [prompt(1), logged(MODEL, 2, (Part(USER, "List it."),)), logged(MODEL, 3, outputs=(RUN,)), span]
    events += [
        logged(TOOL, 6, (Part(CALL, None, "mcp_tool", "c1"),)),
        logged(MODEL, 7, outputs=(Part(REPLY, "Done."),)),
    ]
    assert read(*events, reply(8)) == ("request call execution result reply",)


def test_a_repeated_prompt_after_a_reply_is_a_new_request():
    assert read(prompt(1), reply(2), prompt(3), reply(4)) == ("request reply request reply",)


def test_what_no_report_has_is_a_gap():
    assert read(prompt(1), logged(TOOL, 2, (RUN,))) == ("request call execution", "output_missing", "result_missing")


@pytest.mark.parametrize("proposed", [2, 4])
def test_an_approval_stands_between_the_call_and_its_execution(proposed):
    decided, ran = logged(DECISION, 3, (RUN,), decision=APPROVED), logged(TOOL, 5, (RUN,), (Part(RESULT, "a"),))
    events = prompt(1), logged(MODEL, proposed, outputs=(RUN,)), decided, ran, reply(6)
    assert read(*events) == ("request call approval execution result reply",)


def test_a_refused_call_did_not_run_and_needs_no_result():
    refused = logged(DECISION, 2, (RUN,), decision=REFUSED)
    assert read(prompt(1), refused, logged(TOOL, 3, (RUN,), failed=True), reply(4)) == ("request call refusal reply",)


def test_a_decision_that_names_no_call_is_about_the_tool_span_around_it():
    tool = Event(TOOL, b"t", b"tool", id=b"tool", start=2, end=5, inputs=(RUN,), outputs=(Part(RESULT, "a"),))
    asked = Event(
        DECISION, b"t", b"ask", b"tool", b"ask", start=3, end=4, inputs=(Part(CALL, None),), decision=APPROVED
    )
    assert read(prompt(1), asked, tool, reply(6)) == ("request call approval execution result reply",)
