"""Sifting an encoded request must change nothing but the cost of reading it."""

import random

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.reader import Reader
from otlp_detector.errors import InputError
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.signals import TRACES
from tests.support.traffic import attributes, request
from tests.support.wire import field, raw_traces, spans_of

TRACE, ID, PARENT = b"t" * 16, b"s" * 8, b"p" * 8
TOOL = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "read"}
WEB = {"url.path": "/", "server.port": 443}
VALUES = [WEB] * 8 + [{}, TOOL, {"user.id": "kim"}, {"user.id": ""}, {"org": "own"}, {"note": "gen_ai.tool.name"}]
RESOURCES = [{}, {"service.name": "shop"}, {"org": "acme"}, {"org": "initech", "session.id": "one"}]


def span(values=WEB, **fields):
    return Span(**{"trace_id": TRACE, "span_id": ID, "attributes": attributes(values), **fields})


def some_id(dice, size, odd):
    # These bytes mean something on the wire or to a regular expression.
    usual = bytes(dice.choices(b"\x00\x08\x0a\x10\x12\x1c\x22\x26\xff", k=size))
    return dice.choice([b"", bytes(size), usual[1:], usual * 2]) if dice.random() < odd else usual


def some_request(dice):
    export, odd, values = TRACES.request(), dice.choice([0, 0, 0.05]), dice.choice([VALUES, [WEB]])
    for _ in range(dice.randrange(4)):
        group = export.resource_spans.add(resource={"attributes": attributes(dice.choice(RESOURCES))})
        for _ in range(dice.randrange(3)):
            scope = group.scope_spans.add(scope={"name": dice.choice(["", "strands"])})
            for _ in range(dice.randrange(6)):
                ids = {"trace_id": some_id(dice, 16, odd), "span_id": some_id(dice, 8, odd)}
                parent = dice.choice([b"", bytes(8), some_id(dice, 8, odd)])
                scope.spans.append(span(dice.choice(values), **ids, parent_span_id=parent))
    return export.SerializeToString()


def outcome(reader, data, other_spans):
    try:
        readings = reader.read(Body(TRACES, data).decode())
    except InputError:
        return "malformed"
    ids = [(tenant, ids) for tenant, own in other_spans.items() for ids in own]
    ids += [(tenant, ids) for tenant, reading in readings.items() for ids in reading.other_spans]
    return sorted(ids), {
        name: (own.events, own.rejected) for name, own in readings.items() if own.events or own.rejected
    }


@pytest.mark.parametrize("tenant", [[], ["org"]])
@pytest.mark.parametrize("damaged", [False, True])
def test_any_request_reads_the_same_sifted_as_whole(tenant, damaged):
    reader, dice, sifted = Reader(AgentDrift(attributes={"tenant": tenant})), random.Random(0), 0
    for _ in range(500):
        data = bytearray(some_request(dice))
        if damaged and data:
            data[dice.randrange(len(data))] = dice.randrange(256)
        other_spans, rest = reader.prefilter(bytes(data))
        assert outcome(reader, rest, other_spans) == outcome(reader, bytes(data), {})
        sifted += any(other_spans.values())
    assert sifted > 50


def test_only_spans_that_may_tell_are_left_to_decode():
    export = request([span(parent_span_id=PARENT), span(TOOL), span(parent_span_id=bytes(8))])
    export.MergeFrom(request([span()], service="shop"))
    other_spans, rest = Reader(AgentDrift()).prefilter(export.SerializeToString())
    assert other_spans == {"": [(TRACE, ID, PARENT), (TRACE, ID, b""), (TRACE, ID, b"")]}
    assert TRACES.request.FromString(rest) == request([span(TOOL)])


def test_fields_in_another_order_or_of_a_later_version_are_sifted():
    data = raw_traces(field(4, PARENT) + field(15, b"new") + field(2, ID) + field(3, b"ot=th:0") + field(1, TRACE))
    assert Reader(AgentDrift()).prefilter(data) == ({"": [(TRACE, ID, PARENT)]}, b"")


def test_an_attribute_with_a_field_of_a_later_version_still_tells():
    pair = attributes(TOOL)[1].SerializeToString() + field(15, b"new")
    _, rest = Reader(AgentDrift()).prefilter(raw_traces(span().SerializeToString() + field(9, pair)))
    assert len(spans_of(TRACES.request.FromString(rest))) == 1


def test_an_attribute_that_a_new_goal_matches_on_tells_from_then_on():
    reader, data = Reader(AgentDrift()), request([span({"team": "hr"})]).SerializeToString()
    assert reader.prefilter(data)[1] == b""
    reader.keep_labels(["team"])
    assert reader.prefilter(data) == ({}, data)


def test_requests_are_sifted_only_while_many_spans_are_no_agents(monkeypatch):
    reader, sifted, sift = Reader(AgentDrift()), [], Reader.prefilter
    monkeypatch.setattr(Reader, "prefilter", lambda self, data: sifted.append(data) or sift(self, data))
    web, tools = (Body(TRACES, request([span(values)] * 2000).SerializeToString()) for values in (WEB, TOOL))
    batches = [reader.read(body) for body in (tools, web, web, tools, tools)]
    assert sifted == [web.data, tools.data]
    assert batches[1] == batches[2] and batches[3] == batches[4]


def test_an_attribute_with_no_name_can_be_configured():
    data = request([span({"": "kim"})]).SerializeToString()
    assert Reader(AgentDrift(attributes={"user": [""]})).prefilter(data) == ({}, data)
