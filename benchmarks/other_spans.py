"""`serve` on spans that are no agent's, against a loop that only parses them and reads their attribute keys."""

import time

import grpc
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from benchmarks.rig import rig, show
from benchmarks.workloads import Traffic, session, web_spans
from tests.support.traffic import attributes, request

SPANS = 8192 * 6
REPEATS = 10
RESOURCE = {
    "telemetry.sdk.name": "opentelemetry",
    "telemetry.sdk.language": "go",
    "telemetry.sdk.version": "1.38.0",
    "deployment.environment.name": "production",
    "k8s.namespace.name": "shop",
}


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


def bodies(traffic):
    spans, made = web_spans(SPANS, traffic), []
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
            server.connect(grpc.Compression.Gzip if traffic.gzip else None)
            others = bodies(traffic)
            bare, cpu = 0.0, server.cpu()
            for number in range(REPEATS):  # In turns, so that a busy machine slows both alike.
                sent = with_agents(others, number) if traffic.agents else others
                server.deliver(sent)
                bare += bare_loop(sent)
            server.until_quiet()  # The sweep is included.
            cpu = server.cpu() - cpu
            show(name, f"{SPANS * REPEATS / cpu:,.0f} per CPU-second, {bare / cpu:.2f} of a bare parse")
