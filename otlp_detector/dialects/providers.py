"""Messages and parts that a provider or LangChain writes in a form of its own, rewritten in the usual one.

Most are tools that the provider runs itself, whose calls and results stand in the model's output.
"""

from typing import Any

from ahocorasick_rs import AhoCorasick, MatchKind

from otlp_detector.dialects.values import as_object, first, objects

Json = dict[str, Any]

TOOLS_UNREPORTED = "provider_tools_unreported"

# As OpenLLMetry lists Anthropic's tools, and OpenTelemetry's instrumentation OpenAI's shell. Both drop their calls.
_UNREPORTED_TOOLS = AhoCorasick(
    [
        *(f'{{"name": "{name}"}}' for name in ("web_fetch", "web_search", "code_execution")),
        '{"name":"shell","type":"shell"}',
    ],
    MatchKind.LeftmostFirst,
)
_GEMINI_CODE = ("executable_code", "executableCode", "code_execution_result", "codeExecutionResult")
_GEMINI_RESULTS = ("toolResponse", "tool_response")
KEYED_TYPES = frozenset({*_GEMINI_CODE, *_GEMINI_RESULTS, "toolCall", "guardContent", "citationsContent"})
"""Types of parts that are named by the one key that is set."""
_GROUNDING, _FETCHED = ("grounding_metadata", "groundingMetadata"), ("url_context_metadata", "urlContextMetadata")
_CITATIONS = ("annotations", "citations")
_SOURCE_KEYS = frozenset((*_GROUNDING, *_FETCHED, *_CITATIONS, "citationsContent"))
_WEB_CITATIONS = ("url_citation", "web_search_result_location")
_LANGCHAIN_TYPES = ("constructor", "human", "ai", "system", "tool", "AIMessageChunk")
_OPENAI_ARGUMENTS = ("arguments", "input", "action", "operation", "args")
_OPENAI_RESULTS = ("output", "outputs", "results", "result", "error", "tools")
_OPENAI_METADATA = {"type", "id", "call_id", "name", "status", "server_label", "container_id", *_OPENAI_RESULTS}


def langchain_message(value: Json) -> Json | None:
    """None if it is not one of LangChain's, which have a type in place of a role."""
    if (kind := value.get("type")) not in _LANGCHAIN_TYPES:
        return None
    fields = inner if type(inner := first(value, ("kwargs", "data"))) is dict else value
    if kind == "constructor":  # The last name in `id` is the class, such as `HumanMessage`.
        path = value.get("id")
        kind = fields.get("type") or (str(path[-1]).partition("Message")[0] if type(path) is list and path else "")
    return {"role": kind, **fields, "type": None}


def usual_parts(kind: str, part: Json) -> list[Json] | None:
    """None if the part needs no rewriting."""
    if kind == "server_tool_call":  # OpenTelemetry's wrapper around the provider's own item.
        inner = as_object(part.get(kind)) or {"arguments": first(part, _OPENAI_ARGUMENTS)}
        if inner.get("type") == "mcp_list_tools":
            return [inner]
        return _openai_call(str(inner.get("type")), {**inner, "id": part.get("id"), "name": part.get("name")})
    if kind == "server_tool_call_response":
        return [_result(part.get("id"), first(part, (kind, "response", "result")))]
    if kind.endswith("_tool_result") and "tool_use_id" in part:  # Anthropic's.
        return [_result(part["tool_use_id"], part.get("content"))]
    if kind == "toolCall" and "toolType" in part:  # Gemini's own tools.
        return [_call(part.get("id"), str(part["toolType"]).lower(), part.get("args") or {})]
    if kind == "toolCall":
        return [{**part, "type": "tool_call"}]
    if kind in _GEMINI_RESULTS:
        return [_result(part.get("id"), first(part, ("response", "content")))]
    if kind == "guardContent":  # Bedrock's.
        return [as_object(part.get("text")) or part]
    if kind == "citationsContent":
        return objects(part.get("content"))
    if kind in _GEMINI_CODE:
        fields = as_object(part.get(kind)) or part
        if "xecutable" in kind:
            return [_call(None, "code_execution", {"code": fields.get("code")})]
        return [{**_result(None, fields.get("output") or ""), "name": "code_execution"}]
    if kind in ("tool_call", "invalid_tool_call", "function_call"):
        return None
    if kind.endswith("_call") or kind == "mcp_approval_request":
        return _openai_call(kind.removesuffix("_call"), part)
    if kind.endswith("_call_output") or kind == "tool_search_output":
        return [_result(first(part, ("call_id", "id")), first(part, _OPENAI_RESULTS) or "")]
    if not kind and "tool.name" in part:  # any-agent's.
        return [_call(None, part["tool.name"], part.get("tool.args"))]
    return None


def has_hidden_sources(response: Json) -> bool:
    """Whether the provider searched the web for this response, and left out what the model read."""
    if _SOURCE_KEYS.isdisjoint(response):
        return False
    grounding, fetched = as_object(first(response, _GROUNDING)), as_object(first(response, _FETCHED))
    cited = objects(first(as_object(response.get("citationsContent")) or response, _CITATIONS))
    return bool(
        first(grounding | fetched, ("grounding_chunks", "groundingChunks", "url_metadata", "urlMetadata"))
        or any(each.get("type") in _WEB_CITATIONS or "web" in as_object(each.get("location")) for each in cited)
    )


def has_unreported_tools(definitions: Any) -> bool:
    """Whether the model has a tool of the provider's whose calls its instrumentation leaves out."""
    return type(definitions) is str and bool(_UNREPORTED_TOOLS.find_matches_as_strings(definitions))


def automatic_calls(response: Json) -> list[Json]:
    """The calls that Gemini's client ran by itself, with their results. It lists them after the request's messages."""
    history = objects(first(response, ("automatic_function_calling_history", "automaticFunctionCallingHistory")))
    for index, message in reversed(list(enumerate(history))):
        if message.get("role") == "user" and any(part.get("text") for part in objects(message.get("parts"))):
            return history[index + 1 :]
    return history


def _openai_call(tool: str, item: Json) -> list[Json]:
    """An item of the Responses API. A tool that OpenAI ran has its result beside its arguments."""
    call_id = first(item, ("call_id", "approval_request_id", "id"))
    if (arguments := first(item, _OPENAI_ARGUMENTS)) is None and item.keys().isdisjoint(_OPENAI_ARGUMENTS):
        arguments = {key: value for key, value in item.items() if key not in _OPENAI_METADATA and value is not None}
    result = "" if tool == "image_generation" else first(item, _OPENAI_RESULTS)
    call = _call(call_id, item.get("name") or tool, arguments)
    return [call] if result is None else [call, _result(call_id, result)]


def _call(call_id: Any, tool: Any, arguments: Any) -> Json:
    return {"type": "tool_call", "id": call_id, "name": tool, "arguments": arguments}


def _result(call_id: Any, result: Any) -> Json:
    withheld = result is None
    return {"type": "tool_call_response", "id": call_id, **({} if withheld else {"response": result})}
