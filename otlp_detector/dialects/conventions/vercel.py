"""The Vercel AI SDK's own conventions, up to version 6. Version 7 sends the GenAI ones."""

from typing import Any

from otlp_detector.dialects.conventions.base import GAPS, Convention, Fields, agent_prompt
from otlp_detector.dialects.truncation import is_cut
from otlp_detector.dialects.values import first, parse_json
from otlp_detector.model.events import AGENT, MODEL, TOOL

_PREFIXES = ("ai.telemetry.metadata.", "ai.settings.context.")  # Of values that the application sets.


def _prepare(values: dict[str, Any], _: str) -> None:
    if "ai.prompt.messages" not in values:
        values["ai.prompt.messages"] = agent_prompt(values.get("ai.prompt"))
    text, calls = first(values, ("ai.response.text", "ai.response.object")), values.get("ai.response.toolCalls")
    if text or calls:
        if type(calls) is str:
            values[GAPS] = ["content_truncated"] if is_cut(calls) else []
            calls = parse_json(calls, partial=True)
        values["ai.response"] = [{"role": "assistant", "content": text, "tool_calls": calls}]


VERCEL = Convention(
    "Vercel AI",
    "ai.operationId",
    {
        **dict.fromkeys(("ai.generateText", "ai.generateObject", "ai.streamText", "ai.streamObject"), AGENT),
        **dict.fromkeys(("ai.generateText.doGenerate", "ai.generateObject.doGenerate"), MODEL),
        **dict.fromkeys(("ai.streamText.doStream", "ai.streamObject.doStream"), MODEL),
        "ai.toolCall": TOOL,
    },
    Fields(
        session=tuple(prefix + key for prefix in _PREFIXES for key in ("sessionId", "conversationId", "threadId")),
        user=tuple(f"{prefix}userId" for prefix in _PREFIXES),
        agent=("ai.telemetry.functionId",),
        tokens=("ai.usage.inputTokens", "ai.usage.promptTokens"),
        output_tokens=("ai.usage.outputTokens", "ai.usage.completionTokens"),
        response=("ai.response.id",),
        inputs=("ai.prompt.messages",),
        outputs=("ai.response",),
        definitions=("ai.prompt.tools",),
        tool=("ai.toolCall.name",),
        call_id=("ai.toolCall.id",),
        arguments=("ai.toolCall.args", "ai.toolCall.input"),
        result=("ai.toolCall.result", "ai.toolCall.output"),
    ),
    prepare=_prepare,
)
