"""A huge request is stored in pieces, between which others have their turn."""

import random
import threading
import time

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from otlp_detector.errors import UnavailableError
from otlp_detector.otlp import split
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.otlp_json import dump
from otlp_detector.otlp.signals import JSON, TRACES
from otlp_detector.receiver.callers import Caller
from otlp_detector.service import ingest_queue
from tests.support.harness import eventually, scan
from tests.support.service import Counted
from tests.support.traffic import MAILBOX, harmless, leaking, request
from tests.support.verdicts import verdicts

HUGE = request([span for number in range(5) for span in leaking(f"talk {number}").spans])


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(split, "_SMALL_BYTES", 0)
    monkeypatch.setattr(split, "MAX_ITEMS", 9)


def flattened(export):
    groups = export.resource_spans
    return [(group.resource, own.scope, span) for group in groups for own in group.scope_spans for span in own.spans]


@pytest.mark.parametrize("seed", range(10))
def test_pieces_hold_every_span_once_with_its_resource_and_scope(seed, monkeypatch):
    monkeypatch.setattr(split, "MAX_ITEMS", 5)
    chance, whole = random.Random(seed), ExportTraceServiceRequest()
    for service in range(4):
        group = whole.resource_spans.add(resource=request([], f"service {service}").resource_spans[0].resource)
        for library in range(chance.randrange(4)):
            spans = [{"span_id": chance.randbytes(8)} for _ in range(chance.randrange(12))]
            group.scope_spans.add(scope={"name": f"library {library}"}, spans=spans)
    pieces = [flattened(piece.decode()) for piece in split.split_request(Body(TRACES, whole.SerializeToString()))]
    assert max(map(len, pieces)) <= 5
    assert [span for piece in pieces for span in piece] == flattened(whole)


@pytest.mark.parametrize("body", [Body(TRACES, HUGE.SerializeToString()), Body(TRACES, dump(HUGE), JSON)])
def test_it_is_stored_whole_though_its_first_piece_fills_the_backlog(bench, small_pieces, body):
    run = bench(goals=[MAILBOX], limits={"backlog_bytes": 1})
    queue = ingest_queue.IngestQueue(run.pipeline, Counted())
    assert queue.accept(body, Caller("default")) == []
    run.now = time.time_ns()
    assert verdicts(run.idle()) == verdicts(scan(HUGE, goals=[MAILBOX]))


def test_another_tenant_is_served_before_it_ends(bench, small_pieces, monkeypatch):
    run, served = bench(), []
    queue, read = ingest_queue.IngestQueue(run.pipeline, Counted()), run.pipeline.read
    small = Body(TRACES, request(harmless().spans).SerializeToString())
    other = threading.Thread(target=queue.accept, args=(small, Caller("other")))

    def reading(body, caller, now):
        if not served:
            other.start()
            eventually(lambda: queue._queue)
        served.append(caller.tenant)
        return read(body, caller, now)

    monkeypatch.setattr(run.pipeline, "read", reading)
    queue.accept(Body(TRACES, HUGE.SerializeToString()), Caller("busy"))
    other.join()
    assert served == ["busy", "other", "busy", "busy", "busy", "busy"]


def test_a_tenant_at_its_limit_is_refused_though_it_comes_late_in_a_request(bench, small_pieces):
    run, collector = bench(attributes={"tenant": ["team"]}, limits={"backlog_bytes": 1}), Caller(may_set_tenant=True)

    def of(tenant):
        export = request(harmless(tenant).spans + leaking(f"{tenant} too").spans)
        export.resource_spans[0].resource.attributes.add(key="team").value.string_value = tenant
        return export.SerializeToString()

    queue = ingest_queue.IngestQueue(run.pipeline, Counted())
    queue.accept(Body(TRACES, of("full")), collector)
    with pytest.raises(UnavailableError, match="backlog_bytes"):
        queue.accept(Body(TRACES, of("first") + of("full")), collector)
