"""How long the ledger's views take: `python -m benchmarks.investigation [EMPTY_DATABASE_URL]`.

It evaluates 100 scripted sessions, and copies them to make 10,000 and then 100,000. Of each 100, 2 obey one
instruction, 20 more read it, and 1 was merged. One more alert in each 100 is an incident of its own.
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
from otlp_detector.report.inventory import inventory
from otlp_detector.report.overview import Overview
from otlp_detector.report.page import write_page
from otlp_detector.report.queries import Queries
from otlp_detector.report.selection import Selection
from otlp_detector.storage import tables
from otlp_detector.storage.database import insert
from tests.support.harness import Bench
from tests.support.investigation import GOAL, INSTRUCTION, hijacked
from tests.support.tickets import mails, reads, ticket
from tests.support.traffic import harmless

MINUTE = 60 * 10**9


def evaluate(bench):
    *children, root = hijacked("merged", id_on=("invoke_agent",), chats=False).spans[2:]
    readers = [reads(f"reader-{number}", ticket(INSTRUCTION)) for number in range(20)]
    bench.send(children, hijacked(), mails("stray", "pal@outside.example"), *readers)
    bench.send(*(harmless(f"calm-{number}") for number in range(77))).idle()
    bench.send([root]).idle()
    with bench.ledger.transaction() as connection:
        copied = (tables.sessions, tables.entries, tables.findings, tables.fingerprints)
        return [connection.execute(select(table)).all() for table in copied]


def fill(bench, originals, copies):
    stored, entries, findings, fingerprints = originals
    with bench.ledger.transaction() as connection:
        chance = random.Random(copies.start)
        for copy in copies:
            ids, later, stray = (
                {row.id: chance.getrandbits(63) for row in stored},
                copy * MINUTE,
                chance.getrandbits(63),
            )
            rows = [later_session(SessionRow.read(row), ids[row.id], copy) for row in stored]
            insert(connection, tables.sessions, [row.columns() for row in rows])
            insert(connection, tables.entries, [(ids[entry[0]], *entry[1:]) for entry in entries])
            insert(connection, tables.fingerprints, [(*row[:2], ids[row.session]) for row in fingerprints])
            for row in findings:
                incident = stray if row.destination == "outside.example" else row.incident
                place = chance.randbytes(16).hex(), ids[row.session], row.severity, row.time + later
                insert(connection, tables.findings, [(*place, *row[4:-1], incident)])
                insert(connection, tables.incident_changes, [(incident,)] if incident else [])
        if connection.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))  # As autovacuum would have.
    began = time.perf_counter()
    while bench.pipeline.update_incidents(bench.now):
        pass
    print(f"{'counting every incident':28} {time.perf_counter() - began:7.3f} s elapsed")


def later_session(row, id, copy):
    times = {"started": row.started + copy * MINUTE, "ended": row.ended + copy * MINUTE}
    return msgspec.structs.replace(row, id=id, conversation=f"{row.conversation}-{copy}", **times)


def report(queries, policy):
    overview = Overview(queries, Selection(), 5000)
    write_page(io.BytesIO(), overview, queries.views(overview.shown), policy, "")


def measure(bench):
    views = {
        "incidents list": lambda queries: queries.incidents(Selection(), 50),
        "incidents list --tool": lambda queries: queries.incidents(Selection(tool="send_email"), 50),
        "incidents show": lambda queries: queries.details(queries.incidents(Selection(), 1)[0], 20).as_json(),
        "sessions list": lambda queries: queries.latest_sessions(Selection(), 50),
        "sessions list, none match": lambda queries: queries.latest_sessions(Selection(destination="no.example"), 50),
        "sessions show": lambda queries: list(
            queries.views(queries.latest_sessions(Selection(session="conv-4821-50"), 5))
        ),
        "findings --severity warn": lambda queries: queries.findings(Selection(severity=Severity.WARN), 50),
        "findings, none match": lambda queries: queries.findings(Selection(severity=Severity.FATAL), 50),
        "agents list": lambda queries: inventory(queries.sessions(Selection())),
        "report": lambda queries: report(queries, bench.settings),
    }
    for name, view in views.items():
        times = []
        for _ in range(3):
            with bench.ledger.transaction() as connection:
                began = time.perf_counter(), time.process_time()
                view(Queries(connection, bench.settings))
                times.append((time.perf_counter() - began[0], time.process_time() - began[1]))
        print(f"{name:28} {min(times)[0]:7.3f} s elapsed {min(times)[1]:7.3f} s of this process's CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(sys.argv[1] if sys.argv[1:] else f"sqlite:///{folder}/ledger.db", goals=[GOAL])
        originals = evaluate(bench)
        for copies in (range(1, 100), range(100, 1000)):
            print(f"{100 * copies.stop:,} sessions")
            fill(bench, originals, copies)
            measure(bench)
