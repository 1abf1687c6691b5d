"""The stages that need no rule and no model: `read`, `route` and `export`. The receiving process loads only these."""

from collections import defaultdict
from collections.abc import Iterable

from otlp_detector.config.model import AgentDrift
from otlp_detector.dialects.names import renaming
from otlp_detector.dialects.reader import Reader
from otlp_detector.errors import DamagedError
from otlp_detector.model.events import TenantBatch
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline import ingest
from otlp_detector.pipeline.base import Stages
from otlp_detector.pipeline.document_store import DocumentStore
from otlp_detector.pipeline.export import Send, deliver
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring

TenantReading = tuple[str, TenantBatch]
"""A tenant, and its part of a request."""


class TransportStages(Stages):
    """Into the inbox, and out of the outbox."""

    def __init__(self, settings: AgentDrift, ledger: Ledger, keyring: Keyring, *, offline: bool = False) -> None:
        super().__init__(settings, ledger, keyring, offline=offline)
        self.documents = DocumentStore(settings, ledger, self.data_key, offline=offline)
        self._reader = Reader(settings)
        self._reader.keep_attributes(settings.records.attributes)
        self._unreadable_outbox_rows: set[int] = set()

    def read(self, request: Request | Body, caller: Caller, now: int) -> list[TenantReading]:
        """1. Turn a request into events. Signed documents in it take effect here, ahead of those events."""
        policies, batches = self._policies, []
        if self.settings.trust.keys:  # A goal that another replica stored may match on a new attribute.
            policies = self.documents.refresh(now)
            self._reader.keep_labels(policies.matched_attributes())
        with renaming(policies.tool_name):
            by_tenant = self._reader.read(request, caller.tenant)
        for named_tenant, batch in by_tenant.items():
            tenant = named_tenant if named_tenant and caller.may_set_tenant else caller.tenant
            for event in batch.events:
                event.digest = self.data_key.digest(event.digest)  # A plain hash would let content be guessed.
            if batch.documents:
                batch.rejected += self.documents.receive(tenant, batch.documents, now)
            batches.append((tenant, batch))
        return batches

    def route(self, batches: Iterable[TenantReading], now: int) -> dict[str, int]:
        """2. Commit each event to its session's inbox, after which the request is answered. Returns bytes by tenant."""
        by_tenant: dict[str, list[TenantBatch]] = defaultdict(list)
        for tenant, batch in batches:
            by_tenant[tenant].append(batch)
        added = {}
        with self.ledger.transaction() as connection:
            for tenant in sorted(by_tenant):
                if events := ingest.hold_other_spans(connection, tenant, by_tenant[tenant], now):
                    added[tenant] = self._router(connection, tenant, now).route(events)
        return added

    def route_held_spans(self, before: int) -> bool:
        """2b. Route the held spans whose traces turned out to be agents', and drop the rest. False if none waited."""
        with self.ledger.transaction() as connection:
            held = ingest.take_held_spans(connection, self.data_key, self.settings.sessions, before)
            for tenant, arrived, events in held:
                if events:
                    self._router(connection, tenant, arrived).route(events)
        return bool(held)

    def export(self, exporter: str, send: Send) -> tuple[int, int] | None:
        """4. Send one batch of records. They leave the outbox only once the other side has them. None if none waits."""
        try:
            with self.ledger.transaction() as connection:
                batch = outbox.take(connection, exporter, self._unreadable_outbox_rows)
                return deliver(connection, exporter, batch, send) if batch else None
        except DamagedError:
            self._unreadable_outbox_rows |= outbox.find_unreadable(self.ledger, exporter, self._unreadable_outbox_rows)
            raise
