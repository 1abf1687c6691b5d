"""Stores which instructions each session has read or passed on, as keyed digests."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from otlp_detector.storage.database import fetch, insert
from otlp_detector.storage.tables import fingerprints, incidents, is_planted

MAX_FINGERPRINTS = 128  # For one session.
_INCIDENTS = select(incidents.c.id)
_PLANTERS = select(fingerprints.c.planted_by).where(is_planted).distinct()
_delete = fingerprints.delete().where(*(column == bindparam(f"old_{column.name}") for column in fingerprints.c))


class Fingerprint(NamedTuple):
    """A sentence of an instruction."""

    value: int
    planted_by: int = 0  # If the session wrote it rather than read it: the incident that made it do so.


class SessionFingerprints(NamedTuple):
    """What a session's stored events give."""

    current: list[Fingerprint]
    keep_earlier: bool  # Its earlier events were destroyed, so what they gave cannot be found again.


def write_fingerprints(connection: Connection, sessions: Mapping[int, SessionFingerprints]) -> set[int]:
    """Returns the incidents whose exposed sessions may have changed."""
    stored: dict[int, list[Fingerprint]] = defaultdict(list)
    for value, planted_by, session in fetch(connection, fingerprints.c.session, sessions):
        stored[session].append(Fingerprint(value, planted_by))
    added, removed = [], []
    for session, (current, keep_earlier) in sessions.items():
        wanted = set(list(dict.fromkeys(current + stored[session] if keep_earlier else current))[:MAX_FINGERPRINTS])
        added += [(*each, session) for each in wanted.difference(stored[session])]
        removed += [(*each, session) for each in stored[session] if each not in wanted]
    if removed:
        names = [f"old_{column.name}" for column in fingerprints.c]
        connection.execute(_delete, [dict(zip(names, row, strict=True)) for row in removed])
    insert(connection, fingerprints, sorted(added))
    changed = {planted_by for _, planted_by, _ in added + removed if planted_by}
    values = sorted({value for value, _, _ in added + removed})
    found = fetch(connection, incidents.c.id, values, _INCIDENTS)
    found += fetch(connection, fingerprints.c.fingerprint, values, _PLANTERS)
    return changed.union(incident for (incident,) in found)
