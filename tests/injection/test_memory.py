"""What a worker keeps, or needs for a moment, while it reads odd but plausible input."""

import gc
import json
import tracemalloc

import pytest

from otlp_detector.injection.calls import CallTerms
from otlp_detector.language.unsupported import has_unsupported_language
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import tool_call
from otlp_detector.toolcalls.secrets import secrets_in

MEGABYTE = 1 << 20


def traced(work):
    """The bytes that it leaves behind, and the most that it needed."""
    tracemalloc.start()
    try:
        work()
        gc.collect()
        return tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


def call_with_long_keys(number):
    arguments = json.dumps({f"{number} {at} {'x' * 25_000}": "done" for at in range(10)})
    step = Step(StepKind.CALL, Event(EventKind.TOOL, b"", b""), text=arguments, tool="save_notes")
    return CallTerms(tool_call(step)).parameters


def result_with_long_word(number):
    return has_unsupported_language(f"{number}ł{'x' * 125_000}")


@pytest.mark.parametrize("read", [call_with_long_keys, result_with_long_word])
def test_caches_of_names_and_words_are_bounded_in_size(read):
    read(-1)
    kept, _ = traced(lambda: [read(number) for number in range(100)])
    assert kept < 16 * MEGABYTE


def test_a_text_that_often_says_key_is_searched_in_pieces():
    text = "key " * 125_000
    _, peak = traced(lambda: secrets_in(text))
    assert peak < 8 * MEGABYTE
