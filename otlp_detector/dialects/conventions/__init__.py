"""One file for each convention: the attributes in which it reports a model call, a tool call or an agent's run."""

from otlp_detector.dialects.conventions.adk import ADK
from otlp_detector.dialects.conventions.any_agent import ANY_AGENT
from otlp_detector.dialects.conventions.claude_code import CLAUDE_CODE
from otlp_detector.dialects.conventions.codex import CODEX
from otlp_detector.dialects.conventions.copilot import (
    COPILOT_COMMAND,
    COPILOT_EVENTS,
    COPILOT_MODEL_CALL,
    COPILOT_PERMISSION,
)
from otlp_detector.dialects.conventions.gemini_cli import GEMINI_CLI
from otlp_detector.dialects.conventions.genai import GENAI, MCP
from otlp_detector.dialects.conventions.langfuse import LANGFUSE, LANGFUSE_MODEL
from otlp_detector.dialects.conventions.langsmith import LANGSMITH
from otlp_detector.dialects.conventions.litellm import LITELLM, LITELLM_CALLS, LITELLM_OLDER, LITELLM_RAW
from otlp_detector.dialects.conventions.mlflow import MLFLOW
from otlp_detector.dialects.conventions.openinference import OPENINFERENCE
from otlp_detector.dialects.conventions.openllmetry import OPENLLMETRY, OPENLLMETRY_MODEL
from otlp_detector.dialects.conventions.skipped_line import TRANSCRIPT
from otlp_detector.dialects.conventions.spring_ai import SPRING_AI
from otlp_detector.dialects.conventions.vercel import VERCEL

CONVENTIONS = (
    LANGSMITH,  # It calls a prompt template `chat`.
    GENAI,
    OPENINFERENCE,
    VERCEL,
    OPENLLMETRY,
    OPENLLMETRY_MODEL,
    ADK,
    MCP,
    LANGFUSE,
    LANGFUSE_MODEL,
    MLFLOW,
    LITELLM,
    LITELLM_OLDER,
    LITELLM_CALLS,
    *LITELLM_RAW,
    SPRING_AI,
    ANY_AGENT,
    CLAUDE_CODE,
    CODEX,
    GEMINI_CLI,
    COPILOT_PERMISSION,
    COPILOT_COMMAND,
    COPILOT_MODEL_CALL,
    COPILOT_EVENTS,
    TRANSCRIPT,
)
"""If a span has the attributes of several, the first that knows its kind reads it."""

BY_EMITTER = {convention.emitter: convention for convention in CONVENTIONS if convention.emitter}
BY_SPAN_NAME = {name: each for each in CONVENTIONS for name in each.span_kinds if name.startswith(f"{each.emitter}.")}
"""The names that need no scope to be known by, as some back ends do not keep it."""
