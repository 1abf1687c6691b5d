"""Delivers one batch from the outbox, and keeps the records that the destination refuses for good."""

import time
from collections.abc import Callable

import msgspec
from sqlalchemy import Connection

from otlp_detector.errors import InputError
from otlp_detector.model.record import Signed
from otlp_detector.storage import outbox

Send = Callable[[list[Signed]], int]
"""Returns how many records were rejected. Raises `InputError` if all are, or `UnavailableError` to ask for a retry."""
_DAMAGE = (msgspec.DecodeError, ValueError, KeyError, TypeError)  # From encoding a damaged record.


def deliver(connection: Connection, exporter: str, batch: outbox.Batch, send: Send) -> tuple[int, int]:
    """Returns how many records were delivered, and how many were refused for good."""
    refusals = _send(batch.records, send) if batch.records else []
    outbox.delete(connection, batch.ids)
    for records, _, reason in refusals:
        outbox.post(connection, [exporter], records, time.time_ns(), reason)
    refused = sum(count for _, count, _ in refusals)
    return len(batch.records) - refused, refused


def _send(records: list[Signed], send: Send) -> list[tuple[list[Signed], int, str]]:
    """Halves a refused batch until the records at fault stand alone. Returns records, how many failed, and why."""
    try:
        rejected = send(records)
    except (InputError, *_DAMAGE) as error:
        half, reason = len(records) // 2, str(error) if isinstance(error, InputError) else outbox.DAMAGED
        return _send(records[:half], send) + _send(records[half:], send) if half else [(records, 1, reason)]
    return [(records, min(rejected, len(records)), f"{rejected} of these were rejected")] if rejected else []
