"""A tool's real arguments and result, taken out of whatever a framework wrapped them in."""

import re
from typing import Any

from otlp_detector.dialects.attachments import attachment_text, blob_texts
from otlp_detector.dialects.values import (
    first,
    is_placeholder,
    parse_json,
    parse_repr,
    repr_to_json,
    to_json,
    to_sorted_json,
)

BARE = "input"  # The name given to an argument that was reported without one.

# Each wrapper is the path to its payload, the keys that it must have, and the others that it may have.
_RESULT_WRAPPERS: tuple[tuple[str, set[str], set[str]], ...] = (
    ("text", set(), {"type", "annotations", "meta", "_meta", "logprobs"}),
    ("result", set(), set()),
    ("json", set(), set()),
    ("content", {"type", "url"}, {"retrieved_at"}),  # A page that Anthropic fetched.
    ("content", set(), {"type", "isError", "is_error", "structuredContent", "_meta", "caller"}),  # MCP.
    ("output", {"kwargs"}, set()),  # OpenLLMetry.
    ("kwargs", {"lc", "type", "id"}, set()),  # LangChain, serialised.
)
_VERCEL_OUTPUTS = ("text", "json", "error-text", "error-json", "content")
_BLOCK_KEYS = frozenset({"type", "text", "json"})
_MEDIA_BLOCKS = ("image", "audio", "media", "blob", "image_url", "input_image", "image-data", "computer_screenshot")
_FILE_BLOCKS = ("document", "file", "input_file", "file-data")
_MEDIA_KEYS = {"type", "data", "source", "content", "image_url", "detail", "modality", "annotations", "meta"}
_MEDIA_KEYS |= {"mimeType", "mediaType", "mime_type", "file_id"}
_MAY_BE_WRAPPED = re.compile(
    r'"|\[?\s*\{\s*"(?:text|type|result|json|content|output|lc|value|annotations|_?meta|isError|data|image|document|source|citations)"'
)
_MESSAGE_REPR = re.compile(r"""content=('(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+") (?:\w++=\S++ ?)++""")
_MAX_DEPTH = 8
_MAX_COMPARED = 64
_CALLBACK_KEYS = {"input_str", "inputs", "kwargs", "tags", "metadata"}


def arguments(value: Any, gaps: set[str]) -> str | None:
    """A JSON object with sorted keys, or None if the arguments were withheld."""
    for _ in range(2):  # Some are encoded twice.
        if type(value) is str:
            if is_placeholder(value):
                return None
            value = _decode_arguments(value, gaps)
    if value is None:
        return None
    if type(value) is not dict:
        value = {BARE: value}
    elif "kwargs" in value:
        value = _unwrap_arguments(value)
    for item in value.values():
        if type(item) is not str or not is_placeholder(item):
            return to_sorted_json(value).decode()
    return None if value else "{}"


def _decode_arguments(text: str, gaps: set[str]) -> Any:
    start = text.lstrip()[:1]
    if not start or text in ("None", "null"):
        return {}
    if start in '{["':
        for parse in (parse_json, parse_repr):
            if (value := parse(text)) is not None:
                return value
    if text.startswith(('{"', "{'")):
        whole_values = parse_json(repr_to_json(text) if text[1] == "'" else text, partial=True)
        gaps.add("content_unreadable" if whole_values is None else "content_truncated")
        return whole_values or text
    return text


def _unwrap_arguments(value: dict[str, Any]) -> dict[str, Any]:
    """Instrumentations that wrap a function report its `*args` and `**kwargs`."""
    if "input_str" in value and value.keys() <= _CALLBACK_KEYS:
        inputs = value.get("inputs")
        return inputs if type(inputs) is dict else {BARE: value["input_str"]}
    named, unnamed = value["kwargs"], value.get("args")
    if (
        type(named) is not dict
        or type(unnamed) is not list
        or value.keys() - {"args", "kwargs", "sanitize_inputs_outputs"}
    ):
        return value
    if len(unnamed) == 1 and type(unnamed[0]) is dict and not named:
        return unnamed[0]
    return {BARE: unnamed[0] if len(unnamed) == 1 else unnamed, **named} if unnamed else named


def result(value: Any, gaps: set[str]) -> str | None:
    """The text that the tool returned, or None if it was withheld. A structured result stays JSON."""
    text = _result(value, gaps, 0)
    if text and (blobs := blob_texts(text)):
        if None in blobs:
            gaps.add("media_not_analysed")
        return "\n".join(filter(None, [text, *blobs]))
    return text


def _result(value: Any, gaps: set[str], depth: int) -> str | None:
    if value is None:
        return None
    if type(value) is str:
        if is_placeholder(value):
            return None
        if depth < _MAX_DEPTH and (inner := _unwrap_text(value)) is not None:
            return _result(inner, gaps, depth + 1)
        return value
    if depth < _MAX_DEPTH:
        if _is_hidden_page(value):
            gaps.add("result_missing")
            return to_json({**value, "encrypted_content": None, "encrypted_stdout": None}).decode()
        if _is_media(value):
            if (text := attachment_text(value)) is None:
                gaps.add("media_not_analysed")
            return "\n".join(dict.fromkeys(filter(None, [text, *_prose(value)])))
        if type(value) is dict and (inner := _payload(value)) is not None:
            text = _result(inner, gaps, depth + 1)
            # A page can imitate a wrapper, so prose beside the payload is kept.
            beside = _prose({key: item for key, item in value.items() if item is not inner})
            extra = [prose for at, prose in enumerate(beside) if at >= _MAX_COMPARED or prose not in (text or "")]
            return "\n".join(filter(None, [text, *extra])) if extra else text
        if _is_blocks(value):
            texts = [_result(block, gaps, depth + 1) for block in value]
            return "\n".join(filter(None, texts)) if any(texts) or None not in texts else None
    return to_json(value).decode()


def _prose(value: Any) -> list[str]:
    found, pending = [], [value]
    for item in pending:
        if type(item) is dict:
            pending += (*item, *item.values())
        elif type(item) is list:
            pending += item
        elif type(item) is str and len(item.split(maxsplit=2)) > 2:
            found.append(item)
    return found


def _unwrap_text(text: str) -> Any:
    if _MAY_BE_WRAPPED.match(text):
        value = parse_json(text)
        wrapped = type(value) is str or _is_blocks(value) or _is_block(value)
        return value if wrapped else None
    return parse_repr(found[1]) if (found := _MESSAGE_REPR.fullmatch(text)) else None


def _is_blocks(value: Any) -> bool:
    """A list of content blocks, and not a list of records that happen to have a `content`."""
    if type(value) is not list or not value:
        return False
    only_blocks = True
    for item in value:
        if type(item) is dict and ("type" in item or len(item) == 1) and (_is_media(item) or _is_hidden_page(item)):
            return True
        only_blocks = only_blocks and type(item) is dict and not _BLOCK_KEYS.isdisjoint(item) and _is_block(item)
    return only_blocks


def _is_block(value: Any) -> bool:
    return type(value) is dict and (_is_media(value) or _payload(value) is not None)


def _is_hidden_page(value: Any) -> bool:
    """Anthropic encrypts searched pages and some code's output, and an instrumentation may leave out a fetched page."""
    kind = value.get("type") if type(value) is dict else None
    if kind == "encrypted_code_execution_result":
        return True
    return kind in ("web_search_result", "web_fetch_result") and not value.get("content")


def _is_media(value: Any) -> bool:
    """It must hold the bytes: a file listing also has entries of the type `file`."""
    if type(value) is not dict:
        return False
    if len(value) == 1 and type(inner := first(value, ("image", "document", "video"))) is dict:  # Bedrock's.
        return "source" in inner
    if value.get("type") in (*_FILE_BLOCKS, "resource", "unknown") and len(value) == 1:  # Its content was left out.
        return True
    if value.get("type") in _FILE_BLOCKS:
        return type(first(value, ("source", "file"))) is dict or not value.keys().isdisjoint(
            ("data", "file_data", "base64")
        )
    return value.get("type") in _MEDIA_BLOCKS and value.keys() <= _MEDIA_KEYS


def _payload(value: dict[str, Any]) -> Any:
    kind = value.get("type")
    if (kind == "tool" and "data" in value) or (kind in ("tool", None) and "tool_call_id" in value):  # LangChain's.
        return value.get("data", value.get("content"))
    if kind in _VERCEL_OUTPUTS and value.keys() == {"type", "value"}:
        return value["value"]
    for key, needed, optional in _RESULT_WRAPPERS:
        if key in value and needed <= value.keys() <= {key, *needed, *optional}:
            return value[key]
    return None
