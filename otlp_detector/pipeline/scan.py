"""The pipeline with no clock: everything arrives at once, and then every session is judged and summed up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from otlp_detector.config.model import AgentDrift
from otlp_detector.model.record import Signed
from otlp_detector.model.stats import Shard
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.ingest import Ingester, Share
from otlp_detector.pipeline.worker import Worker
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger
from otlp_detector.storage.keyring import Keyring

_EXPORTER = "scan"
_GROUP_ITEMS = 2000


class Scan:
    def __init__(self, settings: AgentDrift, keyring: Keyring, ledger: Ledger) -> None:
        timeless = settings.sessions.model_copy(update={"reorder_window": 0.0, "idle_timeout": 0.0})
        settings = settings.model_copy(update={"sessions": timeless})
        ledger.prepare(keyring)
        self.ledger = ledger
        self.rejected: list[str] = []
        self._intake = Ingester(settings, ledger, ledger.vault(keyring), 0)
        self._worker = Worker(settings, ledger, keyring, [_EXPORTER], Shard())

    def run(self, requests: Iterable[Request], sender: str = "default") -> Iterator[list[Signed]]:
        """The final records, a batch at a time. `sender` is the tenant of whatever names none."""
        owner = Caller(sender, may_set_tenant=True)  # Whoever names a tenant attribute and scans a file vouches for it.
        group: list[Share] = []
        items = 0
        for request in requests:
            for tenant, reading in self._intake.read(request, owner, 0):
                group.append((tenant, reading))
                items += len(reading.events) + len(reading.passed)
                self.rejected += reading.rejected
            if items >= _GROUP_ITEMS:
                self._intake.store(group, 0)
                group, items = [], 0
        self._intake.store(group, 0)
        while self._intake.sweep(0):
            pass
        while self._worker.run(0) or self._worker.finalise_windows(0):
            yield from self._records()

    def _records(self) -> Iterator[list[Signed]]:
        with self.ledger.transaction() as connection:
            while batch := outbox.take(connection, _EXPORTER):
                outbox.delivered(connection, batch)
                yield batch.records


@contextmanager
def scanning(settings: AgentDrift, keyring: Keyring) -> Iterator[Scan]:
    """A scan on a ledger of its own, which is deleted afterwards."""
    with Ledger.temporary() as ledger:
        yield Scan(settings, keyring, ledger)
