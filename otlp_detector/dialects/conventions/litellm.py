"""LiteLLM's OpenTelemetry callback, which names an operation after the function that was called."""

from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai

from otlp_detector.dialects.conventions.base import Convention, Fields
from otlp_detector.dialects.values import objects, parse_json
from otlp_detector.model.events import MODEL

_FUNCTIONS = ("completion", "text_completion", "responses", "generate_content", "generate_content_stream")
_PROMPTS, _COMPLETIONS = "SpanAttributes.LLM_PROMPTS", "SpanAttributes.LLM_COMPLETIONS"  # Some releases send these.
_CHAT_PROVIDERS = (
    *("openai", "azure", "azure_ai", "anthropic", "bedrock", "vertex_ai", "openrouter", "groq", "mistral", "deepseek"),
    *("xai", "together_ai", "fireworks_ai", "hosted_vllm", "litellm_proxy", "None", "Unknown"),
)
_KINDS = dict.fromkeys((*_FUNCTIONS, *(f"a{name}" for name in _FUNCTIONS), "anthropic_messages"), MODEL)


def _add_calls(values: dict[str, Any], _: str) -> None:
    """The output messages leave out tool calls, which are in `gen_ai.completion.N.function_call`."""
    sent = values.get(gen_ai.GEN_AI_OUTPUT_MESSAGES)
    messages = objects(parse_json(sent) if type(sent) is str else sent)
    if messages and not any(part.get("type") == "tool_call" for part in objects(messages[0].get("parts"))):
        calls = [
            each["function_call"] for each in objects(values.get(gen_ai.GEN_AI_COMPLETION)) if "function_call" in each
        ]
        messages[0].setdefault("tool_calls", [{"arguments": {}, **call} for call in objects(calls)])
        values[gen_ai.GEN_AI_OUTPUT_MESSAGES] = messages


LITELLM = Convention(
    "LiteLLM",
    gen_ai.GEN_AI_OPERATION_NAME,
    _KINDS,
    Fields(
        user=("metadata.user_api_key_end_user_id",),
        inputs=(_PROMPTS,),
        outputs=(_COMPLETIONS,),
        definitions=("gen_ai.tool",),
    ),
    flattened=("gen_ai.tool", _PROMPTS, _COMPLETIONS),
)
LITELLM_OLDER = Convention("LiteLLM", "llm.request.type", _KINDS)
LITELLM_CALLS = Convention("LiteLLM", "gen_ai.completion.0.function_call.name", {}, prepare=_add_calls)


def _raw_request(provider: str, messages: str) -> Convention:
    """The span `raw_gen_ai_request` has each key of the provider's request and response as an attribute."""

    def keys(*names: str) -> tuple[str, ...]:
        return tuple(f"llm.{provider}.{name}" for name in names)

    fields = Fields(
        system=keys("system", "system_instruction"),
        inputs=keys(messages),
        outputs=keys("choices", "content", "candidates", "output"),
        definitions=keys("tools"),
    )
    return Convention("LiteLLM", fields.inputs[0], {"*": MODEL}, fields)


LITELLM_RAW = (
    *(_raw_request(provider, "messages") for provider in _CHAT_PROVIDERS),
    *(_raw_request(provider, "contents") for provider in ("gemini", "vertex_ai", "vertex_ai_beta")),
)


def repeats_span(attributes: dict[str, Any]) -> bool:
    """Whether a log record is LiteLLM's copy of one message. It names every role's text a prompt, and lacks calls."""
    return attributes.get("event_name") in ("gen_ai.content.prompt", "gen_ai.content.completion")
