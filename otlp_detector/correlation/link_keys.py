"""The keys by which a later trace may continue an earlier one."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, bindparam

from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage.database import fetch, upsert
from otlp_detector.storage.tables import link_keys

MAX_TRACES = 8  # Two traces already make a link ambiguous, so only the earliest few are kept.
_deletion = link_keys.delete().where(link_keys.c.link == bindparam("link"), link_keys.c.trace == bindparam("trace"))

LinkKey = tuple[int, int, int]
"""A link, the trace that can be continued by it, and since when."""


def load(connection: Connection, links: Collection[int]) -> dict[int, dict[int, int]]:
    """By link, the traces that can be continued by it, and since when."""
    starts: dict[int, dict[int, int]] = defaultdict(dict)
    for link, trace, start, _ in fetch(connection, link_keys.c.link, links):
        starts[link][trace] = start
    return starts


def add(connection: Connection, keys: list[LinkKey], now: int) -> set[int]:
    """Returns the links that changed."""
    known, rows = load(connection, {link for link, _, _ in keys}), []
    for link, trace, start in keys:
        starts = known[link]
        if start < starts.get(trace, LAST_TIME) and sum(other <= start for other in starts.values()) < MAX_TRACES:
            starts[trace] = start
            rows.append((link, trace, start, now))
    upsert(connection, link_keys, rows)
    return {row[0] for row in rows}


def delete(connection: Connection, keys: set[tuple[int, int]]) -> set[int]:
    """Each is a link and a trace. Returns the links that changed."""
    known = load(connection, {link for link, _ in keys})
    rows = [{"link": link, "trace": trace} for link, trace in keys if trace in known[link]]
    if rows:
        connection.execute(_deletion, rows)
    return {row["link"] for row in rows}
