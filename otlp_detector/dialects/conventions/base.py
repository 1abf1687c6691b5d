"""What a convention is: the attribute names under which it reports each fact."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec import Struct
from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai

from otlp_detector.dialects.values import as_object, first, objects, parse_json
from otlp_detector.model.events import MODEL, OTHER, RETRIEVAL, TOOL, EventKind

Keys = tuple[str, ...]

GAPS, DECISION_KEY = "detector.gaps", "detector.decision"

_PROMPT_KEYS = ("messages", "inputs", "task", "input", "prompt", "query", "question", "message", "kwargs")
_MAX_PROMPT_DEPTH = 3


class Fields(Struct, frozen=True):
    """For each fact, attribute names in order of preference."""

    session: Keys = ()
    user: Keys = ()
    agent: Keys = ()
    turn: Keys = ()  # The id of a user's prompt. It stands in for the trace id of a log record that has none.
    tokens: Keys = ()
    output_tokens: Keys = ()
    usage: Keys = ()  # A JSON object that holds both counts.
    response: Keys = ()
    previous_response: Keys = ()
    system: Keys = ()
    inputs: Keys = ()  # Messages, or a whole request, in any provider's format.
    outputs: Keys = ()  # Messages, or a whole response.
    definitions: Keys = ()  # A list of tools, in any provider's format.
    tool: Keys = ()
    description: Keys = ()  # Of the tool, on its own span.
    schema: Keys = ()
    call_id: Keys = ()
    arguments: Keys = ()
    result: Keys = ()
    decision: Keys = ()  # APPROVED or REFUSED, if a person was asked.
    documents: Keys = ()
    store: Keys = ()
    error: Keys = ()


@dataclass(frozen=True)
class Convention:
    """How one family of instrumentations reports an agent's work.

    The `fields` of all conventions are pooled, so an attribute with a common name must be copied to one of its own.
    """

    name: str
    kind_key: str = ""  # The attribute that identifies this convention's spans.
    # By that attribute's value, or "*" for any. OTHER only links other spans.
    kinds: dict[str, EventKind] = field(default_factory=dict)
    fields: Fields = field(default_factory=Fields)
    root_kinds: dict[str, EventKind] = field(default_factory=dict)  # For a span with no parent.
    log_kinds: dict[str, EventKind] = field(default_factory=dict)  # By a log record's event name.
    # By the name of a span from `emitter`. It reads that emitter's spans and log records before any other convention.
    span_kinds: dict[str, EventKind] = field(default_factory=dict)
    emitter: str = ""
    span_events: Keys = ()  # Span events whose attributes count as the span's.
    flattened: Keys = ()  # Lists that are spread over numbered attributes, such as `gen_ai.prompt.0.role`.
    omits_history: bool = False  # Its events are `partial`.
    # Takes the attributes and the span's or event's name. It stores, under the names in `fields`, what a look-up cannot
    # find, and a list of coverage reasons under GAPS. It may return another kind.
    prepare: Callable[[dict[str, Any], str], EventKind | None] | None = None

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each kind's name in either case, as people write it who set the attribute themselves."""
        return {other: name for name in (*self.kinds, *self.root_kinds) for other in (name.lower(), name.upper())}


def message(role: str, content: Any) -> dict[str, Any]:
    return {"role": role, "content": content}


def without_user_text(messages: Any) -> list[dict[str, Any]]:
    """A subagent's history. Text in the user's role is then its task, which another agent wrote."""
    kept = []
    for each in objects(messages):
        parts = first(each, ("content", "parts"))
        if each.get("role") == "user":
            parts = [part for part in objects(parts) if "text" not in part]
        kept.append(message(each.get("role", ""), parts))
    return kept


def agent_prompt(value: Any) -> Any:
    """The messages in an agent's input, which may be a whole function call. Other state is not the user's request."""
    if type(value) is str and value.lstrip().startswith(("{", "[", '"')):
        value = parse_json(value)
    if type(value) is dict and type(value.get("args")) is list and value["args"] and not value.get("kwargs"):
        value = value["args"][0]
    for _ in range(_MAX_PROMPT_DEPTH):
        if type(value) is dict:
            value = first(value, _PROMPT_KEYS)
    if type(value) is list:
        return [item for item in objects(value) if "role" in item or "type" in item]
    return [{"role": "user", "content": value}] if type(value) is str else None


def copy_content(values: dict[str, Any], kind: EventKind | None, inputs: Any, outputs: Any) -> EventKind | None:
    """For a convention that uses one pair of attributes for every kind of span. Returns the span's kind."""
    if inputs is None and outputs is None:
        return None if kind else OTHER
    if kind is TOOL:
        found = {gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS: inputs, gen_ai.GEN_AI_TOOL_CALL_RESULT: outputs}
    elif kind is MODEL:
        found = {gen_ai.GEN_AI_INPUT_MESSAGES: inputs, gen_ai.GEN_AI_OUTPUT_MESSAGES: outputs}
    elif kind is RETRIEVAL:
        found = {gen_ai.GEN_AI_RETRIEVAL_DOCUMENTS: as_object(outputs).get("documents", outputs)}
    else:
        found = {gen_ai.GEN_AI_INPUT_MESSAGES: agent_prompt(inputs)}
    values.update(found | values)
    # Any traced function can be the root. Without a prompt, nothing shows that it is an agent.
    return None if kind or values[gen_ai.GEN_AI_INPUT_MESSAGES] else OTHER
