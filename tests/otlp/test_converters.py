"""Each format that holds spans must give back the spans that were written into it."""

import base64
import io
import json
import random
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from google.protobuf.json_format import MessageToDict
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from opentelemetry.trace import StatusCode

from otlp_detector.dialects.any_value import mapping
from otlp_detector.errors import InputError
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.otlp_json import dump
from tests.support.traffic import request

TRACE, PARENT, SPAN = "000000000000000000a1b2c3d4e5f607", "00000000000000a1", "b2b2b2b2b2b2b2b2"
SECONDS = 1_800_000_000
START, END = SECONDS * 10**9 + 5000, (SECONDS + 2) * 10**9 + 5000
VALUES = {"gen_ai.tool.name": "Zoë's tool"}
EXPECTED = ("shop", "library", "run", TRACE, SPAN, PARENT, START, END, "Zoë's tool", True, [("note", {"text": "a}|b"})])
OTLP = request([], "shop")
OTLP.resource_spans[0].scope_spans[0].scope.name = "library"
OTLP.resource_spans[0].scope_spans[0].spans.add(
    trace_id=bytes.fromhex(TRACE),
    span_id=bytes.fromhex(SPAN),
    parent_span_id=bytes.fromhex(PARENT),
    name="run",
    start_time_unix_nano=START,
    end_time_unix_nano=END,
    attributes=[{"key": "gen_ai.tool.name", "value": {"string_value": "Zoë's tool"}}],
    status={"code": 2},
    events=[{"name": "note", "attributes": [{"key": "text", "value": {"string_value": "a}|b"}}]}],
)


def otlp(*replacements):
    text = dump(OTLP).decode()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return json.loads(text)


def tags(values):
    return [{"key": key, "type": "string", "value": value} for key, value in values.items()]


JAEGER_SPAN = {
    "traceID": TRACE[16:],
    "spanID": SPAN,
    "operationName": "run",
    "references": [
        {"refType": "FOLLOWS_FROM", "traceID": "1", "spanID": "2"},
        {"refType": "CHILD_OF", "traceID": TRACE[16:], "spanID": "a1"},
    ],
    "startTime": START // 1000,
    "duration": 2_000_000,
    "tags": tags(VALUES | {"otel.scope.name": "library", "error": True}),
    "logs": [{"timestamp": START // 1000, "fields": tags({"event": "note", "text": "a}|b"})}],
    "processID": "p1",
}
JAEGER = {"traceID": TRACE[16:], "spans": [JAEGER_SPAN], "processes": {"p1": {"serviceName": "shop", "tags": None}}}


def zipkin(annotation='note|{"text":"a}|b"}|0'):
    return {
        "traceId": TRACE[16:],
        "id": SPAN,
        "parentId": PARENT,
        "name": "run",
        "timestamp": START // 1000,
        "duration": 2_000_000,
        "localEndpoint": {"serviceName": "shop"},
        "tags": VALUES | {"otel.library.name": "library", "error": ""},
        "annotations": [{"timestamp": START // 1000, "value": annotation}],
    }


JAVASCRIPT = {
    "name": "run",
    "startTime": [SECONDS, 5000],
    "endTime": [SECONDS + 2, 5000],
    "attributes": VALUES,
    "status": {"code": 2},
    "events": [{"name": "note", "time": [SECONDS, 0], "attributes": {"text": "a}|b"}}],
    "instrumentationScope": {"name": "library"},
}
OLD_NAMES = ('"scopeSpans"', '"instrumentationLibrarySpans"'), ('"scope"', '"instrumentationLibrary"')
FORMS = {
    "OTLP in an array": [otlp()],
    "OTLP with another key first": {"exported": "today", **otlp()},
    "OTLP with protobuf's names": MessageToDict(OTLP, preserving_proto_field_name=True),
    "OTLP before 1.0": otlp(*OLD_NAMES),
    "Grafana": otlp(*OLD_NAMES, ("resourceSpans", "batches"), (TRACE, TRACE.lstrip("0"))),
    "Tempo API": otlp(("resourceSpans", "batches"), (SPAN, base64.b64encode(bytes.fromhex(SPAN)).decode())),
    "Tempo API v2": {"trace": otlp(), "metrics": {}},
    "Jaeger API v3": {"result": otlp()},
    "Jaeger UI": {"data": [JAEGER], "total": 0, "errors": None},
    "Jaeger trace": JAEGER,
    "Jaeger span": JAEGER_SPAN | {"process": {"serviceName": "shop"}},
    "Zipkin trace": [zipkin()],
    "Zipkin search": [[zipkin('"note": {"text":"a}|b"}')]],
    "Zipkin from Python": [zipkin('{"note": {"text": "a}|b"}}')],
    "Copilot": JAVASCRIPT
    | {"type": "span", "traceId": TRACE, "spanId": SPAN, "parentSpanId": PARENT}
    | {"resource": {"attributes": {"service.name": "shop"}}},
    "Gemini CLI": JAVASCRIPT
    | {"_spanContext": {"traceId": TRACE, "spanId": SPAN}, "parentSpanContext": {"spanId": PARENT}}
    | {"resource": {"_rawAttributes": [["service.name", "shop"]]}},
}
OBSERVATION = {
    "id": "8d1b0f3e-aaaa-4bbb-8ccc-0123456789ab",
    "traceId": "my trace",
    "type": "GENERATION",
    "name": "ask",
    "startTime": "2027-01-15T08:00:00.000Z",
    "endTime": None,
    "parentObservationId": PARENT,
    "input": [{"role": "user", "content": "Hello"}],
    "output": json.dumps(json.dumps({"role": "assistant", "content": "Hi"})),
    "metadata": json.dumps({"resourceAttributes": {"service.name": "shop"}}),
}
LANGFUSE_TRACE = {"id": "my trace", "sessionId": "talk"}
LANGFUSE = {
    "download": {
        "trace": LANGFUSE_TRACE | {"observations": [OBSERVATION | {"input": None}]},
        "observations": [OBSERVATION],
    },
    "trace from the API": LANGFUSE_TRACE | {"observations": [OBSERVATION]},
    "observations from the API": {"data": [OBSERVATION | {"sessionId": "talk"}], "meta": {}},
    "blob storage": {
        {"traceId": "trace_id", "startTime": "start_time", "parentObservationId": "parent_observation_id"}.get(k, k): v
        for k, v in (OBSERVATION | {"session_id": "talk", "startTime": "2027-01-15 08:00:00.000000"}).items()
    },
}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "download.json").write_text(text, encoding="utf-8")
        return list(read_requests(tmp_path / "download.json"))

    return read


def spans_in(requests):
    return [
        (mapping(group.resource.attributes)["service.name"], scope.scope.name, span)
        for export in requests
        for group in export.resource_spans
        for scope in group.scope_spans
        for span in scope.spans
    ]


def facts(service, scope, span):
    ids = (span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex())
    times = (span.start_time_unix_nano, span.end_time_unix_nano)
    tool, events = mapping(span.attributes)["gen_ai.tool.name"], [(e.name, mapping(e.attributes)) for e in span.events]
    return (service, scope, span.name, *ids, *times, tool, span.status.code == 2, events)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("form", FORMS)
def test_a_download_gives_its_span(read, form, indent):
    assert [facts(*found) for found in spans_in(read(json.dumps(FORMS[form], indent=indent)))] == [EXPECTED]


@pytest.mark.parametrize("form", LANGFUSE)
def test_a_langfuse_observation_is_the_span_that_its_sdk_sends(read, form):
    ((service, scope, span),) = spans_in(read(json.dumps(LANGFUSE[form])))
    values = mapping(span.attributes)
    assert (service, scope, span.name, span.parent_span_id.hex()) == ("shop", "langfuse-sdk", "ask", PARENT)
    assert (len(span.trace_id), len(span.span_id)) == (16, 8)
    assert (
        span.start_time_unix_nano == span.end_time_unix_nano == datetime(2027, 1, 15, 8, tzinfo=UTC).timestamp() * 1e9
    )
    assert (values["session.id"], values["langfuse.observation.type"]) == ("talk", "generation")
    assert json.loads(values["langfuse.observation.input"]) == OBSERVATION["input"]
    assert json.loads(values["langfuse.observation.output"])["content"] == "Hi"


def test_a_langfuse_list_of_traces_says_what_to_export_instead(read):
    with pytest.raises(InputError, match="only the ids of its observations"):
        read(json.dumps({"data": [LANGFUSE_TRACE | {"observations": ["1"]}]}))


def test_the_real_console_exporter_among_the_program_s_own_output(read, caplog):
    out = io.StringIO()
    provider = TracerProvider(resource=Resource({"service.name": "shop"}))
    provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=out)))
    tracer = provider.get_tracer("library")
    print("[INFO] starting {", "{'a': 1}", '{"level": "info"}', sep="\n", file=out)
    with tracer.start_as_current_span("outer", attributes=VALUES):
        span = tracer.start_span("run", attributes=VALUES, start_time=START)
        span.add_event("note", {"text": "a}|b"})
        span.set_status(StatusCode.ERROR)
        span.end(END)
        print("Done.", file=out)
    inner, outer = (facts(*found) for found in spans_in(read(out.getvalue())))
    assert inner[:1] + inner[2:3] + inner[6:] == EXPECTED[:1] + EXPECTED[2:3] + EXPECTED[6:]
    assert (inner[3], inner[5]) == (outer[3], outer[4])
    assert "download.json:1: this line is text" in caplog.text


@pytest.mark.parametrize(
    "record",
    [
        {"body": "x", "severity_number": 9, "observed_timestamp": "2027-01-15T08:00:00Z", "trace_id": f"0x{TRACE}"},
        {"_body": "x", "_hrTime": [SECONDS, 0], "_spanContext": {"traceId": TRACE}},
    ],
    ids=["Python", "JavaScript"],
)
def test_log_records_that_an_sdk_wrote(read, record):
    (export,) = read(json.dumps(record | {"attributes": VALUES, "resource": {"attributes": {"service.name": "shop"}}}))
    (found,) = export.resource_logs[0].scope_logs[0].log_records
    assert (found.body.string_value, found.trace_id.hex(), found.time_unix_nano) == ("x", TRACE, SECONDS * 10**9)
    assert mapping(found.attributes) == VALUES


def test_half_a_character_costs_only_itself(read):
    ((*_, span),) = spans_in(read(json.dumps([zipkin() | {"name": "cut \ud83d, whole 😀"}])))
    assert span.name == "cut \ufffd, whole 😀"


def test_attributes_that_a_back_end_says_were_dropped_stay_dropped(read):
    ((*_, span),) = spans_in(read(json.dumps([zipkin() | {"tags": {"otel.dropped_attributes_count": "3"}}])))
    assert span.dropped_attributes_count == 3


def test_values_of_the_wrong_type_give_spans_or_one_line(read):
    chance, odd, results = random.Random(0), [None, True, -1, 2**70, 1e400, "", "é", [], [None], {}, {"a": 1}], set()

    def retyped(value):
        if chance.random() < 0.04:
            return chance.choice(odd)
        if isinstance(value, dict):
            return {key: retyped(each) for key, each in value.items()}
        return [retyped(each) for each in value] if isinstance(value, list) else value

    for form, document in [*FORMS.items(), *LANGFUSE.items()] * 25:
        with suppress(InputError):
            results |= {form} if read(json.dumps(retyped(document))) else set()
    assert results == FORMS.keys() | LANGFUSE.keys()
