"""Which kind of operation a span or log record reports."""

import re
from typing import Any

from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai

from otlp_detector.dialects.conventions.genai import GENAI, IRRELEVANT_OPERATIONS
from otlp_detector.dialects.layouts import Layout
from otlp_detector.dialects.values import count, first, identifier
from otlp_detector.model.events import AGENT, MODEL, OTHER, TOOL, Event, EventKind

UNKNOWN_OPERATION = "unknown_operation"

_OPERATION_KEYS = (gen_ai.GEN_AI_OPERATION_NAME, "llm.request.type")
_VECTOR_KEYS = ("gen_ai.embeddings.dimension.count", "gen_ai.request.encoding_formats", "embedding.model_name")
_CHAT_KEYS = (gen_ai.GEN_AI_RESPONSE_FINISH_REASONS, gen_ai.GEN_AI_TOOL_NAME, gen_ai.GEN_AI_AGENT_NAME)
_CHAT_ROLE = re.compile(r"\b(?:assistant|model|system|tool)[\"']")


def classify(event: Event, layout: Layout, values: dict[str, Any]) -> str | None:
    """Sets a span's kind. If it looks like an agent's and is not understood, returns its operation, which may be ""."""
    for convention in layout.conventions:
        if type(value := values[convention.kind_key]) is str:
            value = values[convention.kind_key] = convention.spellings.get(value, value)
            if (kind := convention.kinds.get(value)) is None:
                kind = convention.kinds.get("*", None if event.parent else convention.root_kinds.get(value))
            if kind is not None:
                if not (kind is MODEL and "completion" in value and _has_no_reply(layout, values)):
                    event.kind, event.convention, event.partial = kind, convention.name, convention.omits_history
                return None
    operation = identifier(first(values, _OPERATION_KEYS))
    has_own_kinds = any(each.kinds and each.kind_key not in _OPERATION_KEYS for each in layout.conventions)
    if operation in IRRELEVANT_OPERATIONS or _has_no_reply(layout, values):
        return None
    if has_own_kinds and not (_model(values) and gen_ai.GEN_AI_OUTPUT_MESSAGES in values):
        return None
    if not operation and not layout.looks_like_genai:
        return None
    event.kind, event.convention = implied_kind(layout, values, has_operation=bool(operation)), GENAI.name
    return operation if event.kind in (OTHER, AGENT) else None


def _model(values: dict[str, Any]) -> str:
    return str(values.get(gen_ai.GEN_AI_REQUEST_MODEL, "")).lower()


def _has_no_reply(layout: Layout, values: dict[str, Any]) -> bool:
    """Some call any request to a model a completion."""
    model = _model(values)
    return "embed" in model or "rerank" in model or _is_shaped_like_embedding(layout, values)


def _is_shaped_like_embedding(layout: Layout, values: dict[str, Any]) -> bool:
    """It has no sign of a conversation, and either describes vectors or names no operation and has input tokens."""
    fields = layout.fields
    if fields.outputs or fields.system or fields.definitions or gen_ai.GEN_AI_COMPLETION in layout.flattened:
        return False
    if gen_ai.GEN_AI_REQUEST_MODEL not in values or count(first(values, fields.output_tokens)):
        return False
    if first(values, _CHAT_KEYS) or "chat" in str(first(values, _OPERATION_KEYS)):
        return False
    # A completion whose output was lost has input tokens only too, and must be reported as a gap.
    has_only_input = count(first(values, fields.tokens)) and not first(values, _OPERATION_KEYS)
    if not (has_only_input or first(values, _VECTOR_KEYS)):
        return False
    roles = [value for key, value in values.items() if key in fields.inputs or key.endswith(".role")]
    return _CHAT_ROLE.search(str(roles)) is None


def implied_kind(layout: Layout, values: dict[str, Any], *, has_operation: bool) -> EventKind:
    """What the attributes suggest, where the operation is unknown or older than `gen_ai.operation.name`."""
    fields, has_model = layout.fields, gen_ai.GEN_AI_REQUEST_MODEL in values
    has_messages = bool(fields.inputs or fields.outputs) or gen_ai.GEN_AI_PROMPT in layout.flattened
    if has_model and (has_messages or fields.tokens):
        return MODEL
    if gen_ai.GEN_AI_TOOL_NAME in values:
        return TOOL
    if has_operation:
        return AGENT if has_messages else OTHER  # An agent's messages add only what no span inside it reports.
    return MODEL if has_model or has_messages else OTHER
