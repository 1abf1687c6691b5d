"""The sessions of one transaction: reads their rows and inboxes, collects what follows from them, and writes it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256

from msgspec import Struct, field

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.inbox import Inbox, open_message
from otlp_detector.evaluation.session import Assessment
from otlp_detector.injection.classifier import model_digest
from otlp_detector.model.events import Event
from otlp_detector.model.state import Published, SessionRow, State, Status
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.event_store import EventStore
from otlp_detector.policy.store import PolicyStore
from otlp_detector.records.output import Output
from otlp_detector.storage import tables
from otlp_detector.storage.database import fetch, remove, upsert


class Transfer(Struct):
    """Events that belong to another session, with the findings that were published for them."""

    events: list[Event] = field(default_factory=list)
    published: dict[str, Published] = field(default_factory=dict)
    arrived: int = 0


class Batch:
    """The sessions that one transaction evaluates, and its results."""

    def __init__(self, ids: list[int], settings: AgentDrift, policies: PolicyStore, events: EventStore, output: Output):
        self.now, self.settings, self.policies, self.events, self.output = (
            output.now,
            settings,
            policies,
            events,
            output,
        )
        times, connection = settings.sessions, events.connection
        self.window, self.idle_timeout = nanoseconds(times.reorder_window), nanoseconds(times.idle_timeout)
        self.ttl, self.retention = nanoseconds(times.ttl), nanoseconds(times.retention)
        self.model_digest = sha256(f"{events.models.digest}{model_digest()}".encode()).hexdigest()
        self.transfers: dict[str, Transfer] = defaultdict(Transfer)  # By tenant.
        self.evaluated: list[tuple[SessionRow, Assessment]] = []
        self.closed: list[SessionRow] = []
        self.past_retention: list[int] = []
        self._ids = ids
        self._taken: list[SessionRow] = []
        self._rows = {row.id: row for row in map(SessionRow.read, fetch(connection, tables.sessions.c.id, ids))}
        self._inboxes: dict[int, Inbox] = defaultdict(list)
        self._message_ids: dict[int, list[int]] = defaultdict(list)
        stored = sorted(map(tuple, fetch(connection, tables.inbox.c.session, ids)))
        for message_id, id, _, tenant, arrived, _, sealed in stored:
            self._inboxes[id].append((arrived, open_message(events.data_key, tenant, sealed)))
            self._message_ids[id].append(message_id)
            if id not in self._rows:
                self._rows[id] = SessionRow(id, tenant, Status.SUPERSEDED, 0, "", "", "", 0, 0, State(0, 0))

    def sessions(self) -> Iterator[tuple[SessionRow, Inbox]]:
        """Only those taken from here are saved. One that a trace is moving to is left until that trace has come."""
        moves = [(id, it.leaving[1]) for id, inbox in self._inboxes.items() for _, it in inbox if it.leaving]
        waiting = {target for _, target in moves} - {source for source, _ in moves}
        for id in self._ids:
            if id in self._rows and id not in waiting:
                self._taken.append(self._rows[id])
                yield self._rows[id], self._inboxes[id]

    def save(self, exporters: Sequence[str]) -> None:
        connection = self.events.connection
        remove(connection, tables.inbox.c.id, [id for row in self._taken for id in self._message_ids[row.id]])
        upsert(connection, tables.sessions, [row.columns() for row in self._taken])
        self.events.save()
        self.output.write(connection, exporters)
