"""Steps depend only on the set of events."""

import random

import pytest

from otlp_detector.timeline import Timeline
from tests.support import telemetry as t
from tests.support.examples import EXAMPLES
from tests.support.traffic import Call, Conversation


def described(steps):
    def name(step):
        return step and (step.kind, step.event.trace, step.event.id, step.index)

    return [(name(step), step.text, step.tool, step.failed, name(step.call)) for step in steps]


def check_any_order(events, rng):
    whole = Timeline()
    whole.add(events)
    assert len({name for name, *_ in described(whole.steps)}) == len(whole.steps)
    timeline, rest = Timeline(), rng.sample(events, len(events))
    if rng.random() < 0.5:  # Nearly in order, which is where steps are appended.
        rest.sort(key=lambda event: (event.end or t.moment(rng.uniform(0, 12))) + rng.randrange(10**7))
    while rest:
        before, size = list(timeline.steps), rng.randint(1, 3)
        batch, rest = rest[:size], rest[size:]
        if timeline.add(batch):
            assert timeline.steps[: len(before)] == before  # The very same objects.
        assert all(step.call is None or step.call in timeline.steps for step in timeline.steps)
    assert described(timeline.steps) == described(whole.steps)
    assert [step.ran_in for step in timeline.steps] == [step.ran_in for step in whole.steps]
    assert (timeline.gaps(), timeline.tool_calls) == (whole.gaps(), whole.tool_calls)


def tangle(rng):
    """Few ids, texts and times, so that they collide. Parents may be missing, or form loops."""

    def call():
        return t.call(rng.choice("fg"), rng.choice(["a", "b", None]), n=rng.randrange(2))

    def history():
        text = rng.choice(["One.", "Two.", "One. Two.", "[REDACTED]"])
        kinds = [t.user(text), t.user("One."), t.assistant(text), t.assistant(call()), t.answer(text, call()["id"])]
        return rng.choices(kinds, k=rng.randrange(4)) or None

    count = rng.randint(2, 12)
    for number in range(count):
        id, start, ran = f"s{number}", rng.randrange(8), call()
        end, trace, other = start + rng.randint(1, 4), rng.choice("aab"), f"s{rng.randrange(count + 1)}"
        place, output = {"parent": other, "trace": trace}, rng.choice([None, t.assistant(call()), t.assistant("One.")])
        content = rng.choice([None, ran["arguments"]]), rng.choice([None, "One."])
        yield rng.choice([
            t.chat(id, start, history(), output, end=end, **place),
            t.tool(id, start, ran["name"], *content, ran["id"], end, **place),
            t.agent(start, end, history(), {"gen_ai.output.messages": history()}, id, **place),
            t.span(id, start, end, {}, **place),
            t.record(rng.choice(["gen_ai.user.message", "gen_ai.choice"]), start, output, span=other, trace=trace),
        ])  # fmt: skip


@pytest.mark.parametrize("example", EXAMPLES)
def test_any_order_of_each_convention(example):
    events = t.events(*example())
    for seed in range(30):
        check_any_order(events, random.Random(seed))


def test_any_order_of_tangled_traces():
    for seed in range(600):
        rng = random.Random(seed)
        check_any_order(t.events(*tangle(rng)), rng)


@pytest.mark.parametrize("content", [True, False])
def test_spans_in_the_order_that_they_end_only_append(content):
    talk, timeline = Conversation(content=content), Timeline()
    for turn in range(5):
        talk.turn(f"Read {turn}.", Call("read", {"page": turn}), Call("read", {"page": turn}))
    steps = timeline.steps
    assert all(timeline.add([event]) for event in t.events(*talk.spans))
    assert timeline.steps is steps  # It was never lines afresh.
    assert timeline.tool_calls == 10


def test_a_late_event_asks_for_a_replay_only_if_it_changes_a_step():
    chat, tool = (
        t.chat("chat", 1, [t.user("Read.")], t.assistant(t.call("read"))),
        t.tool("tool", 2, "read", {}, "Text."),
    )
    timeline = Timeline()
    assert timeline.add(t.events(tool))
    assert not timeline.add(t.events(chat))
    assert timeline.add(t.events(t.tool("server", 2.1, "read", parent="tool", end=2.5)))
