"""Patterns for the tools that a small sample is likely to have missed, and that can do least harm."""

import re
from collections import Counter
from collections.abc import Iterable

from otlp_detector.language.lexicon import words
from otlp_detector.toolcalls import Effect
from otlp_detector.toolcalls.names import VERBS

_NAME = re.compile(
    r"(?P<server>.*(?:__|[./:]))?(?P<verb>[A-Z]?[a-z]+)(?P<joint>[_-]|(?=[A-Z]))"
    r"(?P<object>[a-z]+[_-]|[A-Z][a-z]+(?=[A-Z]))?"
)


def related_tools(tools: Iterable[str]) -> list[str]:
    """An agent that looks things up has other look-ups, and one that edits two parts of a thing may edit a third."""
    patterns: set[str] = set()
    edited: Counter[str] = Counter()
    for name in filter(None, map(_NAME.match, tools)):
        verb = name["verb"]
        if verb.lower() in words("lookups", "tool_words"):
            usual = (other if verb.islower() else other.title() for other in words("usual_lookups", "tool_words"))
            patterns.update(f"{name['server'] or ''}{other}{name['joint']}*" for other in (verb, *usual))
        elif name["object"] and VERBS.get(verb.lower()) == frozenset({Effect.CHANGE}):
            edited[f"{name[0]}*"] += 1
    return sorted(patterns | {pattern for pattern, count in edited.items() if count > 1})
