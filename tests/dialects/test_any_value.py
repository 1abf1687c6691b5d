"""No attribute value crashes a dialect: valid telemetry is damaged at random, at every depth."""

import json
import random

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.config.model import Attributes
from otlp_detector.dialects import formats
from otlp_detector.dialects.any_value import plain
from otlp_detector.dialects.conventions import CONVENTIONS
from otlp_detector.dialects.layouts import Layouts
from otlp_detector.dialects.messages import ContentParser
from otlp_detector.dialects.values import MAX_NAME_LENGTH
from otlp_detector.storage.packing import PartTable, decode_packed, encode
from otlp_detector.timeline import Timeline
from tests.support import telemetry as t
from tests.support.examples import EXAMPLES

NAMES = [
    *sorted(Layouts(Attributes(), []).relevant),
    "aidefend.step",
    "metadata",
    "input.value",
    "gen_ai.memory.records",
]
NAMES += ["retrieval.documents.0", "llm.input_messages.0", "llm.input_messages.²", "gen_ai.prompt.0.tool_calls.x"]
KINDS = [(convention.kind_key, kind) for convention in CONVENTIONS for kind in convention.kinds]
WORDS = sorted(
    {"role", "type", "tool_calls", "kwargs", "data", "value", "tool", "input_str", "final_answer", "For context:"}
    | {*formats.ROLES, *formats.CALL_TYPES, *formats.RESULT_TYPES, *formats.CONTENT_KEYS}
    | {*formats.ID_KEYS, *formats.NAME_KEYS, *formats.ARGUMENT_KEYS, *formats.RESULT_KEYS}
)
ODD = [
    None,
    True,
    -1,
    2**63 - 1,
    float("nan"),
    float("inf"),
    "",
    " ",
    "\0",
    "a\x1b[2J\n",
    "x" * 999,
    "[REDACTED]",
    "{}",
]
ODD += ['"\\ud83d"', "{'a': '\\ud83d', 1: {2}}", '{"a": 1e999, "b": 1' + "0" * 40 + "}", "[" * 999, '{"a":' * 999, "٣"]


def odd(rng, depth=0):
    choice = rng.randrange(4 if depth < 3 else 2)
    if choice == 2:
        return [odd(rng, depth + 1) for _ in range(rng.randrange(3))]
    if choice == 3:
        return {rng.choice(WORDS): odd(rng, depth + 1) for _ in range(rng.randrange(4))}
    return rng.choice(WORDS if choice else ODD)


def damaged(value, rng):
    if rng.random() < 0.08:
        return odd(rng)
    if isinstance(value, list):
        return [damaged(item, rng) for item in value]
    if isinstance(value, dict):
        return {key: damaged(item, rng) for key, item in value.items() if rng.random() < 0.95}
    if isinstance(value, str) and value.startswith(('{"', "[{")):
        inner = damaged(json.loads(value), rng)
        text = json.dumps(inner)
        return rng.choice([text, text, inner, text[: rng.randrange(len(text))], json.dumps(text), repr(inner)])
    return value


def damage(item, rng):
    for holder in (item, *getattr(item, "events", ())):
        values = {pair.key: damaged(plain(pair.value), rng) for pair in holder.attributes}
        values.update([rng.choice([(rng.choice(NAMES), odd(rng)), ("bytes", b"\xff"), rng.choice(KINDS)])])
        del holder.attributes[:]
        holder.attributes.extend(t.pairs(values))
    if not isinstance(item, Span):
        item.body.CopyFrom(t.structured(damaged(plain(item.body), rng)))
    elif rng.random() < 0.1:
        item.start_time_unix_nano, item.end_time_unix_nano = rng.choices([0, 1, 2**64 - 1], k=2)
    return item


@pytest.fixture(autouse=True)
def no_safety_net(monkeypatch):
    def fail(_, error):
        raise error

    monkeypatch.setattr(ContentParser, "report_failure", fail)


@pytest.mark.parametrize("example", EXAMPLES)
def test_damaged_telemetry_is_read_stored_and_ordered(example):
    for seed in range(80):
        rng = random.Random(seed)
        events = t.events(*(damage(item, rng) for item in example()))
        assert len(decode_packed(encode(PartTable().pack(events))).events) == len(events)
        timeline = Timeline()
        timeline.add(events)
        timeline.gaps()
        names = [name for event in events for name in (event.conversation, event.user, event.agent)]
        for name in names + [step.tool for step in timeline.steps]:
            assert len(name) <= MAX_NAME_LENGTH and not {"\0", "\n", "\x1b"} & set(name), seed
        calls = [step.text for step in timeline.steps if step.kind == "call" and step.text is not None]
        assert all(type(json.loads(text)) is dict for text in calls), seed
        assert len({(step.kind, step.event.id, step.index) for step in timeline.steps}) == len(timeline.steps), seed
