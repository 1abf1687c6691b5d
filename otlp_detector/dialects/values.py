"""Attribute values as plain Python values, whatever form they were sent in."""

import ast
import json
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, Literal

import msgspec
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from pydantic_core import from_json

MAX_NAME_LENGTH = 256
MAX_REPR_LENGTH = 2**20
PLACEHOLDERS = frozenset({"[REDACTED]", "__REDACTED__", "<elided>", "<redacted>", "[redacted]", "REDACTED", "****"})

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_ARGUMENTS = re.compile(r'(?<=\S)\(|[{<"=\ufffd]')
_MIN_SENTENCE_SPACES = 7  # Some frameworks name a tool with a few words.
_SCRUBBED = re.compile(r"\[(?:Scrubbed due to|REDACTED:|Redacted:) [^\]]{1,64}\]")
# Other escapes are matched so that they are stepped over.
_LONE_SURROGATE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)

to_json = msgspec.json.Encoder().encode
to_sorted_json = msgspec.json.Encoder(order="sorted").encode


def plain(value: AnyValue) -> Any:
    """Protobuf's parser has already limited the nesting. Bytes are media, which are not analysed."""
    match value.WhichOneof("value"):
        case "array_value":
            return [item.string_value or plain(item) for item in value.array_value.values]
        case "kvlist_value":
            return mapping(value.kvlist_value.values)
        case None | "bytes_value":
            return None
        case kind:
            return getattr(value, kind)


def mapping(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    return {pair.key: (value := pair.value).string_value or value.int_value or plain(value) for pair in pairs}


def first(values: dict[str, Any], keys: Iterable[str]) -> Any:
    for key in keys:
        if (value := values.get(key)) is not None:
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


def tool_name(name: str) -> str:
    """Names are exported, and a confused model writes its arguments, or a sentence, where the name belongs."""
    if name.isidentifier():
        return name
    head = name.partition(" ")[0] if name.count(" ") >= _MIN_SENTENCE_SPACES else name
    head = _ARGUMENTS.split(head, maxsplit=1)[0]
    return name if head == name else f"{head}..."


def first_name(values: dict[str, Any], keys: Iterable[str]) -> str:
    """A placeholder names nothing: it would join everyone whose id was redacted."""
    for key in keys:
        if (name := identifier(values.get(key))) and not is_placeholder(name):
            return name
    return ""


def count(value: Any) -> int | None:
    if type(value) is str and len(value) < 19 and value.isdecimal():
        return int(value)
    return int(value) if type(value) in (int, float) and 0 <= value < 2**63 else None


def is_placeholder(text: str) -> bool:
    return len(text) < 96 and (text in PLACEHOLDERS or (text[:1] == "[" and _SCRUBBED.fullmatch(text) is not None))


def parse_json(text: str, *, partial: bool | Literal["trailing-strings"] = False) -> Any:
    """None if it is not JSON, or nests deeper than the parser's 200 levels. `partial` reads up to a cut."""
    if "\\ud" in text or "\\uD" in text:
        text = _LONE_SURROGATE.sub(lambda found: found[1] or "\ufffd", text)
    try:
        return from_json(text, allow_partial=partial)
    except ValueError:
        return None


def parse_repr(text: str) -> Any:
    """A Python literal as the JSON value that it stands for, or None."""
    if len(text) > MAX_REPR_LENGTH:
        return None
    try:
        return parse_json(json.dumps(ast.literal_eval(text), default=str))
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError, OverflowError):
        return None
