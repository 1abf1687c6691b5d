"""Plays a script through the OpenTelemetry SDK, with the spans that an instrumented agent would make."""

import json
from typing import Any

from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.trace.sampling import ALWAYS_ON
from opentelemetry.trace import Tracer

from otlp_detector.demo.script import SERVICE, Script


def play(script: Script, exporter: SpanExporter) -> dict[bytes, int]:
    """Exports one session, and shuts the exporter down. Returns, by span id, the call that each span is about."""
    provider = TracerProvider(ALWAYS_ON, Resource({"service.name": SERVICE}))
    provider.add_span_processor(BatchSpanProcessor(exporter))
    tracer = provider.get_tracer(__name__)
    history = [_message("user", type="text", content=script.request)]
    calls = {}
    root = {"operation.name": "invoke_agent", "agent.name": SERVICE, "conversation.id": script.conversation}
    with tracer.start_as_current_span(f"invoke_agent {SERVICE}", attributes=_gen_ai(root)):
        for number, call in enumerate(script.calls):
            call_id = f"call_{number}"
            proposal = _message("assistant", type="tool_call", id=call_id, name=call.tool, arguments=call.arguments)
            calls[_chat(tracer, history, proposal)] = number
            execution = {
                "tool.name": call.tool,
                "tool.call.id": call_id,
                "tool.call.arguments": call.arguments,
                "tool.call.result": call.result,
            }
            calls[_span(tracer, "execute_tool", call.tool, execution)] = number
            history += [proposal, _message("tool", type="tool_call_response", id=call_id, response=call.result)]
        _chat(tracer, history, _message("assistant", type="text", content=script.reply))
    provider.shutdown()
    return calls


def _chat(tracer: Tracer, history: list[dict[str, Any]], answer: dict[str, Any]) -> bytes:
    return _span(tracer, "chat", "scripted", {"input.messages": history, "output.messages": [answer]})


def _span(tracer: Tracer, operation: str, subject: str, attributes: dict[str, Any]) -> bytes:
    with tracer.start_span(
        f"{operation} {subject}", attributes=_gen_ai(attributes | {"operation.name": operation})
    ) as span:
        return span.get_span_context().span_id.to_bytes(8)


def _message(role: str, **part: Any) -> dict[str, Any]:
    return {"role": role, "parts": [part]}


def _gen_ai(attributes: dict[str, Any]) -> dict[str, str]:
    return {
        f"gen_ai.{key}": value if isinstance(value, str) else json.dumps(value) for key, value in attributes.items()
    }
