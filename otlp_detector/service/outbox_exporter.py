"""Runs the export stage for one destination, and retries with a back-off while that is unavailable."""

import logging
import threading

from otlp_detector.errors import UnavailableError
from otlp_detector.pipeline.export import Send
from otlp_detector.pipeline.transport_stages import TransportStages
from otlp_detector.telemetry.metrics import Metrics

MIN_BACKOFF, MAX_BACKOFF = 0.1, 5.0
_POLL_SECONDS = 1.0  # For what another replica left behind.
_log = logging.getLogger(__name__)


class OutboxExporter(threading.Thread):
    """Sends one exporter's records. Set `wake` when there are new ones."""

    def __init__(self, pipeline: TransportStages, exporter: str, send: Send, metrics: Metrics) -> None:
        super().__init__(name=f"exporter {exporter}", daemon=True)
        self._pipeline, self._exporter, self._send, self._metrics = pipeline, exporter, send, metrics
        self.wake, self._stopping = threading.Event(), threading.Event()
        self.start()

    def stop(self, timeout: float) -> None:
        """Send what waits, if the other side is there. The rest stays for the next start."""
        self._stopping.set()
        self.wake.set()
        self.join(timeout)

    def run(self) -> None:
        name, backoff, last_round = self._exporter, 0.0, False
        while not last_round:
            self.wake.clear()
            last_round = self._stopping.is_set()
            try:
                while result := self._pipeline.export(name, self._send):
                    backoff, (delivered, refused) = 0.0, result
                    self._metrics.count("exported_records", delivered)
                    if refused:
                        self._metrics.count("rejected_records", refused)
                        _log.error("%s refused %d records for good; see `outbox list`.", name, refused)
            except Exception as error:
                self._metrics.count("export_failures", 1)
                if not backoff:
                    _log.warning("Records wait in the outbox of %s: %s", name, error)
                backoff = min(max(2 * backoff, MIN_BACKOFF), MAX_BACKOFF)
                self._stopping.wait(max(backoff, error.retry_after if isinstance(error, UnavailableError) else 0))
            else:
                self.wake.wait(0 if last_round else _POLL_SECONDS)
