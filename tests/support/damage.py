"""Damages the SQLite file of a `Bench`."""

import sqlite3
from contextlib import closing

import pytest


def zero_page(run, table, kind, number=0):
    run.ledger.close()
    with closing(sqlite3.connect(run.ledger.file)) as raw:
        try:
            pages = raw.execute(
                "SELECT (pageno - 1) * pgsize, pgsize FROM dbstat WHERE name = ? AND pagetype = ?", (table, kind)
            )
        except sqlite3.OperationalError:
            pytest.skip("this SQLite cannot list its pages")
        offset, size = pages.fetchall()[number]
    with run.ledger.file.open("r+b") as file:
        file.seek(offset)
        file.write(bytes(size))
