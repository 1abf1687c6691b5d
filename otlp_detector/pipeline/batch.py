"""The sessions of one transaction: reads their rows and inboxes, collects what follows from them, and writes it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from msgspec import DecodeError, Struct, field
from sqlalchemy import bindparam, case, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.inbox import NO_TRACE, Inbox, InboxMessage, open_message
from otlp_detector.correlation.shared_parts import SharedPartsReader
from otlp_detector.injection.weights import model_digest
from otlp_detector.model.events import Event
from otlp_detector.model.state import Published, Result, SessionRow, State, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.pipeline.recovery import Recovery
from otlp_detector.pipeline.repair import rebuild_row
from otlp_detector.policy.store import PolicyStore
from otlp_detector.records.output import Output
from otlp_detector.storage import tables
from otlp_detector.storage.database import fetch, remove, upsert

LARGE_MESSAGE_BYTES = 32 * 2**10  # A larger one is read by itself.
_inbox = tables.inbox.c
_small_message = case((_inbox.size <= LARGE_MESSAGE_BYTES, _inbox.message))
_messages = select(_inbox.id, _inbox.session, _inbox.trace, _inbox.tenant, _inbox.arrived, _small_message)
_large_message = select(_inbox.message).where(_inbox.id == bindparam("id"))
_SealedMessage = tuple[int, str, int, bytes]  # With its id, tenant and time of arrival.


class Transfer(Struct):
    """Events that belong to another session, with the findings that were published for them."""

    events: list[Event] = field(default_factory=list)
    published: dict[str, Published] = field(default_factory=dict)
    arrived: int = 0


class Batch:
    """The sessions that one transaction evaluates, and its results."""

    def __init__(
        self,
        ids: list[int],
        settings: AgentDrift,
        policies: PolicyStore,
        events: EventStore,
        output: Output,
        recovery: Recovery,
        parts_reader: SharedPartsReader,
    ) -> None:
        self.settings, self.policies, self.events, self.recovery = settings, policies, events, recovery
        self.output, self.now = output, output.now
        times, connection = settings.sessions, events.connection
        self.window, self.idle_timeout = nanoseconds(times.reorder_window), nanoseconds(times.idle_timeout)
        self.ttl, self.retention = nanoseconds(times.ttl), nanoseconds(times.retention)
        self.model_digest = sha256(f"{events.models.digest}{model_digest()}".encode()).hexdigest()
        self.transfers: dict[str, Transfer] = defaultdict(Transfer)  # By tenant.
        self.evaluated: list[tuple[SessionRow, list[Result]]] = []  # With the results that are new or changed.
        self.closed: list[SessionRow] = []
        self.past_retention: list[int] = []
        self._ids, self._parts_reader = ids, parts_reader
        self.leave_session()
        self.taken: list[SessionRow] = []
        self._sealed: dict[int, list[_SealedMessage]] = defaultdict(list)
        self.moves: list[tuple[int, int]] = []  # From which session to which, for each trace that leaves.
        self._rebuilt: set[int] = set()  # Their rows were damaged.
        self._taken_messages: list[int] = []
        self._rows = {row[0]: self._read_row(row) for row in fetch(connection, tables.sessions.c.id, ids)}
        self._conversations = {id: row.conversation for id, row in self._rows.items()}
        self._read_inboxes()

    def _read_inboxes(self) -> None:
        connection = self.events.connection
        rows = fetch(connection, _inbox.session, self._ids, _messages)
        for message_id, id, trace, tenant, arrived, sealed in sorted(map(tuple, rows)):
            if sealed is None and (sealed := connection.scalar(_large_message, {"id": message_id})) is None:
                continue  # Its trace has moved to another session meanwhile.
            if trace == NO_TRACE and (leaving := open_message(self.events.data_key, tenant, sealed).leaving):
                self.moves.append((id, leaving[1]))
            self._sealed[id].append((message_id, tenant, arrived, sealed))
            if id not in self._rows:
                self._rows[id] = SessionRow(id, tenant, Status.SUPERSEDED, 0, "", "", "", 0, 0, State(0, 0))

    def _open_inbox(self, row: SessionRow) -> Inbox:
        """Only when its session's turn comes, so that its events are used while they are in the processor's cache."""
        inbox: Inbox = [(0, InboxMessage(damaged=True, review=True))] if row.id in self._rebuilt else []
        sharing = []
        for message_id, tenant, arrived, sealed in self._sealed.pop(row.id, ()):
            message = open_message(self.events.data_key, tenant, sealed)
            if message.shared:
                sharing.append((message_id, message, message.shared))
            inbox.append((arrived, message))
            self._taken_messages.append(message_id)
        if sharing:
            self._read_shared_parts(row, sharing)
        return inbox

    def _read_shared_parts(self, row: SessionRow, sharing: list[tuple[int, InboxMessage, tuple[int, int]]]) -> None:
        connection = self.events.connection
        found = self._parts_reader.read(connection, row.tenant, [rows for _, _, rows in sharing])
        for (message_id, message, _), parts in zip(sharing, found, strict=True):
            if message.packed and parts is not None:
                message.packed.parts = parts
            else:  # Nothing is lost if its trace has moved meanwhile, and another worker has evaluated it.
                message.packed, message.damaged = None, bool(fetch(connection, _inbox.id, [message_id]))

    def _read_row(self, stored: Any) -> SessionRow:
        try:
            return SessionRow.read(stored)
        except (DecodeError, UnicodeError, TypeError):
            self._rebuilt.add(stored.id)
            return rebuild_row(self.events.connection, stored, self.now)

    def sessions(self) -> Iterator[tuple[SessionRow, Inbox]]:
        """Only those taken from here are saved. One that a trace is moving to is left until that trace has come."""
        waiting = {target for _, target in self.moves} - {source for source, _ in self.moves}
        for id in self._ids:
            if (row := self._rows.get(id)) and id not in waiting:
                self.taken.append(row)
                self.recovery.progress.move_to(id)
                yield row, self._open_inbox(row)

    def leave_session(self) -> None:
        """A failure from here on is the whole batch's."""
        self.recovery.progress.move_to(self._ids[0] if len(self._ids) == 1 else 0)

    def save(self, exporters: Sequence[str]) -> None:
        connection = self.events.connection
        remove(connection, tables.inbox.c.id, self._taken_messages)
        rows: dict[tuple[str, ...], list[tuple[Any, ...]]] = {(): [], ("conversation",): []}
        for row in self.taken:  # Conversations are in no order, so each entry of their index is on another page.
            rows[("conversation",) if self._conversations.get(row.id) == row.conversation else ()].append(row.columns())
        for kept, values in rows.items():
            upsert(connection, tables.sessions, values, kept)
        self.events.save()
        self.output.write(connection, exporters)
