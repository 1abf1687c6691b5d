"""The keys by which a later trace may continue an earlier one."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, bindparam

from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage.database import fetch, upsert
from otlp_detector.storage.tables import offers

KEPT = 8  # Two make a link ambiguous already, so a popular history needs only its earliest few.
_withdrawal = offers.delete().where(offers.c.link == bindparam("link"), offers.c.trace == bindparam("trace"))

Offer = tuple[int, int, int]
"""A link, the trace that offers it, and since when."""


def standing(connection: Connection, links: Collection[int]) -> dict[int, dict[int, int]]:
    """By link, the traces that offer it, and since when."""
    starts: dict[int, dict[int, int]] = defaultdict(dict)
    for link, trace, start, _ in fetch(connection, offers.c.link, links):
        starts[link][trace] = start
    return starts


def make(connection: Connection, offered: list[Offer], now: int) -> set[int]:
    """Returns the links whose offers changed."""
    known, rows = standing(connection, {link for link, _, _ in offered}), []
    for link, trace, start in offered:
        starts = known[link]
        if start < starts.get(trace, LAST_TIME) and sum(other <= start for other in starts.values()) < KEPT:
            starts[trace] = start
            rows.append((link, trace, start, now))
    upsert(connection, offers, rows)
    return {row[0] for row in rows}


def withdraw(connection: Connection, withdrawn: set[tuple[int, int]]) -> set[int]:
    """Each is a link and a trace. Returns the links whose offers changed."""
    known = standing(connection, {link for link, _ in withdrawn})
    rows = [{"link": link, "trace": trace} for link, trace in withdrawn if trace in known[link]]
    if rows:
        connection.execute(_withdrawal, rows)
    return {row["link"] for row in rows}
