"""Bedrock AgentCore, which moves the content of each span to a log record that does not name the kind of span."""

from collections.abc import Iterator
from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai

from otlp_detector.dialects.conventions.base import agent_prompt
from otlp_detector.dialects.values import as_object, first, objects, parse_json
from otlp_detector.model.events import MODEL, TOOL, EventKind

NAME = "AgentCore"


def possible_operations(body: Any) -> Iterator[tuple[EventKind, dict[str, Any]]]:
    """The record's content as the attributes of each kind of span that it may be from."""
    if type(body) is not dict or not body.keys() <= {"input", "output"}:
        return
    inputs, outputs = (objects(as_object(body.get(side)).get("messages")) for side in ("input", "output"))
    if not inputs and not outputs:
        return
    # The assistant's earlier messages are listed as output too.
    output = next(
        (each for each in outputs if "message" in as_object(each.get("content"))), outputs[-1:] and outputs[-1]
    )
    yield (
        MODEL,
        {
            gen_ai.GEN_AI_INPUT_MESSAGES: [message for each in inputs for message in _messages(each)],
            gen_ai.GEN_AI_OUTPUT_MESSAGES: output and _messages(output),
        },
    )
    if len(inputs) <= 1:
        yield (
            TOOL,
            {
                gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS: _tool_value(inputs[0], "arguments") if inputs else None,
                gen_ai.GEN_AI_TOOL_CALL_RESULT: _tool_value(output, "response") if output else None,
            },
        )


def _content(message: dict[str, Any]) -> Any:
    """The value of an attribute, or the text among the attributes of a span event."""
    content = message.get("content")
    return first(content, ("content", "message")) if type(content) is dict else content


def _messages(message: dict[str, Any]) -> list[Any]:
    content = _content(message)
    value = parse_json(content) if type(content) is str and content.startswith(("[", "{")) else None
    if type(value) is dict and message.get("role") == "user":
        return agent_prompt(value) or []
    if type(value) is dict and "role" not in value:
        return [value]
    is_listed = any("role" in item for item in objects(value))
    return objects(value) if is_listed else [{"role": message.get("role"), "content": value or content}]


def _tool_value(message: dict[str, Any], key: str) -> Any:
    """The current conventions wrap it in a message with one part."""
    content = _content(message)
    wrappers = objects(parse_json(content)) if type(content) is str and '"parts"' in content else []
    parts = objects(wrappers[0].get("parts")) if len(wrappers) == 1 else []
    return parts[0].get(key, content) if len(parts) == 1 else content
