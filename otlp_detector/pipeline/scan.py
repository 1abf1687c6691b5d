"""The pipeline offline: everything arrives at once, and then every session is evaluated and summarised."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from sqlalchemy import func, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Policy
from otlp_detector.embedding import Models
from otlp_detector.evaluation.session import Session
from otlp_detector.model.record import Signed
from otlp_detector.model.state import SessionRow, Status
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.event_store import stored_sessions
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.pipeline.transport_stages import TenantReading
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage import tables
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring

_EXPORTER = "scan"
_NOW = 0  # The clock stands still, so an old file gives the same result on any day.
_ITEMS_PER_COMMIT = 2000


class Scan:
    """One offline run of the pipeline."""

    def __init__(self, settings: AgentDrift, keyring: Keyring, ledger: Ledger) -> None:
        no_waiting = settings.sessions.model_copy(update={"reorder_window": 0.0, "idle_timeout": 0.0})
        settings = settings.model_copy(update={"sessions": no_waiting})
        ledger.prepare(keyring)
        self._pipeline = Pipeline(settings, ledger, keyring, [_EXPORTER], offline=True)
        self._pipeline.documents.load_files(_NOW, strict=True)
        self.ledger, self.data_key = ledger, self._pipeline.data_key
        self.rejected: list[str] = []  # Why, for each item that could not be read.
        self.other_spans = self.other_logs = 0  # Spans and log records of no known convention.
        self.unknown: Counter[tuple[str, str, str]] = Counter()  # As in `TenantBatch`.
        self.agent_services: set[str] = set()

    @property
    def models(self) -> Models:
        return self._pipeline.models

    def run(self, requests: Iterable[Request], tenant: str = "default") -> Iterator[list[Signed]]:
        self.ingest(requests, tenant)
        yield from self.evaluate()

    def ingest(self, requests: Iterable[Request], tenant: str = "default") -> None:
        """Read and route, which needs no model. `tenant` owns whatever names no tenant."""
        caller = Caller(tenant, may_set_tenant=True)  # Whoever scans a file vouches for the tenants that it names.
        batches: list[TenantReading] = []
        items = 0
        for request in requests:
            for owner, batch in self._pipeline.read(request, caller, _NOW):
                batches.append((owner, batch))
                items += len(batch.events) + len(batch.other_spans)
                self.rejected += batch.rejected
                self.other_spans += len(batch.other_spans)
                self.other_logs += batch.other_logs
                self.unknown.update(batch.unknown)
                self.agent_services.update(event.service for event in batch.events if event.kind)
            if items >= _ITEMS_PER_COMMIT:
                self._pipeline.route(batches, _NOW)
                batches, items = [], 0
        self._pipeline.route(batches, _NOW)
        while self._pipeline.route_held_spans(_NOW):
            pass

    def count_sessions(self) -> int:
        """After `ingest`, about how many `evaluate` will summarise."""
        with self.ledger.transaction() as connection:
            return connection.execute(select(func.count()).select_from(tables.sessions)).scalar_one()

    def evaluate(self) -> Iterator[list[Signed]]:
        """The final records, a batch at a time."""
        batches: list[list[Signed]] = []

        def collect(records: list[Signed]) -> int:
            batches.append(records)
            return 0

        while (
            self._pipeline.evaluate(_NOW)
            or self._pipeline.evaluate_trends(_NOW)
            or self._pipeline.update_incidents(_NOW)
        ):
            while self._pipeline.export(_EXPORTER, collect):
                yield batches.pop()

    def sessions(self, policy: Policy | None = None) -> Iterator[tuple[SessionRow, Session]]:
        """After `evaluate`: each agent session with its timeline, in order of event time.

        They are ready to be evaluated under `policy`, or else the scan's own.
        """
        with self.ledger.transaction() as connection:
            stored = connection.execute(select(tables.sessions).where(tables.sessions.c.status != Status.SUPERSEDED))
            rows = [row for row in map(SessionRow.read, stored) if row.state.first.digest]
            rebuild = stored_sessions(connection, self.data_key, self.models, policy or self._pipeline.settings)
            for row in sorted(rows, key=lambda row: (row.started, row.state.first.trace)):
                yield row, rebuild(row)


@contextmanager
def scanning(settings: AgentDrift, keyring: Keyring | None = None) -> Iterator[Scan]:
    """A scan on a ledger of its own, which is deleted afterwards. Without a keyring, it signs with a throw-away key."""
    with Ledger.temporary() as ledger:
        yield Scan(settings, keyring or Keyring(Ed25519PrivateKey.generate()), ledger)
