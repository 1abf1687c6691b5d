"""`serve` on spans that are no agent's, against a loop that only parses them and reads their attribute keys."""

import random
import time
from dataclasses import dataclass

import grpc
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from benchmarks.rig import EXPORT, rig, show
from benchmarks.workloads import session
from tests.support.traffic import START, attributes, request

SPANS = 8192 * 6
REPEATS = 10
RESOURCE = {
    "telemetry.sdk.name": "opentelemetry",
    "telemetry.sdk.language": "go",
    "telemetry.sdk.version": "1.38.0",
    "deployment.environment.name": "production",
    "k8s.namespace.name": "shop",
}


@dataclass(frozen=True)
class Traffic:
    attributes: int = 10
    spans_a_trace: int = 5
    spans_a_scope: int = 512
    spans_a_request: int = 512
    events: int = 0
    gzip: bool = False
    user_ids: bool = False
    agents: bool = False


CASES = {
    "10 attributes, 5 spans a trace, 512 a request": Traffic(),
    "the same, gzip": Traffic(gzip=True),
    "8,192 spans a request": Traffic(spans_a_request=8192),
    "8,192 spans a request, gzip": Traffic(spans_a_request=8192, gzip=True),
    "3 attributes, 1 span a trace": Traffic(attributes=3, spans_a_trace=1),
    "10 attributes, 1 span a trace": Traffic(spans_a_trace=1),
    "20 attributes, 20 spans a trace": Traffic(attributes=20, spans_a_trace=20),
    "4 spans a scope, 8 a resource": Traffic(spans_a_scope=4),
    "2 events a span": Traffic(events=2),
    "a user's id on each root span": Traffic(user_ids=True),
    "1% agents' spans, which are judged too": Traffic(agents=True),
}


def shop_attributes(dice):
    order = dice.randrange(10**6)
    return {
        "http.request.method": dice.choice(("GET", "GET", "POST")),
        "url.path": f"/api/orders/{order}",
        "http.response.status_code": dice.choice((200, 200, 200, 404)),
        "http.route": "/api/orders/{id}",
        "url.scheme": "https",
        "server.address": "shop.example",
        "server.port": 443,
        "client.address": f"10.0.{dice.randrange(256)}.{dice.randrange(256)}",
        "user_agent.original": "Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0",
        "thread.id": dice.randrange(64),
        "network.protocol.version": "1.1",
        "network.peer.port": dice.randrange(2**16),
        "http.response.body.size": dice.randrange(10**5),
        "db.system.name": "postgresql",
        "db.namespace": "orders",
        "db.query.text": "SELECT id, total, state FROM orders WHERE id = $1",
        "code.function.name": "shop.orders.show",
        "shop.order.id": order,
        "shop.cache.hit": dice.random() < 0.5,
        "shop.total": dice.random() * 100,
    }


def shop_spans(count, traffic=Traffic()):
    dice, spans = random.Random(0), []
    for number in range(count):
        values, start = dict(list(shop_attributes(dice).items())[: traffic.attributes]), START + number * 54_321
        if number % traffic.spans_a_trace:
            trace, parent = spans[-1].trace_id, spans[-1].span_id
        else:
            trace, parent = dice.randbytes(16), b""
            values |= {"user.id": f"u{dice.randrange(10**6)}"} if traffic.user_ids else {}
        span = Span(trace_id=trace, span_id=dice.randbytes(8), parent_span_id=parent, name="GET /api/orders/{id}")
        span.start_time_unix_nano, span.end_time_unix_nano = start, start + dice.randrange(10**8)
        span.attributes.extend(attributes(values))
        for _ in range(traffic.events):
            span.events.add(name="retry", time_unix_nano=start, attributes=attributes({"attempt": 1, "why": "busy"}))
        spans.append(span)
    return spans


def bodies(traffic):
    spans, made = shop_spans(SPANS, traffic), []
    for at in range(0, SPANS, traffic.spans_a_request):
        export, own = ExportTraceServiceRequest(), spans[at : at + traffic.spans_a_request]
        for number, first in enumerate(range(0, len(own), traffic.spans_a_scope)):
            if number % 2 == 0:
                named = {"service.name": f"service-{number % 20}", "k8s.pod.name": f"pod-{at + number}"}
                resource = export.resource_spans.add(resource={"attributes": attributes(RESOURCE | named)})
            resource.scope_spans.add(
                scope={"name": f"lib{number % 2}"}, spans=own[first : first + traffic.spans_a_scope]
            )
        made.append(export.SerializeToString())
    return made


def with_agents(sent, salt):
    """Whole sessions, in a resource of their own at the end of each request."""
    spans = [span for number in range(SPANS // 500) for span in session(f"{salt}/{number}", content=False)]
    share = SPANS // len(sent) // 100
    return [body + request(spans[n * share :][:share]).SerializeToString() for n, body in enumerate(sent)]


def bare_loop(sent):
    began = time.process_time()
    for body in sent:
        for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
            for scope in resource.scope_spans:
                for span in scope.spans:
                    for pair in span.attributes:
                        _ = pair.key
    return time.process_time() - began


def other_spans():
    with rig() as server:
        for name, traffic in CASES.items():
            compression = grpc.Compression.Gzip if traffic.gzip else None
            server._export = grpc.insecure_channel(server.endpoint, compression=compression).unary_unary(EXPORT)
            others = bodies(traffic)
            bare, cpu = 0.0, server.cpu()
            for number in range(REPEATS):  # In turns, so that a busy machine slows both alike.
                sent = with_agents(others, number) if traffic.agents else others
                server.deliver(sent)
                bare += bare_loop(sent)
            server.until_quiet()  # The sweep is included.
            cpu = server.cpu() - cpu
            show(name, f"{SPANS * REPEATS / cpu:,.0f} per CPU-second, {bare / cpu:.2f} of a bare parse")
