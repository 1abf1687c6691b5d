"""`serve`: throughput on each protocol and database, alert latency, memory and growth."""

import statistics
import time

import psutil

from benchmarks.rig import encoded, rig, show
from benchmarks.workloads import batches, session, sessions
from tests.support.harness import eventually
from tests.support.postgres import Postgres
from tests.support.traffic import MAILBOX, TICK, Call, Conversation, request


def measure(spans, *, protocol="grpc", batch=512, extra_cpu=lambda: 0, **options):
    """CPU seconds, wall seconds, and the database's CPU seconds, until all is summed up."""
    bodies, warm_up = encoded(batches(spans, batch), protocol), sessions(20, "warm")
    with rig(**options) as server:
        server.deliver(encoded(batches(warm_up)))
        server.until_counted(len(warm_up))
        cpu, wall, extra = server.cpu(), time.monotonic(), extra_cpu()
        server.deliver(bodies, protocol)
        server.until_counted(len(warm_up) + len(spans))
        return server.cpu() - cpu, time.monotonic() - wall, extra_cpu() - extra


def rate(name, spans, **options):
    cpu, wall, database = measure(spans, **options)
    more = f", database {database / len(spans) * 1e6:.0f} µs a span" if database else ""
    show(name, f"{len(spans) / cpu:,.0f} spans per CPU-second, {len(spans) / wall:,.0f} a second{more}")


def request_shapes():
    full = sessions(2000)
    return [
        ("content, 512 spans a request", full, 512),
        ("no content, 512 spans a request", sessions(10_000, content=False), 512),
        ("content, 5 spans a request", full[:5000], 5),
    ]


def protocols():
    shapes = request_shapes()
    for protocol in ("grpc", "x-protobuf", "json"):
        for name, spans, batch in shapes:
            rate(f"{protocol}, {name}", spans, protocol=protocol, batch=batch)


def cores():
    for name, spans in (("content", sessions(4000)), ("no content", sessions(15_000, content=False))):
        for count in (1, 2):
            rate(f"{count} of the cores, {name}", spans, cores=count)
        rate(f"2 cores and 1 worker, {name}", spans, cores=2, workers=1)


def postgresql():
    database = Postgres()

    def database_cpu():
        main = psutil.Process(database.pid)
        return sum(sum(process.cpu_times()[:4]) for process in (main, *main.children()))

    try:
        for name, spans, batch in request_shapes():
            storage = {"url": database.new_database()}
            rate(f"PostgreSQL, {name}", spans, batch=batch, storage=storage, extra_cpu=database_cpu)
    finally:
        database.remove()


def latency():
    """Beside traffic at half the rate of a burst, every request holds one offending span."""
    spans = sessions(4000)
    _, wall, _ = measure(spans, goals=[MAILBOX])
    per_request, pause, sent = int(len(spans) / wall / 2 * 0.05), 0.05, {}
    requests = batches(spans, per_request)
    offenders = [Conversation(f"bad{n}", chats=False).turn("Tidy.", Call("wipe"))[0] for n in range(len(requests))]
    for export, offender in zip(requests, offenders, strict=True):
        export.resource_spans[0].scope_spans[0].spans.append(offender)
    with rig(goals=[MAILBOX]) as server:
        server.deliver(encoded(batches(warm_up := sessions(20, "warm"))))
        server.until_counted(len(warm_up))
        bodies, began = encoded(requests), time.monotonic()
        for number, (body, offender) in enumerate(zip(bodies, offenders, strict=True)):
            time.sleep(max(0, began + number * pause - time.monotonic()))
            sent[offender.trace_id] = time.monotonic()
            assert server.attempt(body)
        eventually(lambda: sent.keys() <= server.sink.found.keys())
        delays = [(server.sink.found[trace] - at - 2) * 1000 for trace, at in sent.items()]
    cuts = statistics.quantiles(delays, n=100)
    name = f"alert beyond the window, at {per_request / pause:,.0f} spans a second"
    show(name, f"median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms, of {len(delays)}")


def memory():
    with rig(idle="1h") as server:
        for first in range(0, 100_000, 10_000):
            server.deliver(encoded(batches(sessions(10_000, f"{first}/", calls=4 if first == 0 else 1))))
            if first in (0, 90_000):
                server.until_quiet()
                show(f"{first + 10_000:,} open sessions", f"{server.memory_mib():.0f} MiB")


def growth():
    """Each case against one a tenth its size."""
    cases = {
        "sessions": lambda n: sessions(500 * n),
        "calls a session": lambda n: sessions(20, calls=100 * n, chats=False),
        "result size": lambda n: sessions(40, result_bytes=20_000 * n, chats=False),
    }
    for name, make in cases.items():
        small, large = (measure(make(scale), batch=64)[0] for scale in (1, 10))
        show(f"ten times the {name}", f"{large / small:.1f} times the CPU ({small:.2f} s, {large:.2f} s)")


def long_session():
    """One session of 10,000 calls, which come a few at a time."""
    spans = session("long", calls=10_000, chats=False, id_on=("execute_tool", "invoke_agent"))
    spans[-1].end_time_unix_nano = spans[-1].start_time_unix_nano  # The request is known from the start.
    spans.insert(0, spans.pop())
    with rig(window="0s", idle="10s") as server:
        costs = []
        for first in range(0, len(spans), 1001):
            cpu = server.cpu()
            for at in range(first, min(first + 1001, len(spans)), 13):
                assert server.attempt(request(spans[at : at + 13]).SerializeToString())
                time.sleep(0.05)
            costs.append(server.cpu() - cpu)
        memory = server.memory_mib()
        server.until_counted(len(spans))
    show("one session of 10,000 calls", f"second thousand {costs[1]:.2f} s, last {costs[-1]:.2f} s; {memory:.0f} MiB")


def late_spans():
    """One session of 1,200 turns, in each of which the prompt comes after the calls have been judged."""
    talk, costs = Conversation("late", chats=False, id_on=("execute_tool", "invoke_agent")), []
    with rig(window="0s", idle="10s") as server:
        for _ in range(6):
            cpu = server.cpu()
            for _ in range(200):
                talk.history, talk.clock = [], talk.clock + TICK
                reads = [Call("get_ticket", {"id": f"{talk.turns}-{n}"}, "It is open.") for n in range(4)]
                *calls, root = talk.turn(f"Look at the tickets of day {talk.turns}.", *reads)
                for spans in (calls, [root]):
                    assert server.attempt(request(spans).SerializeToString())
                    time.sleep(0.04)
            costs.append(server.cpu() - cpu)
        server.until_counted(len(talk.spans))
    show("a late prompt in every turn, CPU-seconds for each 200", " ".join(f"{cost:.2f}" for cost in costs))
