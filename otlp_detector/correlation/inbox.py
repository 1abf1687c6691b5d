"""A session's inbox: the acknowledged events and notices, encrypted, that wait for its worker."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from cryptography.exceptions import InvalidTag
from msgspec import Struct
from sqlalchemy import Connection

from otlp_detector.model.state import Published
from otlp_detector.storage import tables
from otlp_detector.storage.database import insert, upsert
from otlp_detector.storage.keyring import DataKey
from otlp_detector.storage.packing import Packed, encode

NO_TRACE = -1  # A notice has this trace, so that it does not move with a trace's events.


class InboxMessage(Struct, array_like=True, gc=False):
    """What an inbox row holds: one trace's events, or a notice."""

    packed: Packed | None = None
    published: dict[str, Published] | None = None  # The findings on these events in their last session.
    leaving: tuple[int, int] | None = None  # The trace and its new session.
    review: bool = False  # A signed document about the session has come.
    damaged: bool = False  # Never stored: it stands for a row that could not be read.
    shared: tuple[int, int] | None = None  # The parts of `packed` are in so many rows of this series: id and number.
    sealed: bytes = b""  # Never stored: the row that it was read from, if that holds events and nothing else.


Inbox = list[tuple[int, InboxMessage]]
"""A session's messages, each with its time of arrival."""


class InboxRow(NamedTuple):
    """The table's columns, in order."""

    session: int | None
    trace: int
    tenant: str
    arrived: int
    size: int  # With the shared parts that were stored for it.
    message: bytes
    series: int | None


_decode = msgspec.msgpack.Decoder(InboxMessage).decode


def inbox_row(
    data_key: DataKey,
    tenant: str,
    session: int | None,
    trace: int,
    now: int,
    message: InboxMessage,
    shared_bytes: int = 0,
) -> InboxRow:
    sealed, series = data_key.seal(encode(message), tenant), message.shared[0] if message.shared else None
    return InboxRow(session, trace, tenant, now, len(sealed) + shared_bytes, sealed, series)


def open_message(data_key: DataKey, tenant: str, sealed: bytes) -> InboxMessage:
    try:
        message = _decode(data_key.unseal(sealed, tenant))
    except (InvalidTag, ValueError, msgspec.DecodeError):
        return InboxMessage(damaged=True)
    if message.packed and not (message.shared or message.published):
        message.sealed = sealed
    return message


def request_review(connection: Connection, data_key: DataKey, tenant: str, sessions: Iterable[int], now: int) -> None:
    """Have these sessions evaluated again, though they have no new events."""
    notice = InboxMessage(review=True)
    insert(connection, tables.inbox, [inbox_row(data_key, tenant, id, NO_TRACE, now, notice) for id in sessions])


def lock_tenant(connection: Connection, tenant: str, now: int) -> None:
    """Until the transaction ends. Lock several in order of name, so that two replicas cannot deadlock."""
    upsert(connection, tables.tenants, [(tenant, now)])
