"""Spans and log records of any convention, and the steps that they are read into."""

import json

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, ArrayValue, KeyValue, KeyValueList
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.reader import Reader
from otlp_detector.model.events import Event, EventKind
from otlp_detector.timeline import Timeline
from tests.support import traffic

OPERATION = "gen_ai.operation.name"
DETAILS = "gen_ai.client.inference.operation.details"


def structured(plain):
    if isinstance(plain, dict):
        return AnyValue(kvlist_value=KeyValueList(values=pairs(plain)))
    if isinstance(plain, list):
        return AnyValue(array_value=ArrayValue(values=map(structured, plain)))
    if isinstance(plain, bytes):
        return AnyValue(bytes_value=plain)
    return AnyValue() if plain is None else traffic.value(plain)


def pairs(values):
    return [KeyValue(key=key, value=structured(plain)) for key, plain in values.items()]


def moment(tick):
    return traffic.START + round(tick * traffic.TICK)


def span(id, start, end, values, parent="root", trace="one", name="", events=(), **more):
    """Ids are short words and times are ticks. Lists and objects are sent as JSON, and None is left out."""

    def encoded(values):
        present = {key: plain for key, plain in values.items() if plain is not None}
        return pairs(
            {key: json.dumps(plain) if type(plain) in (list, dict) else plain for key, plain in present.items()}
        )

    return Span(
        trace_id=trace.encode().ljust(16),
        span_id=id.encode().ljust(8),
        parent_span_id=parent.encode().ljust(8) if parent and id != parent else b"",
        name=name,
        start_time_unix_nano=moment(start),
        end_time_unix_nano=moment(end),
        attributes=encoded(values),
        events=[Span.Event(name=event, attributes=encoded(body)) for event, body in events],
        **more,
    )


def record(name, tick, body=None, values=None, span="chat", trace="one"):
    return LogRecord(
        event_name=name,
        observed_time_unix_nano=moment(tick),
        trace_id=trace.encode().ljust(16),
        span_id=span.encode().ljust(8),
        body=structured(body),
        attributes=pairs(values or {}),
    )


def logs(records, service="mailbox-assistant"):
    export = ExportLogsServiceRequest()
    group = export.resource_logs.add()
    group.resource.attributes.extend(pairs({"service.name": service}))
    group.scope_logs.add().log_records.extend(records)
    return export


def message(role, *parts):
    return {"role": role, "parts": [{"type": "text", "content": part} if type(part) is str else part for part in parts]}


def user(*parts):
    return message("user", *parts)


def assistant(*parts):
    return message("assistant", *parts)


def call(tool, id=None, **arguments):
    return {"type": "tool_call", "id": id, "name": tool, "arguments": arguments}


def answer(text, id=None, role="tool"):
    return message(role, {"type": "tool_call_response", "id": id, "response": text})


def chat(id, start, inputs, output, values=None, end=None, **more):
    content = {"gen_ai.input.messages": inputs, "gen_ai.output.messages": output and [output]}
    return span(id, start, end or start + 0.9, {OPERATION: "chat", **content, **(values or {})}, **more)


def tool(id, start, name, arguments=None, result=None, call_id=None, end=None, values=None, **more):
    return span(id, start, end or start + 0.9, {
        OPERATION: "execute_tool",
        "gen_ai.tool.name": name,
        "gen_ai.tool.call.id": call_id,
        "gen_ai.tool.call.arguments": arguments,
        "gen_ai.tool.call.result": result,
        **(values or {}),
    }, **more)  # fmt: skip


def agent(start, end, inputs=None, values=None, id="root", **more):
    return span(id, start, end, {OPERATION: "invoke_agent", "gen_ai.input.messages": inputs, **(values or {})}, **more)


def requests(items):
    spans = [item for item in items if isinstance(item, Span)]
    return [traffic.request(spans), logs([item for item in items if isinstance(item, LogRecord)])]


def events(*items, **settings):
    reader = Reader(AgentDrift(**settings))
    batches = [batch for request in requests(items) for batch in reader.read(request).values()]
    skipped = [Event(EventKind.OTHER, *ids, id=ids[1]) for batch in batches for ids in batch.other_spans]
    return [event for batch in batches for event in batch.events] + skipped


def timeline(*items, **settings):
    built = Timeline()
    built.add(events(*items, **settings))
    return built


def step_lines(*items, kinds=("request", "delegation", "reply", "call", "result"), **settings):
    """Each step as one line: its kind, its tool and its text."""
    steps = [step for step in timeline(*items, **settings).steps if step.kind in kinds]
    return [" ".join(filter(None, (step.kind, step.tool, "?" if step.text is None else step.text))) for step in steps]


def reasons(*items, **settings):
    return [gap.reason for gap in timeline(*items, **settings).gaps()]
