"""Patterns for the tools that a small sample is likely to have missed, and that can do least harm."""

import re
from collections import Counter
from collections.abc import Iterable

_NAMESPACE = r"(?P<namespace>.*(?:__|[./:]))?"
_LOOKUP = re.compile(_NAMESPACE + r"(?P<verb>[Gg]et|[Ll]ist|[Ss]earch|[Ff]ind|[Cc]heck)(?P<joint>[_-]|(?=[A-Z]))")
_EDIT = re.compile(_NAMESPACE + r"(?:[Uu]pdate|[Ss]et|[Ee]dit|[Mm]odify)(?:[_-][a-z]+[_-]|[A-Z][a-z]+(?=[A-Z]))")
_USUAL_LOOKUPS = ("get", "list", "search")


def kin_of(tools: Iterable[str]) -> list[str]:
    """An agent that looks things up has other look-ups, and one that edits two parts of a thing may edit a third."""
    patterns: set[str] = set()
    edited: Counter[str] = Counter()
    for tool in tools:
        if lookup := _LOOKUP.match(tool):
            verbs = [lookup["verb"], *(verb if lookup["verb"].islower() else verb.title() for verb in _USUAL_LOOKUPS)]
            patterns.update(f"{lookup['namespace'] or ''}{verb}{lookup['joint']}*" for verb in verbs)
        elif edit := _EDIT.match(tool):
            edited[f"{edit[0]}*"] += 1
    return sorted(patterns | {pattern for pattern, count in edited.items() if count > 1})
