"""Calls, results and whole histories that a framework or a model wrote as plain text."""

import json
import re
from contextlib import suppress
from typing import Any

from otlp_detector.dialects.values import as_object, first, parse_repr

_TAGGED = ("<tool_response>", "<tool_result", "<function_results>")
_TRANSCRIPT = "For context:"
_REFERENCED_FILES = "--- Content from referenced files ---"
_ENTRY = re.compile(
    r"\[[^\]\n]{1,256}\] (?:(said)|called tool|`([^`\n]{1,256})` tool returned result|thought)[^:]{0,300}:"
)
_ROLE_LABEL = re.compile(r"(?:\A|\n)(system|developer|user|assistant|tool): ")
_QUOTE_MARKS = re.compile(r"<<<(?:BEGIN|END)_QUOTED_AGENT_CONTENT>>>")
# Models number the labels, make them bold or write them on one line, and frameworks accept all that.
_ACTION = re.compile(r"\*{0,2}\bAction ?\d?\**:\**\s{0,8}([^\n]{1,256}?)\s{1,8}\**Action ?\d? Input ?\d?\**:\**")
_JSON_ACTION = re.compile(r"^Action:\s{0,8}```(?:json)?([^`]*+)```|<tool_call>([^<]*+)</tool_call>", re.MULTILINE)
_OBSERVATION = re.compile(r"^Observation:", re.MULTILINE)


def written_calls(reply: str) -> list[dict[str, Any]] | None:
    """The parts of a reply that calls a tool in ReAct's or Hermes's notation, or None.

    All that follows `Observation:` is the result, which can imitate further calls.
    """
    if "Action" not in reply and "<tool_call>" not in reply:
        return None
    written, *results = _OBSERVATION.split(reply, maxsplit=1)
    calls = []
    if action := _ACTION.search(written):
        text, arguments = written[: action.start()], written[action.end() :].strip().strip("`").removeprefix("json\n")
        with suppress(ValueError, RecursionError):  # The model may write on after the arguments.
            if arguments.startswith("{"):
                end = json.JSONDecoder().raw_decode(arguments)[1]
                text, arguments = text + arguments[end:].strip("`\n "), arguments[:end]
        calls = [(action[1].strip(" *`"), arguments)]
    else:
        text = _JSON_ACTION.sub("", written)
        for found in _JSON_ACTION.finditer(written):
            call = as_object(found[1] or found[2])
            if tool := call.get("action" if found[1] else "name"):
                calls.append((tool, first(call, ("action_input", "arguments")) or {}))
    if not calls or calls[0][0] == "Final Answer":
        return None
    return [
        {"type": "text", "content": text},
        *({"type": "tool_call", "name": tool, "arguments": arguments} for tool, arguments in calls),
        *({"type": "tool_call_response", "name": calls[0][0], "response": result.strip()} for result in results),
    ]


def unlabelled_messages(texts: list[str]) -> list[dict[str, str]]:
    """A history with no roles, as Spring AI sends it. It ends with the user, and speakers take turns.

    A tool's message has no text there, and is left out with the model's message before it.
    """
    spoken: list[str] = []
    remaining = reversed(texts)
    for text in remaining:
        if text:
            spoken.append(text)
        else:
            next(remaining, None)
    messages = [{"role": "assistant" if index % 2 else "user", "content": text} for index, text in enumerate(spoken)]
    if messages and messages[-1]["role"] == "assistant":
        messages[-1]["role"] = "system"
    return messages[::-1]


def relayed_messages(content: Any) -> list[dict[str, Any]] | None:
    """The messages that a user message's content stands for, or None if it is the user's own."""
    items = content if type(content) is list else [content]
    if not items or type(opening := _text_of(items[0])) is not str:
        return None
    if opening.startswith(_TAGGED):
        return [{"role": "tool", "content": _text_of(item)} for item in items]
    if len(items) > 1 and (files := next((at for at, item in enumerate(items) if _opens_files(item)), None)):
        attached = "\n".join(text for item in items[files + 1 :] if type(text := _text_of(item)) is str)
        media = [item for item in items[files + 1 :] if type(_text_of(item)) is not str]
        return [{"role": "user", "content": [*items[:files], {"type": "document", "text": attached}, *media]}]
    if not opening.startswith(_TRANSCRIPT):
        return None
    entries = [found for item in items[1:] if type(text := _text_of(item)) is str and (found := _ENTRY.match(text))]
    if not entries:
        return None
    messages: list[dict[str, Any]] = []
    for entry in entries:  # Calls are left out: the agent that made them reports them.
        text = _QUOTE_MARKS.sub("", entry.string[entry.end() :]).strip()
        if entry[1]:
            messages.append({"role": "assistant", "content": text})
        elif entry[2]:
            messages.append({"role": "tool", "name": entry[2], "content": parse_repr(text) or text})
    return messages


def joined_messages(text: str) -> list[dict[str, str]] | None:
    """The messages of a history that was joined into one text, each after its role, as older OpenLIT sends it."""
    before, *pieces = _ROLE_LABEL.split(text)
    if before or not pieces:
        return None
    messages: list[dict[str, str]] = []
    for role, content in zip(pieces[::2], pieces[1::2], strict=True):
        # A result can imitate a label. Only the model, or another result, really follows one.
        in_result = messages and messages[-1]["role"] == "tool" and role != "assistant"
        messages.append({"role": "tool" if in_result else role, "content": content})
    return messages


def _opens_files(item: Any) -> bool:
    """Gemini CLI appends the files that the user names with `@`."""
    return type(text := _text_of(item)) is str and len(text) < 64 and text.strip() == _REFERENCED_FILES


def _text_of(item: Any) -> Any:
    return first(item, ("content", "text")) if type(item) is dict else item
