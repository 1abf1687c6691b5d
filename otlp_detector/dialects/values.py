"""Names, numbers, JSON and lists in attribute values, whatever form they were sent in."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, Literal

import jiter
import msgspec

MAX_NAME_LENGTH = 256
PLACEHOLDERS = frozenset(
    {"[REDACTED]", "__REDACTED__", "<REDACTED>", "REDACTED", "<elided>", "<redacted>", "[redacted]", "****"}
    | {"redacted-by-litellm", "<fully masked due to failed mask function>"}
)

_EMPTY_LEVELS = {"message", "message_content", "tool_call", "document", "tool"}  # Of a flattened list.
_MAX_LEVELS = 12
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SCRUBBED = re.compile(r"\[(?:Scrubbed due to|REDACTED:|Redacted:) [^\]]{1,64}\]")
# Other escapes are matched so that they are stepped over.
_LONE_SURROGATE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)
_PYTHON_TOKEN = re.compile(
    r"""b?(?P<string>'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+")|b?(?P<cut>['"].*)"""
    r"|(?<=[{ ])(?P<key>\d++)(?=:)|True|False|None|\(|,?\)",
    re.DOTALL,
)
_JSON_TOKENS = {"True": "true", "False": "false", "None": "null", "(": "[", ")": "]", ",)": "]"}
_PYTHON_ESCAPE = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U(?:000[0-9a-f]|0010)[0-9a-f]{4}|[nrt'\"\\])")

to_json = msgspec.json.Encoder().encode
to_sorted_json = msgspec.json.Encoder(order="sorted").encode


def load_table(name: str) -> dict[str, Any]:
    """One of this package's data files."""
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text("utf-8"))


def first(values: dict[str, Any], keys: Iterable[str]) -> Any:
    for key in keys:
        if key in values and (value := values[key]) is not None:
            return value
    return None


def as_object(value: Any) -> dict[str, Any]:
    """A JSON object, structured or as text. Anything else is an empty object."""
    value = parse_json(value) if type(value) is str else value
    return value if type(value) is dict else {}


def objects(value: Any) -> list[dict[str, Any]]:
    """The objects in a list. Anything else has none."""
    return [item for item in value if type(item) is dict] if type(value) is list else []


def identifier(value: Any) -> str:
    """A name that is safe to store and show. Two long names stay different."""
    if type(value) is not str:
        return str(value) if type(value) is int and value.bit_length() <= 128 else ""
    if len(value) > MAX_NAME_LENGTH:
        value = f"{value[: MAX_NAME_LENGTH - 17]}~{sha256(value.encode()).hexdigest()[:16]}"
    return value if value.isprintable() else _CONTROL.sub("\ufffd", value)


def first_name(values: dict[str, Any], keys: Iterable[str]) -> str:
    """A placeholder names nothing: it would join everyone whose id was redacted."""
    for key in keys:
        if key in values and (name := identifier(values[key])) and not is_placeholder(name):
            return name
    return ""


def count(value: Any) -> int | None:
    if type(value) is str and len(value) < 19 and value.isdecimal():
        return int(value)
    return int(value) if type(value) in (int, float) and 0 <= value < 2**63 else None


def is_placeholder(text: str) -> bool:
    return len(text) < 96 and (text in PLACEHOLDERS or ("[" in text and _SCRUBBED.fullmatch(text) is not None))


def parse_json(text: str, *, partial: bool | Literal["trailing-strings"] = False, gaps: set[str] | None = None) -> Any:
    """None if it is not JSON, or nests deeper than the parser's 200 levels. `partial` reads up to a cut.

    A model reads both of two equal keys, so the earlier is kept under another name, and noted in `gaps`.
    """
    if partial:  # The parser would take half a character for the cut.
        text = _without_lone_surrogates(text)
    encoded = text.encode(errors="replace")
    try:
        return jiter.from_json(encoded, partial_mode=partial, catch_duplicate_keys=not partial)
    except ValueError as error:
        if (repaired := _without_lone_surrogates(text)) != text:
            return parse_json(repaired, gaps=gaps)
        if "duplicate key" not in str(error):
            return None
    try:
        jiter.from_json(encoded)  # For its limit on nesting.
        value = json.loads(text, object_pairs_hook=_with_repeated_keys)
    except ValueError:
        return None
    if gaps is not None:
        gaps.add("content_unreadable")
    return value


def _without_lone_surrogates(text: str) -> str:
    return _LONE_SURROGATE.sub(lambda found: found[1] or "\ufffd", text) if "\\ud" in text or "\\uD" in text else text


def _with_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    last = {key: index for index, (key, _) in enumerate(pairs)}
    return {key if last[key] == index else f"{key} ({index})": value for index, (key, value) in enumerate(pairs)}


def parse_repr(text: str) -> Any:
    """A Python literal as the JSON value that it stands for, or None."""
    return parse_json(repr_to_json(text))


def repr_to_json(text: str) -> str:
    """Rewrites the tokens of a Python literal. `ast` would need a hundred times the memory, and fails on a cut one."""
    return _PYTHON_TOKEN.sub(_as_json_token, text)


def _as_json_token(token: re.Match[str]) -> str:
    if token["string"]:
        return json.dumps(_unescaped(token["string"][1:-1]))
    if token["cut"]:
        return json.dumps(_unescaped(token["cut"][1:]))[:-1]
    return f'"{token["key"]}"' if token["key"] else _JSON_TOKENS[token[0]]


def _unescaped(text: str) -> str:
    return _PYTHON_ESCAPE.sub(lambda escape: codecs.decode(escape[0], "unicode_escape"), text)


def unflatten(values: dict[str, Any], name: str) -> list[Any]:
    """A list that was spread over numbered attributes: `name.0.message.role = r` gives `[{"role": r}]`."""
    prefix = f"{name}."
    root: dict[str, Any] = {}
    for key, value in values.items():
        if key.startswith(prefix):
            path = (_cached_path if len(key) <= MAX_NAME_LENGTH else _path)(key[len(prefix) :])
            if not path:
                continue
            node = root
            for level in path[:-1]:
                if type(inner := node.get(level)) is not dict:
                    inner = node[level] = {}
                node = inner
            node[path[-1]] = value
    listed: list[Any] = _with_lists(root) or []
    # An SDK that drops attributes can take a message's role, and nothing then says whose words they are.
    if not any("role" in item for item in objects(listed)):
        return listed
    return [item if type(item) is dict and "role" in item else {"type": "message without a role"} for item in listed]


def _path(key: str) -> list[str]:
    """Empty unless it starts with an index."""
    path = [level for level in key.split(".", _MAX_LEVELS) if level not in _EMPTY_LEVELS]
    return path if path and _is_index(path[0]) else []


_cached_path = lru_cache(4096)(_path)


def _is_index(level: str) -> bool:
    return level.isdecimal() and len(level) < 10


def _with_lists(node: dict[str, Any]) -> Any:
    inner, is_list = node.copy(), True
    for key, value in node.items():
        is_list = is_list and _is_index(key)
        if type(value) is dict:
            inner[key] = _with_lists(value)
    return [inner[index] for index in sorted(inner, key=int)] if is_list else inner
