"""OpenTelemetry's GenAI and MCP conventions, current and older, and vendors' additions to them."""

from typing import Any

from otlp_detector.dialects.convention import Convention, Fields
from otlp_detector.dialects.values import parse_json
from otlp_detector.model.events import EventKind, PartKind

DETAILS = "gen_ai.client.inference.operation.details"
CHOICE = "gen_ai.choice"
MESSAGES = {
    "gen_ai.system.message": PartKind.SYSTEM,
    "gen_ai.user.message": PartKind.USER,
    "gen_ai.assistant.message": PartKind.REPLY,
    "gen_ai.tool.message": PartKind.RESULT,
    CHOICE: PartKind.REPLY,
}
"""The older events, which hold one message each."""

EVENTS_WITH_ATTRIBUTES = (DETAILS, "gen_ai.content.prompt", "gen_ai.content.completion")
MEMORY_WRITES = ("create_memory", "update_memory", "upsert_memory", "delete_memory", "delete_memory_store")

GENAI = Convention(
    "GenAI",
    "gen_ai.operation.name",
    {
        **dict.fromkeys(("chat", "generate_content", "text_completion"), EventKind.MODEL),
        **dict.fromkeys(("invoke_agent", "invoke_workflow"), EventKind.AGENT),
        **dict.fromkeys(("search_memory", *MEMORY_WRITES), EventKind.MEMORY),
        "execute_tool": EventKind.TOOL,
        "retrieval": EventKind.RETRIEVAL,
    },
    Fields(
        session=("gen_ai.conversation.id", "session.id", "gen_ai.session.id", "langfuse.session.id"),
        user=("user.id", "enduser.id", "enduser.pseudo.id", "user.hash", "langfuse.user.id"),
        agent=("gen_ai.agent.name", "gen_ai.workflow.name"),
        tokens=("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens"),
        response=("gen_ai.response.id",),
        previous_response=("gen_ai.request.previous_response.id",),
        system=("gen_ai.system_instructions",),
        inputs=("gen_ai.input.messages", "gen_ai.prompt"),
        outputs=("gen_ai.output.messages", "gen_ai.completion"),
        tool=("gen_ai.tool.name",),
        call_id=("gen_ai.tool.call.id",),
        arguments=("gen_ai.tool.call.arguments", "tool_arguments", "gen_ai.tool.input"),
        result=("gen_ai.tool.call.result", "tool_response", "gen_ai.tool.output"),
        query=("gen_ai.retrieval.query.text", "gen_ai.memory.query.text"),
        documents=("gen_ai.retrieval.documents", "gen_ai.memory.records"),
        store=("gen_ai.data_source.id", "gen_ai.memory.store.id"),
        error=("error.type", "aidefend.error.type"),
    ),
    flattened=("gen_ai.prompt", "gen_ai.completion"),
)


def _name_mcp_tool(values: dict[str, Any], span_name: str) -> None:
    if "tools/call " in span_name:
        values.setdefault("gen_ai.tool.name", span_name.partition("tools/call ")[2])


MCP = Convention("MCP", "mcp.method.name", {"tools/call": EventKind.TOOL}, prepare=_name_mcp_tool)


def _open_vertex_request(values: dict[str, Any], _: str) -> None:
    """Here `{}` stands for content that is off, though it is also the arguments of a tool that takes none."""
    if values.get("gcp.vertex.agent.tool_response") == "{}":
        values["gcp.vertex.agent.tool_response"] = values["gcp.vertex.agent.tool_call_args"] = None
    request, response = (values.get(f"gcp.vertex.agent.llm_{side}") for side in ("request", "response"))
    if type(request) is str and type(request := parse_json(request)) is dict:
        values.setdefault("gen_ai.input.messages", request.get("contents"))
        if type(config := request.get("config")) is dict:
            values.setdefault("gen_ai.system_instructions", config.get("system_instruction"))
    if type(response) is str and type(response := parse_json(response)) is dict:
        values.setdefault("gen_ai.output.messages", response.get("content"))


VERTEX = Convention(
    "GenAI",
    "gcp.vertex.agent.llm_request",
    {"*": EventKind.MODEL},
    Fields(
        session=("gcp.vertex.agent.session_id",),
        arguments=("gcp.vertex.agent.tool_call_args",),
        result=("gcp.vertex.agent.tool_response",),
    ),
    prepare=_open_vertex_request,
)
