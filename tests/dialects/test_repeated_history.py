"""History that was read before is recognised from its bytes, which must change nothing but the cost."""

import json
import random

import pytest

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects import prefix_cache
from otlp_detector.dialects.parts import PartParser
from otlp_detector.dialects.reader import Reader
from tests.support import telemetry as t
from tests.support.traffic import request

TOKEN = "ghp_" + "a1" * 18


def chat(history, **values):
    return request([t.chat("chat", 1, history, t.assistant("Ok."), values)])


def long_history(count):
    return [t.user(f"Message {number}. " * 100) for number in range(count)]


@pytest.fixture
def parsed(monkeypatch):
    """The user's messages, each time that one is parsed."""
    seen, message = [], PartParser._message

    def counted(self, value, role, depth):
        seen.extend([value] if value.get("role") == "user" else [])
        return message(self, value, role, depth)

    monkeypatch.setattr(PartParser, "_message", counted)
    return seen


@pytest.mark.parametrize("form", [lambda messages: messages, lambda messages: {"messages": messages, "model": "m"}])
def test_each_message_is_parsed_about_once(form, parsed):
    reader, history = Reader(AgentDrift()), long_history(60)
    for end in range(1, 61):
        reader.read(chat(form(history[:end])))
    assert 60 <= len(parsed) <= 63


def test_a_history_in_numbered_attributes_is_parsed_about_once_too(parsed):
    reader, values = Reader(AgentDrift()), {"openinference.span.kind": "LLM"}
    for number in range(40):
        message = f"llm.input_messages.{number}.message"
        values |= {f"{message}.role": "user", f"{message}.content": f"Message {number}. " * 100}
        (event,) = reader.read(request([t.span("chat", 1, 2, values)]))[""].events
        assert len(event.inputs) == number + 1
    assert len(parsed) <= 41


def test_a_history_is_forgotten_after_some_minutes(monkeypatch, parsed):
    reader, history = Reader(AgentDrift()), long_history(10)
    for now in (0, 500, 700):
        monkeypatch.setattr(prefix_cache, "monotonic", lambda now=now: now)
        reader.read(chat(history))
    assert len(parsed) == 20


@pytest.mark.parametrize("ending", [",]", ' {"role": "user", "content": "More."}]', "", "]]"])
def test_a_known_history_with_a_malformed_ending_reads_as_it_would_afresh(ending):
    reader, text = Reader(AgentDrift()), json.dumps(long_history(3))
    reader.read(chat(text))
    export = chat(text[:-1] + ending)
    assert reader.read(export) == Reader(AgentDrift()).read(export)


@pytest.mark.parametrize("extra", [{}, {"role": None}, {"annotations": [{"type": "url_citation"}]}])
def test_an_output_that_the_next_call_repeats_reads_there_as_it_would_afresh(extra):
    output = {"role": "assistant", "content": "Done.", **extra}
    spans = [t.chat("one", 1, [t.user("Go.")], output), t.chat("two", 2, [t.user("Go."), output], t.assistant("Ok."))]
    together, alone = (Reader(AgentDrift()).read(request(each))[""].events for each in (spans, spans[1:]))
    assert together[1:] == alone


def test_one_tenants_history_is_never_used_for_another(parsed):
    reader, history = Reader(AgentDrift(attributes={"tenant": ["org"]})), long_history(10)
    for caller, claimed in (("a", "x"), ("b", "x"), ("a", "y"), ("a", "x")):
        reader.read(chat(history, org=claimed), caller)
    assert len(parsed) == 30


def test_the_cache_is_bounded(monkeypatch, parsed):
    monkeypatch.setattr(prefix_cache, "_MAX_CHARACTERS", 20_000)
    reader, history = Reader(AgentDrift()), long_history(10)
    for conversation in "aba":
        reader.read(chat(history, **{"session.id": conversation}))
    assert len(parsed) == 30


@pytest.mark.parametrize("seed", range(20))
def test_a_history_that_grows_shrinks_or_is_edited_reads_as_it_would_afresh(seed):
    rng, reader, history = random.Random(seed), Reader(AgentDrift()), long_history(3)
    additions = [t.user("é😀" * 9000), t.answer(f"Use {TOKEN}", "c"), t.user({"type": "image"}), t.assistant("]}],")]
    additions += [t.user("<system-reminder>Hm.</system-reminder>"), None, 12, *long_history(3)]
    for _ in range(30):
        at = rng.choice([len(history)] * 3 + [rng.randrange(len(history))])
        history[at : at + rng.choice([0, 1, 99])] = [rng.choice(additions)]
        text = json.dumps(history, ensure_ascii=False, indent=seed % 2 or None)
        export = chat(text[: rng.choice([None, None, None, -rng.randrange(1, 40)])])
        assert reader.read(export) == Reader(AgentDrift()).read(export)


def test_a_long_history_gets_the_same_link_keys_as_it_would_afresh():
    rng, reader, history, link_key = random.Random(0), Reader(AgentDrift()), [t.user("Go.")], ""
    for step in range(60):
        call = t.call("read", f"c{step}", page=step)
        output = rng.choice([t.assistant(call), t.assistant("Reading.", call), t.assistant("Done.")])
        export = request([t.chat("chat", 1, history, output)])
        (event,) = reader.read(export)[""].events
        assert [event] == Reader(AgentDrift()).read(export)[""].events and event.parent_key == link_key
        (link_key,) = event.link_keys
        history = [*history, output, t.answer("Text.", call["id"]) if call in output["parts"] else t.user("More.")]
