"""Fifteen minutes at twice the service's capacity, through a real Collector with a persistent queue."""

import json
import time

import grpc

from benchmarks.rig import EXPORT, rig, show
from benchmarks.workloads import batches, sessions
from tests.support.harness import free_port
from tests.support.programs import Programs

SECONDS = 900


def soak():
    pool = [sessions(50, f"pool{n}/") for n in range(40)]
    with rig(idle="5s") as server, Programs(server.folder) as programs:
        endpoint, config = f"127.0.0.1:{free_port()}", server.folder / "collector.yaml"
        queue = {"storage": "file_storage", "queue_size": 10**6}
        exporter = {"endpoint": server.endpoint, "tls": {"insecure": True}, "timeout": "30s", "sending_queue": queue}
        config.write_text(json.dumps({
            "extensions": {"file_storage": {"directory": str(server.folder)}},
            "receivers": {"otlp": {"protocols": {"grpc": {"endpoint": endpoint}}}},
            "exporters": {"otlp_grpc": {**exporter, "retry_on_failure": {"max_elapsed_time": 0, "max_interval": "5s"}}},
            "service": {
                "extensions": ["file_storage"],
                "pipelines": {"traces": {"receivers": ["otlp"], "exporters": ["otlp_grpc"]}},
            },
        }))  # fmt: skip
        programs.collector(config)
        export, requests = grpc.insecure_channel(endpoint).unary_unary(EXPORT), [batches(spans)[0] for spans in pool]
        began, sent, rounds, memory = time.monotonic(), 0, 0, {}
        while (elapsed := time.monotonic() - began) < SECONDS:
            memory[int(elapsed // 60)] = server.memory_mib()
            if sent > 2 * server.sink.events + 50_000:  # Always twice what has been summed up, and a head start.
                time.sleep(0.05)
                continue
            export(fresh(requests[rounds % len(pool)], rounds).SerializeToString(), timeout=60)
            sent, rounds = sent + len(pool[rounds % len(pool)]), rounds + 1
        show("soak, offered", f"{sent / SECONDS:,.0f} spans a second; {server.sink.events / SECONDS:,.0f} summed up")
        show("soak, MiB at the end of each minute", " ".join(f"{mib:.0f}" for mib in memory.values()))
        server.until_counted(sent)
        show("soak, drained", f"all {sent:,} spans counted once; {server.memory_mib():.0f} MiB")


def fresh(export, number):
    """The same sessions under other trace ids and another service, which makes them other sessions."""
    copy = type(export).FromString(export.SerializeToString())
    group = copy.resource_spans[0]
    group.resource.attributes[0].value.string_value = f"service-{number}"
    for span in group.scope_spans[0].spans:
        span.trace_id = number.to_bytes(8) + span.trace_id[8:]
    return copy
