"""A rule's example, as the spans that an agent on the GenAI conventions would send."""

import json
from hashlib import sha256
from typing import Any

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.config.custom_rules import Example, ExampleStep
from otlp_detector.model.time import nanoseconds

_START = nanoseconds(1_800_000_000)
_SPAN_TIME = 1000


def as_request(example: Example, conversation: str) -> ExportTraceServiceRequest:
    request = ExportTraceServiceRequest()
    group = request.resource_spans.add()
    group.resource.attributes.extend(_attributes({"service.name": example.agent, **example.resource}))
    spans, time = group.scope_spans.add().spans, _START
    common = {"gen_ai.conversation.id": conversation, "gen_ai.agent.name": example.agent}
    for step in (each for each in example.steps for _ in range(each.times)):
        time += nanoseconds(step.after)
        for attributes in _spans_of(step, example, call_id=f"call-{len(spans)}"):
            time += 2 * _SPAN_TIME
            spans.append(
                Span(
                    trace_id=sha256(conversation.encode()).digest()[:16],
                    span_id=(len(spans) + 1).to_bytes(8),
                    start_time_unix_nano=time,
                    end_time_unix_nano=time + _SPAN_TIME,
                    attributes=_attributes(common | attributes),
                )
            )
    return request


def _spans_of(step: ExampleStep, example: Example, call_id: str) -> list[dict[str, Any]]:
    chat = {"gen_ai.operation.name": "chat", "gen_ai.usage.input_tokens": example.input_tokens}
    chat["gen_ai.usage.output_tokens"] = example.output_tokens
    if step.user is not None:
        return [{"gen_ai.operation.name": "invoke_agent", "gen_ai.input.messages": _message("user", step.user)}]
    if step.reply is not None:
        return [chat | {"gen_ai.output.messages": _message("assistant", step.reply)}]
    tool = {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": step.call,
        "gen_ai.tool.call.id": call_id,
        "gen_ai.tool.call.arguments": _as_text(step.arguments),
        "gen_ai.tool.call.result": _as_text(step.result),
    }
    return [chat, tool | ({"error.type": "tool_error"} if step.failed else {})]


def _message(role: str, text: str) -> str:
    return _as_text([{"role": role, "parts": [{"type": "text", "content": text}]}])


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _attributes(values: dict[str, Any]) -> list[KeyValue]:
    return [KeyValue(key=key, value=_value(value)) for key, value in values.items()]


def _value(value: int | str) -> AnyValue:
    return AnyValue(int_value=value) if isinstance(value, int) else AnyValue(string_value=value)
