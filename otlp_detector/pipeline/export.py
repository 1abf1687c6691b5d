"""Carries the outbox to one exporter. A record leaves the outbox only when the other side has taken it."""

import logging
import threading
import time
from typing import Protocol

from otlp_detector.errors import InputError, UnavailableError
from otlp_detector.model.record import Signed
from otlp_detector.records.otlp import to_request
from otlp_detector.storage import outbox
from otlp_detector.storage.database import Ledger
from otlp_detector.telemetry.metrics import Metrics

_POLL_SECONDS = 1.0  # For what another replica left behind.
_FIRST_BACKOFF, _LONGEST_BACKOFF = 0.1, 5.0
_log = logging.getLogger(__name__)


class Sender(Protocol):
    name: str

    def send(self, payload: bytes) -> int: ...

    def close(self) -> None: ...


class OutboxExporter(threading.Thread):
    def __init__(self, ledger: Ledger, sender: Sender, metrics: Metrics) -> None:
        super().__init__(name=f"courier {sender.name}", daemon=True)
        self._ledger, self._sender, self._metrics = ledger, sender, metrics
        self._posted, self._stopping = threading.Event(), threading.Event()

    def notify(self) -> None:
        self._posted.set()

    def stop(self, patience: float) -> None:
        """Send what waits, if the other side is there. The rest stays for the next start."""
        self._stopping.set()
        self._posted.set()
        self.join(patience)
        self._sender.close()

    def run(self) -> None:
        backoff = 0.0
        while True:
            self._posted.clear()
            last_round = self._stopping.is_set()
            try:
                while self.carry():
                    backoff = 0.0
            except Exception as error:
                self._metrics.count("export_failures", 1)
                if not backoff:
                    _log.warning("Records wait in the outbox of %s: %s", self._sender.name, error)
                backoff = min(max(2 * backoff, _FIRST_BACKOFF), _LONGEST_BACKOFF)
                self._stopping.wait(max(backoff, error.retry_after if isinstance(error, UnavailableError) else 0))
            else:
                self._posted.wait(0 if last_round else _POLL_SECONDS)
            if last_round:
                return

    def carry(self) -> bool:
        """Send one batch. False means that none was waiting."""
        with self._ledger.transaction() as connection:
            if not (batch := outbox.take(connection, self._sender.name)):
                return False
            refusals = self._send(batch.records)
            outbox.delivered(connection, batch)
            for records, _, reason in refusals:
                outbox.post(connection, [self._sender.name], records, time.time_ns(), reason)
        refused = sum(count for _, count, _ in refusals)
        self._metrics.count("exported_records", len(batch.records) - refused)
        if refused:
            self._metrics.count("rejected_records", refused)
            _log.error("%s refused %d records for good; they are kept in the ledger.", self._sender.name, refused)
        return True

    def _send(self, records: list[Signed]) -> list[tuple[list[Signed], int, str]]:
        """Halves a refused batch until the records at fault stand alone. Returns records, how many failed, and why."""
        try:
            rejected = self._sender.send(to_request(records).SerializeToString())
        except InputError as error:
            half = len(records) // 2
            return self._send(records[:half]) + self._send(records[half:]) if half else [(records, 1, str(error))]
        return [(records, min(rejected, len(records)), f"{rejected} of these were rejected")] if rejected else []
