"""Delivers one batch from the outbox, and keeps the records that the destination refuses for good."""

import time
from collections.abc import Callable

from sqlalchemy import Connection

from otlp_detector.errors import InputError
from otlp_detector.model.record import Signed
from otlp_detector.storage import outbox

Send = Callable[[list[Signed]], int]
"""Returns how many records were rejected. Raises `InputError` if all are, or `UnavailableError` to ask for a retry."""


def deliver(connection: Connection, exporter: str, batch: outbox.Batch, send: Send) -> tuple[int, int]:
    """Returns how many records were delivered, and how many were refused for good."""
    refusals = _send(batch.records, send)
    outbox.delivered(connection, batch)
    for records, _, reason in refusals:
        outbox.post(connection, [exporter], records, time.time_ns(), reason)
    refused = sum(count for _, count, _ in refusals)
    return len(batch.records) - refused, refused


def _send(records: list[Signed], send: Send) -> list[tuple[list[Signed], int, str]]:
    """Halves a refused batch until the records at fault stand alone. Returns records, how many failed, and why."""
    try:
        rejected = send(records)
    except InputError as error:
        half = len(records) // 2
        return _send(records[:half], send) + _send(records[half:], send) if half else [(records, 1, str(error))]
    return [(records, min(rejected, len(records)), f"{rejected} of these were rejected")] if rejected else []
