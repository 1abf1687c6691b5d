"""`serve` on a coding agent's sessions, in which results are large and every model call repeats the history."""

import re
import time
from pathlib import Path

from benchmarks.rig import encoded, rig, show
from benchmarks.service import rate
from benchmarks.workloads import batches, coding_session, sessions

SESSIONS, STEPS = 100, 12
LONG_STEPS = 300  # Its history grows to about 1 MB.


def coding():
    spans = [span for number in range(SESSIONS) for span in coding_session(number, STEPS)]
    rate(f"coding sessions of {STEPS} calls", sorted(spans, key=lambda span: span.end_time_unix_nano), batch=64)


def long_coding_session():
    """One session, which comes a step at a time."""
    spans = coding_session(0, LONG_STEPS)
    bodies, costs, memory = encoded(batches(spans, 2)), [], 0
    with rig(window="0s", idle="10s") as server:
        server.deliver(encoded(batches(warm_up := sessions(20, "warm"))))
        server.until_counted(len(warm_up))
        for third in range(3):
            cpu, own = server.cpu(), bodies[third * len(bodies) // 3 : (third + 1) * len(bodies) // 3]
            for body in own:
                assert server.attempt(body)
                time.sleep(0.05)
            costs.append(f"{(server.cpu() - cpu) / len(own) * 1000:.1f}")
            memory = max(memory, server.memory_mib())
        server.until_counted(len(warm_up) + len(spans))
    name = f"one coding session of {LONG_STEPS} calls, {sum(map(len, bodies)) / 1e6:.0f} MB sent"
    show(name, f"{', '.join(costs)} CPU-ms a step in each third; {memory:.0f} MiB")


def peak_memory():
    """One session of 1,000 small calls, whose history also grows to about 1 MB."""
    spans = coding_session(0, 1000, 1300)
    bodies = encoded(batches(spans, 2))
    with rig(idle="8s") as server:
        cpu = server.cpu()
        for body in bodies:
            server.deliver([body])
        server.until_counted(len(spans))
        statuses = [Path(f"/proc/{process.pid}/status").read_text() for process in server.family()]
        receiver, *workers = (int(re.search(r"VmHWM:\s+(\d+)", status)[1]) // 1024 for status in statuses)
        figure = f"{server.cpu() - cpu:.1f} CPU-seconds; peak {receiver} MiB receiving, {max(workers)} MiB in a worker"
    show(f"one coding session of 1,000 calls, {sum(map(len, bodies)) / 1e6:.0f} MB sent", figure)
