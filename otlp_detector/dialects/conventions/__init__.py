"""One file for each convention: the attributes in which it reports a model call, a tool call or an agent's run."""

from otlp_detector.dialects.conventions.adk import ADK
from otlp_detector.dialects.conventions.genai import GENAI, MCP
from otlp_detector.dialects.conventions.openinference import OPENINFERENCE
from otlp_detector.dialects.conventions.openllmetry import OPENLLMETRY, OPENLLMETRY_MODEL
from otlp_detector.dialects.conventions.vercel import VERCEL

CONVENTIONS = (GENAI, OPENINFERENCE, VERCEL, OPENLLMETRY, OPENLLMETRY_MODEL, ADK, MCP)
"""If a span has the attributes of several, the first that knows its kind reads it."""
