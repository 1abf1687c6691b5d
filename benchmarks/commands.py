"""The commands, on small and large inputs, and `scan` on each dialect."""

import resource
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.rig import encoded, rig, show
from benchmarks.workloads import batches, renamed, sessions
from otlp_detector.otlp.otlp_json import dump
from tests.support import telemetry
from tests.support.examples import EXAMPLES
from tests.support.harness import COMMAND, scan


def run(name, server, *arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([*COMMAND, *map(str, arguments)], env=server.environment, capture_output=True, check=True)
    show(name, f"{sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before:.2f} CPU-seconds")
    return done.stdout


def commands():
    for count in (50, 5000):
        spans = sessions(count)
        with rig() as server, tempfile.TemporaryDirectory() as folder:
            if count == 50:
                show("serve, until ready", f"{server.cpu():.2f} CPU-seconds, {server.memory_mib():.0f} MiB")
                run("validate", server, "validate")
            server.deliver(encoded(batches(spans)))
            server.until_counted(len(spans))
            traces, records, output = (Path(folder, name) for name in ("traces.jsonl", "records.jsonl", "output"))
            traces.write_bytes(b"\n".join(map(dump, batches(spans))))
            size = f"{count:,} sessions"
            records.write_bytes(run(f"scan --format otlp, {size}", server, "scan", traces, "--format", "otlp"))
            run(f"scan, {size}", server, "scan", traces)
            run(f"scan --format html, {size}", server, "scan", traces, "--format", "html")
            run(f"learn, {size}", server, "learn", traces, "--output", output)
            run(f"verify, {size}", server, "verify", records)
            run(f"verify --ledger, {size}", server, "verify", "--ledger")
            run(f"sessions list, {size}", server, "sessions", "list")
            run(f"report, {size}", server, "report", "--output", output)


def dialects():
    scan(sessions(5))
    for example in EXAMPLES:
        figures = []
        for count in (100, 2000):
            requests = [each for n in range(count) for each in renamed(telemetry.requests(example()), f"s{n}")]
            began = time.process_time()
            assert len(scan(*requests).summaries) == count
            figures.append(f"{(time.process_time() - began) / count * 1000:.2f} ms a session in {count:,}")
        show(f"dialect: {example.__name__}", ", ".join(figures))
