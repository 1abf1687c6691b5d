"""What large and hostile requests cost a receiver, and how fast OTLP/JSON is read. Linux only.

    python -m benchmarks transport

Each case has a fresh receiver on loopback that decodes requests and stores nothing, in a process whose memory
is capped. Unlike `serve`, it decodes concurrent requests at once.
"""

import gzip
import json
import logging
import multiprocessing
import resource
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
from google.protobuf import json_format

from otlp_detector.otlp import otlp_json
from otlp_detector.otlp.signals import JSON, TRACES
from tests.support.wire import Served, field, raw_traces, served, span, traces

MIB = 2**20
TIGHT_CAP, WIDE_CAP = 768 * MIB, 3072 * MIB


def peak_mib():
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


def receive(pipe, cap):
    logging.disable()
    resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
    with served() as server:
        server.answer = lambda: server.requests.clear() or []
        memory, cpu = peak_mib(), time.process_time()
        pipe.send(server.endpoints)
        pipe.recv()
        pipe.send((time.process_time() - cpu, peak_mib() - memory))


def measure(name, send, cap=TIGHT_CAP):
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=receive, args=(theirs, cap), daemon=True)
    process.start()
    theirs.close()
    client = Served()
    client.endpoints = ours.recv()
    answer = send(client)
    ours.send(None)
    cpu, memory = ours.recv()
    process.join()
    print(f"| {name} | {answer} | {cpu:.2f} s | {memory} MiB |")


def call(client, body, **options):
    try:
        client.call(body, **options)
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


def at_once(client, body, count):
    with ThreadPoolExecutor(count) as pool:
        return dict(Counter(pool.map(lambda _: call(client, body), range(count))))


def nested(levels):
    value = field(1, b"core")
    for _ in range(levels):
        value = field(5, field(1, value))
    return raw_traces(span().SerializeToString() + field(9, field(2, value)))


def empty_spans(count):
    return field(1, field(2, b"\x12\x00" * count))


def json_speed():
    attributes = {f"gen_ai.attribute.{n}": "a short value" for n in range(15)}
    messages = json.dumps([{"role": "user", "parts": [{"type": "text", "content": "Some words. " * 20}]}] * 10)
    request = TRACES.request.FromString(traces(*[span(messages=messages, **attributes)] * 500))
    line = otlp_json.dump(request)
    for name, parse in [
        ("otlp_json", otlp_json.parse_all),
        ("json_format", lambda x: json_format.Parse(x, type(request)())),
    ]:
        parse(line)
        start = time.process_time()
        for _ in range(10):
            parse(line)
        print(f"{name}: {10 * len(line) / 1e6 / (time.process_time() - start):.0f} MB per CPU-second")


def main():
    bomb, large = gzip.compress(bytes(16 * MIB)) * 256, traces(span(text="a" * 60 * MIB))
    measure("4 GiB gzip bomb, HTTP", lambda client: client.post(bomb, headers={"Content-Encoding": "gzip"}).status)
    measure("512 MiB gzip bomb, gRPC", lambda client: call(client, bytes(512 * MIB), compression=grpc.Compression.Gzip))
    measure("JSON 5 million arrays deep", lambda client: client.post(b"[" * 5_000_000, JSON).status)
    measure("Protobuf value 20,000 arrays deep", lambda client: call(client, nested(20_000)))
    measure("30 million empty spans", lambda client: call(client, empty_spans(30_000_000)))
    measure("8 million empty spans", lambda client: call(client, empty_spans(8_000_000)), WIDE_CAP)
    measure("One 60 MiB span", lambda client: call(client, large))
    measure("20 of those at once", lambda client: at_once(client, large, 20), WIDE_CAP)
    json_speed()


if __name__ == "__main__":
    main()
