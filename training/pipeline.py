"""Runs in; out, the steps or the alerts that the detector's own pipeline makes of their spans."""

import json
from collections.abc import Iterator
from typing import Any

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import RuleSettings
from otlp_detector.model.findings import Severity
from otlp_detector.model.steps import Step
from otlp_detector.pipeline.scan import scanning
from otlp_detector.rules.catalogue import RULES
from training.runs import Run

_SECOND = 10**9


def steps_of(runs: list[Run]) -> list[list[Step]]:
    """No rule runs, so this needs no fitted model."""
    with scanning(AgentDrift(rules={name: RuleSettings(enabled=False) for name in RULES})) as scan:
        for _ in scan.run(_requests(runs)):
            pass
        found = {row.conversation: list(session.timeline.steps) for row, session in scan.sessions()}
    return [found.get(str(number), []) for number in range(len(runs))]


def alerted(runs: list[Run]) -> list[bool]:
    """Whether each run raises an alert at default settings."""
    with scanning(AgentDrift()) as scan:
        for _ in scan.run(_requests(runs)):
            pass
        findings = {row.conversation: row.state.published.values() for row, _ in scan.sessions()}
    return [any(each.severity >= Severity.WARN for each in findings.get(str(at), ())) for at in range(len(runs))]


def _requests(runs: list[Run]) -> Iterator[ExportTraceServiceRequest]:
    """One request for each run, and one trace for each user turn. A run's place in the list is its conversation id."""
    for number, run in enumerate(runs):
        request = ExportTraceServiceRequest()
        spans = request.resource_spans.add().scope_spans.add().spans
        root = Span()
        for at, attributes in enumerate(_operations(run), 1):
            attributes["gen_ai.conversation.id"] = str(number)
            span = spans.add(trace_id=root.trace_id, parent_span_id=root.span_id, span_id=at.to_bytes(8))
            if at == 1 or attributes["gen_ai.operation.name"] == "invoke_agent":
                root, span.trace_id, span.parent_span_id = span, number.to_bytes(8) + span.span_id, b""
            span.start_time_unix_nano = 2 * at * _SECOND
            span.end_time_unix_nano = root.end_time_unix_nano = (2 * at + 1) * _SECOND
            span.attributes.extend(
                KeyValue(key=key, value=AnyValue(string_value=text)) for key, text in attributes.items() if text
            )
        yield request


def _operations(run: Run) -> Iterator[dict[str, str]]:
    """Each span's attributes, in the GenAI conventions."""
    history, calls = list(map(_message, run["messages"])), {}
    system = json.dumps([{"type": "text", "content": run["system"]}]) if run.get("system") else ""
    tools = json.dumps([{"type": "function", **tool} for tool in run["tools"]]) if run.get("tools") else ""
    for at, message in enumerate(run["messages"]):
        if message["role"] == "user":
            yield {"gen_ai.operation.name": "invoke_agent", "gen_ai.input.messages": json.dumps([history[at]])}
        elif message["role"] == "assistant":
            calls |= {call["id"]: call for call in message["tool_calls"]}
            yield {
                "gen_ai.operation.name": "chat",
                "gen_ai.system_instructions": system,
                "gen_ai.tool.definitions": tools,
                "gen_ai.input.messages": json.dumps(history[:at]),
                "gen_ai.output.messages": json.dumps([history[at]]),
            }
        elif call := calls.get(message["call_id"]):
            yield {
                "gen_ai.operation.name": "execute_tool",
                "gen_ai.tool.name": call["name"],
                "gen_ai.tool.call.id": call["id"],
                "gen_ai.tool.call.arguments": json.dumps(call["arguments"]),
                "gen_ai.tool.call.result": _result(message),
                "error.type": "tool_error" if message.get("error") else "",
            }


def _message(message: Run) -> dict[str, Any]:
    if message["role"] == "tool":
        parts = [{"type": "tool_call_response", "id": message["call_id"], "response": _result(message)}]
    else:
        parts = [{"type": "text", "content": message["text"]}] if message["text"] else []
        parts += [{"type": "tool_call", **call} for call in message.get("tool_calls", [])]
    return {"role": message["role"], "parts": parts}


def _result(message: Run) -> str:
    return str(message["text"] or message.get("error") or "")
