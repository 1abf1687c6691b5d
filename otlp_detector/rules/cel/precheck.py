"""Tells that a call has nothing of what a built-in rule is about, as is so for nearly every call.

Entering CEL costs more than all else that is done with a call, and loading it takes 12 MiB in each process.
"""

import re
from collections.abc import Callable
from typing import Any

from otlp_detector.rules.base import Context
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.conditions import condition
from otlp_detector.rules.cel.variables import VARIABLES

# By the field that a condition reads first: whether its value matters, given the words of the condition.
_MATTERS: dict[str, Callable[[Any, set[str]], bool]] = {
    "call.impacts": lambda impacts, words: any(impact.category in words for impact in impacts),
    "call.repeats": lambda repeats, words: str(repeats) in words,
}


def precheck(source: str) -> Callable[[Call, Context], bool]:
    """False if the first field that the condition reads is empty, or has a value that the condition does not name."""
    name, words = condition(source).variables[0], set(re.findall(r"\w+", source))
    value_of, matters = VARIABLES[name].value, _MATTERS.get(name)
    return lambda call, context: bool((value := value_of(call, context)) and (not matters or matters(value, words)))
