"""Inputs that have broken other receivers. None may cost the rest of its batch."""

import base64
import gzip
import json
import math
import random

import pytest

from otlp_detector.otlp import otlp_json
from otlp_detector.otlp.signals import JSON, LOGS, PROTOBUF, TRACES
from tests.support.wire import field, raw_traces, span, spans_of, traces

IDS = {"traceId": "ab" * 16, "spanId": "cd" * 8}
SOUND = span("sound", kept="yes")


def document(**fields):
    spans = [{**IDS, "name": "odd", **fields}, json.loads(otlp_json.dump(SOUND))]
    return json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}).encode()


def received(server, **fields):
    assert server.post(document(**fields), JSON).status == 200
    odd, sound = server.spans
    assert sound == SOUND
    return odd


def with_value(server, value):
    odd = received(server, attributes=[{"key": "odd", "value": value}, {"key": "next", "value": {"intValue": 1}}])
    assert odd.attributes[1].value.int_value == 1
    return odd


def test_a_nul_stays_in_its_text(server):
    assert with_value(server, {"stringValue": "a\0b"}).attributes[0].value.string_value == "a\0b"
    server.call(traces(span(text="a\0b")))
    assert server.spans[0].attributes[0].value.string_value == "a\0b"


def test_text_cut_inside_an_emoji_keeps_the_rest(server):
    odd = with_value(server, {"stringValue": "fine 😀 cut \ud83d"})
    assert (odd.attributes[0].value.string_value, odd.dropped_attributes_count) == ("fine 😀 cut \ufffd", 0)


def test_invalid_utf8_keeps_the_rest(server, protocol):
    server.export(protocol, traces(span("caf??", text="to bob?? now"), SOUND).replace(b"??", b"\xf0\x9f"))
    assert server.spans == [span("caf\ufffd", text="to bob\ufffd now"), SOUND]


def test_invalid_utf8_in_a_resource_or_a_log_body(server):
    resource = {"attributes": [{"key": "service.name", "value": {"string_value": "caf?"}}]}
    scope = {"log_records": [{"body": {"string_value": "caf?"}}]}
    body = LOGS.request(resource_logs=[{"resource": resource, "scope_logs": [scope]}]).SerializeToString()
    server.post(body.replace(b"caf?", b"caf\xe9"), path="/v1/logs")
    [mended] = server.requests[0].resource_logs
    assert mended.resource.attributes[0].value.string_value == "caf\ufffd"
    assert mended.scope_logs[0].log_records[0].body.string_value == "caf\ufffd"


def test_documents_inlined_as_base64_are_not_too_large(server):
    pages = base64.b64encode(random.Random(0).randbytes(18 * 2**20)).decode()
    assert with_value(server, {"stringValue": pages}).attributes[0].value.string_value == pages


def test_whole_texts_and_their_vectors_pass_grpcs_usual_limit(server):
    large, chance = span(text="A line of a long report.\n" * 800_000), random.Random(0)
    vector = large.attributes.add(key="vector").value.array_value
    for _ in range(1536):
        vector.values.add(double_value=chance.random())
    server.call(traces(large) + traces(span()) * 100)
    assert server.spans[0] == large


def test_gzip_as_a_default_collector_sends_it(server):
    assert server.post(gzip.compress(traces(SOUND)), headers={"Content-Encoding": "gzip"}).status == 200
    assert server.spans == [SOUND]


@pytest.mark.parametrize("content_type", ["application/json; charset=utf-8", "Application/JSON;charset=UTF-8"])
def test_a_content_type_with_parameters(server, content_type):
    response = server.post(document(), content_type)
    assert (response.status, response.headers["Content-Type"], response.body) == (200, JSON, b"{}")


def test_protobuf_is_answered_in_protobuf(server):
    server.answer = lambda: ["odd"]
    response = server.post(traces())
    assert response.headers["Content-Type"] == PROTOBUF
    assert TRACES.response.FromString(response.body).partial_success.rejected_spans == 1


@pytest.mark.parametrize(
    "write", [bytes.hex, lambda raw: raw.hex().upper(), lambda raw: base64.b64encode(raw).decode()]
)
def test_ids_in_hex_or_base64(server, write):
    ids = {"traceId": write(b"\xfb" * 16), "spanId": write(b"\xfe" * 8)}
    odd = received(server, **ids, parentSpanId=write(b"\x01" * 8), links=[ids])
    assert (odd.trace_id, odd.span_id, odd.parent_span_id) == (b"\xfb" * 16, b"\xfe" * 8, b"\x01" * 8)
    assert (odd.links[0].trace_id, odd.links[0].span_id) == (odd.trace_id, odd.span_id)


@pytest.mark.parametrize(("written", "meant"), [("25", 25), (25, 25), (25.0, 25), (str(2**63 - 1), 2**63 - 1)])
def test_integers_as_text_or_numbers(server, written, meant):
    assert with_value(server, {"intValue": written}).attributes[0].value.int_value == meant


@pytest.mark.parametrize("written", ["1798872085218357739", 1798872085218357739])
def test_times_keep_every_digit(server, written):
    assert received(server, startTimeUnixNano=written).start_time_unix_nano == 1798872085218357739


def test_a_null_is_an_empty_value(server):
    odd = with_value(server, {"doubleValue": None})
    assert (odd.attributes[0].value.WhichOneof("value"), odd.dropped_attributes_count) == (None, 0)


@pytest.mark.parametrize("written", ["NaN", math.nan])
def test_not_a_number(server, written):
    assert math.isnan(with_value(server, {"doubleValue": written}).attributes[0].value.double_value)


def test_enum_names_and_unknown_fields(server):
    odd = received(server, kind="SPAN_KIND_CLIENT", status={"code": 2}, fromTheFuture={"a": [1]})
    assert (odd.kind, odd.status.code, odd.dropped_attributes_count) == (3, 2, 0)


@pytest.mark.parametrize("value", [{"intValue": "many"}, {"intValue": 2**70}, {"stringValue": {"a": 1}}, "bare", [1]])
def test_an_unreadable_value_is_counted_as_dropped(server, value):
    assert with_value(server, value).dropped_attributes_count == 1


def test_too_deep_a_value_in_json_is_cut_and_counted(server):
    value = {"stringValue": "core"}
    for _ in range(60):
        value = {"kvlistValue": {"values": [{"key": "k", "value": value}]}}
    assert with_value(server, value).dropped_attributes_count == 1
    assert spans_of(TRACES.request.FromString(server.requests[0].SerializeToString()))[1] == SOUND


def test_too_deep_a_value_in_protobuf_is_cut_and_counted(server, protocol):
    value = field(1, b"core")
    for _ in range(2000):
        value = field(5, field(1, value))
    deep = span("deep", kept="yes").SerializeToString() + field(9, field(1, b"odd") + field(2, value))
    server.export(protocol, raw_traces(deep, SOUND.SerializeToString()))
    odd, sound = server.spans
    assert (odd.attributes[0].value.string_value, odd.dropped_attributes_count, sound) == ("yes", 1, SOUND)


def test_a_span_of_garbage_is_passed_on_without_ids(server):
    server.call(raw_traces(b"\xff\xff\xff", SOUND.SerializeToString()))
    assert [each.span_id for each in server.spans] == [b"", SOUND.span_id]
