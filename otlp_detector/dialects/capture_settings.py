"""The setting that makes each instrumentation send content."""

_CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"

_EMITTERS = (  # A short name, how the instrumentation scope's name starts, and what to do.
    ("pydantic", "pydantic-ai", "set include_content=True in InstrumentationSettings"),
    ("strands", "strands", "remove gen_ai_unredacted_attributes= from OTEL_SEMCONV_STABILITY_OPT_IN"),
    ("adk", "gcp.vertex.agent", f"set {_CAPTURE}=SPAN_ONLY"),
    ("maf", "agent_framework", "set ENABLE_SENSITIVE_DATA=true"),
    ("openinference", "openinference", "unset OPENINFERENCE_HIDE_INPUTS and OPENINFERENCE_HIDE_OUTPUTS"),
    ("openlit", "openlit", "pass capture_message_content=True to openlit.init"),
    ("traceloop", "opentelemetry.instrumentation.langchain", "set TRACELOOP_TRACE_CONTENT=true"),
    ("agents-v2", "opentelemetry.instrumentation.openai_agents", f"set {_CAPTURE}=span_and_event"),
    ("openai-v2", "opentelemetry.instrumentation.openai_v2", f"set {_CAPTURE}=true and export logs (or =span_only with"
     " OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental)"),
    ("vercel", ("ai\0", "gen_ai\0"), "set recordInputs and recordOutputs to true in the call's telemetry options"),
)  # fmt: skip
_SETTINGS = {name: setting for name, _, setting in _EMITTERS}
_BY_CONVENTION = {"OpenInference": "openinference", "OpenLLMetry": "traceloop", "Vercel AI": "vercel"}


def emitter_of(scope: str) -> str:
    return next((name for name, start, _ in _EMITTERS if f"{scope}\0".startswith(start)), "")


def content_switch(emitter: str, convention: str) -> str:
    return _SETTINGS.get(emitter or _BY_CONVENTION.get(convention, ""), f"set {_CAPTURE}=SPAN_ONLY")
