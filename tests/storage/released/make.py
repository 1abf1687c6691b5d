"""Stores a ledger of today's format, when one is released: `python -m tests.storage.released.make`.

It holds open, idle and unevaluated sessions, unsent records and a trend.
Its key is the tests' own, and its policy is signed by the public key beside it.
Also keep the tables as PostgreSQL has them, in VERSION.sql: `pg_dump --schema-only`, without comments and settings.
"""

import gzip
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.workloads import web_spans
from tests.support.documents import Issuer
from tests.support.harness import Bench
from tests.support.traffic import MAILBOX, harmless, leaking, request
from tests.support.workload import SERVERS, desk, feed

HERE = Path(__file__).parent


def make(folder):
    issuer = Issuer(folder)
    run = Bench(f"sqlite:///{folder}/ledger.db", trust=issuer.trust)
    helpdesk = desk(window_sessions=5) | {"match": {"gen_ai.agent.name": "helpdesk"}}
    run.send(issuer.post("policy", "policy", {"goals": [helpdesk, MAILBOX]}))
    feed(run, "good", 5, agent="helpdesk")
    feed(run, "bad", 7, SERVERS, agent="helpdesk")
    run.send(leaking("idle"), harmless("no id", id_on=())).idle()
    run.send(leaking("open", chats=False).spans[:2], leaking("unsent"))
    run.now += 2 * 10**9
    while run.evaluate():
        pass
    run.send(leaking("unjudged"), request(web_spans(5)))
    run.ledger.close()
    with closing(sqlite3.connect(folder / "ledger.db")) as ledger:
        (version,) = ledger.execute("SELECT version_num FROM alembic_version").fetchone()
        with (HERE / f"{version}.db.gz").open("xb") as file:
            ledger.execute("VACUUM INTO ?", [str(folder / "copy.db")])
            file.write(gzip.compress((folder / "copy.db").read_bytes(), mtime=0))
    shutil.copy(issuer.public, HERE / f"{version}.pub")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(scratch))
