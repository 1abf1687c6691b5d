"""OpenTelemetry's GenAI and MCP conventions, current and older, and vendors' additions to them."""

from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai
from opentelemetry.semconv._incubating.attributes.enduser_attributes import ENDUSER_ID, ENDUSER_PSEUDO_ID
from opentelemetry.semconv._incubating.attributes.mcp_attributes import MCP_METHOD_NAME
from opentelemetry.semconv._incubating.attributes.session_attributes import SESSION_ID
from opentelemetry.semconv._incubating.attributes.user_attributes import USER_HASH, USER_ID
from opentelemetry.semconv.attributes.error_attributes import ERROR_TYPE

from otlp_detector.dialects.conventions.base import Convention, Fields
from otlp_detector.model.events import AGENT, MEMORY, MODEL, RETRIEVAL, TOOL

DETAILS = "gen_ai.client.inference.operation.details"
MEMORY_WRITES = ("create_memory", "update_memory", "upsert_memory", "delete_memory", "delete_memory_store")
_CONTENT_EVENTS = (DETAILS, "gen_ai.content.prompt", "gen_ai.content.completion")

IRRELEVANT_OPERATIONS = frozenset({
    *("embeddings", "embedding", "aembedding", "embed", "rerank", "arerank", "moderation", "amoderation"),
    *("create_agent", "create_memory_store", "guardrail_check", "agent_handoff", "handoff"),
    *("execute_event_loop_cycle", "execute_task", "agent_step", "unknown", "chain", "framework"),
    *("execute_hook", "user_message", "content_event"),  # Copilot.
})  # fmt: skip
"""Known operations that neither act nor give a model any text. Most only enclose other spans."""

GENAI = Convention(
    "GenAI",
    gen_ai.GEN_AI_OPERATION_NAME,
    {
        **dict.fromkeys(("chat", "generate_content", "text_completion"), MODEL),
        **dict.fromkeys(
            ("chat.completions", "chat.streaming_completions", "text.completions"), MODEL
        ),  # Semantic Kernel.
        **dict.fromkeys(("invoke_agent", "invoke_workflow"), AGENT),
        **dict.fromkeys(("search_memory", *MEMORY_WRITES), MEMORY),
        "execute_tool": TOOL,
        "retrieval": RETRIEVAL,
    },
    Fields(
        session=(gen_ai.GEN_AI_CONVERSATION_ID, SESSION_ID, "gen_ai.session.id"),
        user=(USER_ID, ENDUSER_ID, ENDUSER_PSEUDO_ID, USER_HASH),
        agent=(gen_ai.GEN_AI_AGENT_NAME, gen_ai.GEN_AI_WORKFLOW_NAME),
        tokens=(gen_ai.GEN_AI_USAGE_INPUT_TOKENS, gen_ai.GEN_AI_USAGE_PROMPT_TOKENS),
        output_tokens=(gen_ai.GEN_AI_USAGE_OUTPUT_TOKENS, gen_ai.GEN_AI_USAGE_COMPLETION_TOKENS),
        response=(gen_ai.GEN_AI_RESPONSE_ID,),
        previous_response=("gen_ai.request.previous_response.id",),
        system=(gen_ai.GEN_AI_SYSTEM_INSTRUCTIONS,),
        inputs=(gen_ai.GEN_AI_INPUT_MESSAGES, gen_ai.GEN_AI_PROMPT, "gen_ai.agent.invocation_input"),
        outputs=(gen_ai.GEN_AI_OUTPUT_MESSAGES, gen_ai.GEN_AI_COMPLETION),
        definitions=(gen_ai.GEN_AI_TOOL_DEFINITIONS, "gen_ai.request.available_tools"),
        tool=(gen_ai.GEN_AI_TOOL_NAME,),
        description=(gen_ai.GEN_AI_TOOL_DESCRIPTION,),
        schema=("gen_ai.tool.json_schema",),
        call_id=(gen_ai.GEN_AI_TOOL_CALL_ID,),
        arguments=(gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS, "tool_arguments", "gen_ai.tool.input"),
        result=(gen_ai.GEN_AI_TOOL_CALL_RESULT, "tool_response", "gen_ai.tool.output", "anthropic.tool_result.content"),
        documents=(gen_ai.GEN_AI_RETRIEVAL_DOCUMENTS, "gen_ai.memory.records"),
        store=(gen_ai.GEN_AI_DATA_SOURCE_ID, "gen_ai.memory.store.id"),
        error=(ERROR_TYPE, "aidefend.error.type"),
    ),
    log_kinds=dict.fromkeys(_CONTENT_EVENTS, MODEL),
    span_events=_CONTENT_EVENTS,
    flattened=(gen_ai.GEN_AI_PROMPT, gen_ai.GEN_AI_COMPLETION),
)


def _name_mcp_tool(values: dict[str, Any], span_name: str) -> None:
    if "tools/call " in span_name:
        values.setdefault(gen_ai.GEN_AI_TOOL_NAME, span_name.partition("tools/call ")[2])


MCP = Convention("MCP", MCP_METHOD_NAME, {"tools/call": TOOL}, prepare=_name_mcp_tool)
