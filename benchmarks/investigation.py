"""How long the ledger's views take: `python -m benchmarks.investigation [EMPTY_DATABASE_URL]`.

It judges 100 scripted sessions, of which 2 are hijacked and 1 was merged, and copies them to make 100,000.
"""

import io
import random
import sys
import tempfile
import time

import msgspec
from sqlalchemy import select, text

from otlp_detector.model.findings import Severity
from otlp_detector.model.state import SessionRow
from otlp_detector.report.overview import Overview
from otlp_detector.report.page import write_page
from otlp_detector.report.queries import Queries
from otlp_detector.report.selection import Selection
from otlp_detector.storage import tables
from otlp_detector.storage.database import insert
from tests.support.harness import Bench
from tests.support.investigation import GOAL, hijacked
from tests.support.traffic import harmless

COPIES = 1000


def fill(bench):
    *children, root = hijacked("merged", id_on=("invoke_agent",), chats=False).spans[2:]
    bench.send(children, hijacked(), *(harmless(f"calm-{number}") for number in range(98))).idle()
    bench.send([root]).idle()
    with bench.ledger.transaction() as connection:
        stored, entries = (connection.execute(select(table)).all() for table in (tables.sessions, tables.entries))
        findings = [id for row in stored for id in SessionRow.read(row).state.published]
        chance = random.Random(0)
        for copy in range(1, COPIES):
            ids = {row.id: chance.getrandbits(63) for row in stored}
            renamed = {id: chance.randbytes(16).hex() for id in findings}
            rows = [copied(SessionRow.read(row), ids[row.id], copy, renamed) for row in stored]
            insert(connection, tables.sessions, [row.columns() for row in rows])
            insert(connection, tables.entries, [(ids[e[0]], *e[1:3], rename(e[3], renamed), *e[4:]) for e in entries])
        if connection.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))  # As autovacuum would have.


def copied(row, id, copy, renamed):
    later = copy * 60 * 10**9
    row.state.published = {renamed[finding]: told for finding, told in row.state.published.items()}
    for told in row.state.published.values():
        told.cause.time += later
    changed = {"conversation": f"{row.conversation}-{copy}", "started": row.started + later, "ended": row.ended + later}
    return msgspec.structs.replace(row, id=id, **changed)


def rename(body, renamed):
    for old, new in renamed.items():
        body = body.replace(old.encode(), new.encode())
    return body


def report(queries, policy):
    overview = Overview(queries, Selection(), 5000)
    write_page(io.BytesIO(), overview, queries.views(overview.shown), policy, "")


def measure(bench):
    views = {
        "sessions list": lambda q: q.latest_sessions(Selection(), 50),
        "sessions show": lambda q: list(q.views(q.latest_sessions(Selection(session="conv-4821-500"), 5))),
        "findings --severity warn": lambda q: q.findings(Selection(severity=Severity.WARN), 50),
        "findings, when none match": lambda q: q.findings(Selection(severity=Severity.FATAL), 50),
        "report": lambda q: report(q, bench.settings),
    }
    for name, view in views.items():
        times = []
        for _ in range(3):
            with bench.ledger.transaction() as connection:
                began = time.perf_counter(), time.process_time()
                view(Queries(connection))
                times.append((time.perf_counter() - began[0], time.process_time() - began[1]))
        print(f"{name:28} {min(times)[0]:7.3f} s elapsed {min(times)[1]:7.3f} s of this process's CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(sys.argv[1] if sys.argv[1:] else f"sqlite:///{folder}/ledger.db", goals=[GOAL])
        fill(bench)
        measure(bench)
