"""The Vercel AI SDK's own conventions, up to version 6. Version 7 sends the GenAI ones."""

from typing import Any

from otlp_detector.dialects.convention import Convention, Fields
from otlp_detector.dialects.prompts import agent_prompt
from otlp_detector.dialects.values import first, parse_json
from otlp_detector.model.events import EventKind

_FUNCTIONS = {
    "generateText": "doGenerate",
    "generateObject": "doGenerate",
    "streamText": "doStream",
    "streamObject": "doStream",
}
_OWN_VALUES = ("ai.telemetry.metadata.", "ai.settings.context.")


def _prepare(values: dict[str, Any], _: str) -> None:
    if "ai.prompt.messages" not in values:
        values["ai.prompt.messages"] = agent_prompt(values.get("ai.prompt"))
    text, calls = first(values, ("ai.response.text", "ai.response.object")), values.get("ai.response.toolCalls")
    if text or calls:
        calls = parse_json(calls, partial=True) if type(calls) is str else calls
        values["ai.response"] = [{"role": "assistant", "content": text, "tool_calls": calls}]


VERCEL = Convention(
    "Vercel AI",
    "ai.operationId",
    {
        **{f"ai.{function}": EventKind.AGENT for function in _FUNCTIONS},
        **{f"ai.{function}.{call}": EventKind.MODEL for function, call in _FUNCTIONS.items()},
        "ai.toolCall": EventKind.TOOL,
    },
    Fields(
        session=tuple(place + key for place in _OWN_VALUES for key in ("sessionId", "conversationId", "threadId")),
        user=tuple(f"{place}userId" for place in _OWN_VALUES),
        agent=("ai.telemetry.functionId",),
        tokens=("ai.usage.inputTokens", "ai.usage.promptTokens"),
        response=("ai.response.id",),
        inputs=("ai.prompt.messages",),
        outputs=("ai.response",),
        tool=("ai.toolCall.name",),
        call_id=("ai.toolCall.id",),
        arguments=("ai.toolCall.args", "ai.toolCall.input"),
        result=("ai.toolCall.result", "ai.toolCall.output"),
    ),
    prepare=_prepare,
)
