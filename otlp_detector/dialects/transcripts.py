"""Messages in the user's role that a framework wrote, to relay a tool's or another agent's output."""

import re
from typing import Any

from otlp_detector.dialects.values import first, parse_repr

_TAGGED = ("<tool_response>", "<tool_result", "<function_results>")
_TRANSCRIPT = "For context:"
_ENTRY = re.compile(
    r"\[[^\]\n]{1,256}\] (?:(said)|called tool|`([^`\n]{1,256})` tool returned result|thought)[^:]{0,300}:"
)
_ROLE_LABEL = re.compile(r"(?:\A|\n)(system|developer|user|assistant|tool): ")
_QUOTE_MARKS = re.compile(r"<<<(?:BEGIN|END)_QUOTED_AGENT_CONTENT>>>")


def relayed_messages(content: Any) -> list[dict[str, Any]] | None:
    """The messages that a user message's content stands for, or None if it is the user's own."""
    items = content if type(content) is list else [content]
    if not items or type(opening := _text_of(items[0])) is not str:
        return None
    if opening.startswith(_TAGGED):
        return [{"role": "tool", "content": _text_of(item)} for item in items]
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


def _text_of(item: Any) -> Any:
    return first(item, ("content", "text")) if type(item) is dict else item
