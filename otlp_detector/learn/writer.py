"""Writes a configuration as YAML with comments, which PyYAML cannot."""

import re
import textwrap
from collections.abc import Iterator
from math import inf
from typing import Any, NamedTuple

import yaml

_WORD = re.compile(r"(?!(?:true|false|null|yes|no|on|off|y|n)\Z)[a-z_][\w./-]*\Z", re.ASCII | re.IGNORECASE)
_WIDTH = 118


class Noted(NamedTuple):
    """A value with a comment: above it in a map, and beside it in a list. The comment must be our own words."""

    value: Any
    note: str
    off: bool = False  # Written as a comment, for a person to switch on.


class Inline(NamedTuple):
    """A value that is written on one line."""

    value: Any


def render(heading: str, tree: dict[str, Any]) -> str:
    return "\n".join([*_comment(heading, ""), *_lines(tree, "")]) + "\n"


def _lines(value: Any, indent: str) -> Iterator[str]:
    labelled = [(f"{_inline(key)}:", it) for key, it in value.items()] if isinstance(value, dict) else None
    for label, item in labelled or [("-", it) for it in value]:
        item, note, off = item if isinstance(item, Noted) else (item, "", False)
        if not (isinstance(item, dict | list) and item):
            lines = [f"{indent}{label} {_inline(item)}" + f"  # {note}" * bool(note and not labelled)]
        elif labelled:
            lines = [indent + label, *_lines(item, indent + "  ")]
        else:
            first, *rest = _lines(item, indent + "  ")
            lines = [f"{indent}- {first.lstrip()}", *rest]
        yield from _comment(note, indent) if labelled else ()
        yield from (f"{indent}# {line.removeprefix(indent)}" for line in lines) if off else lines


def _comment(note: str, indent: str) -> list[str]:
    return textwrap.wrap(note, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def _inline(value: Any) -> str:
    if isinstance(value, Inline):
        return _inline(value.value)
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, str) and _WORD.match(value):
        return value
    style = '"' if isinstance(value, str) else None
    return yaml.safe_dump(value, default_style=style, width=inf, allow_unicode=True).partition("\n")[0]
