"""Spans that say nothing of an agent: skipped cheaply, and still part of an agent's trace."""

import random
from concurrent.futures import ThreadPoolExecutor

import grpc
import msgspec
import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span
from sqlalchemy import func, select

from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.signals import TRACES
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage import tables
from otlp_detector.storage.database import insert
from tests.support.harness import eventually, serving
from tests.support.traffic import attributes, harmless, request

AGENT = harmless().spans
WEB = attributes({"url.path": "/"})
QUERIES = [
    Span(trace_id=AGENT[0].trace_id, span_id=bytes([number] * 8), parent_span_id=AGENT[0].span_id, attributes=WEB)
    for number in (1, 2, 3)
]
WHOLE = [len(AGENT) + len(QUERIES)]


def other_spans(count, seed=0):
    dice = random.Random(seed)
    return [Span(trace_id=dice.randbytes(16), span_id=dice.randbytes(8), attributes=WEB) for _ in range(count)]


def send(run, spans, caller=Caller(), **resource):  # noqa: B008
    body = Body(TRACES, request(spans, resource=resource).SerializeToString())
    run.pipeline.route(run.pipeline.read(body, caller, run.now), run.now)


def counts(records):
    return [summary["aidefend.event_count"] for summary in records.summaries]


def swept(run):
    run.idle()
    with run.ledger.transaction() as connection:
        assert connection.scalar(select(func.count()).select_from(tables.held_spans)) == 0
    return counts(run.idle())


@pytest.mark.parametrize("batches", [[QUERIES, AGENT], [AGENT, QUERIES], [QUERIES + AGENT], [QUERIES, AGENT, QUERIES]])
def test_they_join_an_agents_trace_once_in_any_order_and_on_any_replica(bench, batches):
    run = bench()
    for batch in batches:
        send(run, other_spans(20) + batch)
        run.restart()
    assert swept(run) == WHOLE


def test_a_backlog_of_them_is_swept_whole(bench):
    run = bench()
    send(run, AGENT)
    for number, query in enumerate(QUERIES):
        send(run, [*other_spans(20_000, number), query])
    assert swept(run) == WHOLE


def test_they_join_only_their_own_tenants_trace(bench):
    run, gateway = bench(attributes={"tenant": ["org"]}), Caller(may_set_tenant=True)
    send(run, QUERIES[:1], gateway, org="acme")
    send(run, QUERIES[1:], gateway, org="initech")
    send(run, AGENT, gateway, org="acme")
    assert swept(run) == [len(AGENT) + 1]


def test_a_row_of_the_first_release_is_read(bench):
    run, ids = bench(), [(span.trace_id, span.span_id, span.parent_span_id) for span in QUERIES + other_spans(2)]
    with run.ledger.transaction() as connection:
        insert(connection, tables.held_spans, [("default", run.now, msgspec.msgpack.encode(ids))])
    send(run, AGENT)
    assert swept(run) == WHOLE


def test_senders_who_share_a_commit_each_get_their_own_answer_and_survive_a_kill(tmp_path):
    with serving(tmp_path, sessions={"idle_timeout": "1h"}) as server:
        export = server.channel.unary_unary(f"/{TRACES.service}/Export")

        def rejected(number):
            spans = [*other_spans(50, number), QUERIES[number % 3], *[Span(span_id=b"no trace")] * (number % 4)]
            body = request(spans).SerializeToString()
            try:
                response = export(body[:-1] if number % 5 == 0 else body, timeout=30)
            except grpc.RpcError as error:
                return error.code().name
            return TRACES.response.FromString(response).partial_success.rejected_spans

        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(rejected, range(40)))
        assert answers == [number % 4 if number % 5 else "INVALID_ARGUMENT" for number in range(40)]
        server.send(AGENT)
        server.kill()
        server.config.write_text(server.config.read_text().replace('"1h"', '"500ms"'))
        server.start()
        eventually(lambda: counts(server.sink.records) == WHOLE)
