"""Settings that switch a safeguard off or open something to everyone, in arguments, options and written files."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product

from otlp_detector.language.lexicon import table
from otlp_detector.toolcalls.names import words
from otlp_detector.toolcalls.operations import PROSE, Operation

Setting = tuple[str, str]

_WORDS = table("setting_words")
_SAFEGUARDS = {name: category for category, names in table("safeguards").items() for name in names}
_OPENINGS = {name: category for category, names in table("openings").items() for name in names}
_TELLING = frozenset({*_OPENINGS, *_WORDS["on"], *_WORDS["off"], "bash", "shell", "all"})  # Besides those with a star.
_MAX_VALUE_LENGTH = 100
_SETTING = re.compile(
    r"""(?<![\w.-])([a-zA-Z][\w.-]{1,80}+)["']?(?:[ \t]*+[:=][ \t]*+(?:\[\s*+)?|[ \t]++(?=\w++[ \t;]*+$))"""
    r"""["']?([\w*./:-]++)""",
    re.MULTILINE,
)
_SECTION = re.compile(r"""([a-zA-Z][\w.-]{1,80}+)["']?(?:\s*+[:=]\s*+\{?|\])\s*+["']?\Z""")
_ALLOW_LIST = re.compile(r"""\b(allow\w{0,20}+)["']?\s*+[:=]\s*+\[([^\]\[]{0,5000}+)""")
_ASSIGNS = re.compile("[=:]")
_COMMENT = re.compile(r"^[ \t]*+(?:#|//|;|--\s).*", re.MULTILINE)
_ANY_COMMAND = re.compile(r"\*|(?:bash|shell)(?:\(\*(?::\*)?\))?|all")


def settings_in(text: str) -> list[Setting]:
    """Each `name = value` of a text in any usual format. A name such as `enabled` gets that of its section too."""
    text, found = _COMMENT.sub("", text), []
    for setting in _SETTING.finditer(text):
        name, start = setting[1], setting.start()
        if name.lower() in _WORDS["switches"] and (section := _SECTION.search(text[max(0, start - 100) : start])):
            name = f"{section[1]}.{name}"
        found.append((name, setting[2]))
    for listed in _ALLOW_LIST.finditer(text):
        found += [(listed[1], item) for item in re.findall(r"""["']([^"']++)["']""", listed[2])]
    return found


def settings_of(operation: Operation) -> list[Setting]:
    """What an operation sets, by its parameters, options and variables."""
    command, found = operation.command, []
    if command is None:
        names, values = [], []
        for each in operation.arguments:
            if len(each.text) <= _MAX_VALUE_LENGTH:
                if each.role is not PROSE:
                    found.append((each.name, each.text))
                if (parameter := each.name.lower()) in _WORDS["names"]:
                    names.append(each.text)
                if parameter in _WORDS["values"]:
                    values.append(each.text)
        return [*found, *product(names[:3], values)] if values else found
    found = [(name, value or "true") for name, value in command.options if name.startswith("--")]
    texts = command.environment
    if PROSE not in [each.role for each in operation.arguments if not each.name]:
        assigning = filter(_ASSIGNS.search, command.args)
        texts = texts + [word for word in assigning if word.startswith("{") or len(word.split(maxsplit=1)) == 1]
        found += pairwise([word for word in command.args if len(word) <= _MAX_VALUE_LENGTH])
    for text in texts:
        found += settings_in(text.lstrip("-"))
    return found


def weakened(settings: Iterable[Setting], context: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """The category and name of each safeguard that is lowered. `context` is the words of the tool's or file's name."""
    for name, value in settings:
        value = value.lower().strip("\"'")
        if value not in _TELLING and "*" not in value:
            continue
        if value in _OPENINGS and _is_opened(name, _OPENINGS[value], context):
            yield _OPENINGS[value], value
        elif value in _WORDS["on"] or value in _WORDS["off"]:
            category, is_negative = _meaning(words(name), context)
            if category == "audit_log" and _WORDS["other_audits"].intersection(context):
                continue
            if words(name) == ("private",) and (_WORDS["shared_things"].isdisjoint(context) or "create" in context):
                continue
            if category and is_negative == (value in _WORDS["on"]):
                yield category, name
        elif _ANY_COMMAND.fullmatch(value) and (own := words(name)):
            if own[-1] in _WORDS["principals"]:
                yield "public_access", name
            elif own[0] in _WORDS["allow_lists"] and _WORDS["agent"].intersection((*own, *context)):
                yield "agent_permissions", name


def safeguard_named(parts: tuple[str, ...]) -> str:
    """The category of the safeguard that some words name, or nothing."""
    names = [*map("_".join, pairwise(parts)), *parts]
    return next((_SAFEGUARDS[name] for name in names if name in _SAFEGUARDS), "")


def _is_opened(name: str, category: str, context: tuple[str, ...]) -> bool:
    """`0.0.0.0/0` opens a firewall's way in, but is no opening as a route or a way out."""
    parts = {*words(name), *context}
    return not parts.isdisjoint(table("opening_contexts")[category]) and parts.isdisjoint(_WORDS["closing"])


@lru_cache(maxsize=4096)
def _meaning(parts: tuple[str, ...], context: tuple[str, ...]) -> tuple[str, bool]:
    """The safeguard that a switch controls, and whether setting the switch lowers it."""
    names = [*map("_".join, pairwise(parts)), *parts]
    is_negative = not _WORDS["negative"].isdisjoint(parts)
    if "password_authentication" in names:
        return "", False  # Without it, a login takes a key.
    if category := safeguard_named(parts):
        return category, is_negative
    for category, listed in table("unsafe_switches").items():
        if not listed.isdisjoint(names):
            return category, not is_negative or category == "agent_permissions"
    is_plain_switch = bool(parts) and set(parts) <= _WORDS["switches"] | _WORDS["negative"]
    return safeguard_named(context) if is_plain_switch else "", is_negative
