"""Every metric that the detector keeps. In Prometheus each is `otlp_detector_<name>`, with `_total` on counters."""

import threading
from collections import defaultdict
from typing import TYPE_CHECKING, Literal, NamedTuple

from otlp_detector.config.model import Config

if TYPE_CHECKING:
    from otlp_detector.telemetry.readers import Readers


class Metric(NamedTuple):
    kind: Literal["counter", "gauge", "histogram"]
    description: str
    labels: tuple[str, ...] = ()


METRICS = {
    "accepted_items": Metric("counter", "Spans, and log records about agents, that were acknowledged.", ("signal",)),
    "refused_items": Metric("counter", "Spans and log records refused, for retry or for good.", ("signal", "reason")),
    "refused_requests": Metric("counter", "Requests refused by a receiver, whose items are unknown.", ("reason",)),
    "late_spans": Metric("counter", "Spans that came after later ones had been evaluated."),
    "evaluated_events": Metric("counter", "Events that the rules have seen."),
    "findings": Metric("counter", "Findings raised.", ("rule", "severity", "agent")),
    "retractions": Metric("counter", "Findings withdrawn by late evidence."),
    "sessions": Metric("counter", "Session summaries.", ("coverage", "agent")),
    "coverage_gaps": Metric("counter", "Things that could not be measured.", ("reason", "agent")),
    "exported_records": Metric("counter", "Records that an exporter delivered."),
    "rejected_records": Metric("counter", "Records that a destination refused for good."),
    "export_failures": Metric("counter", "Export attempts that failed and will be repeated."),
    "embedding_seconds": Metric("counter", "Time spent in the embedding model."),
    "lag_seconds": Metric("gauge", "How long the oldest unevaluated event has waited."),
    "open_sessions": Metric("gauge", "Sessions that are open."),
    "outbox_depth": Metric("gauge", "Records that wait for export."),
    "backlog_bytes": Metric("gauge", "Events accepted and not yet evaluated."),
    "adherence": Metric("gauge", "How closely recent actions keep to the goal.", ("agent", "goal")),
    "evaluation_seconds": Metric("histogram", "Time taken to evaluate one batch."),
}

MAX_LABEL_VALUES = 100
MAX_LABEL_LENGTH = 100
MAX_SERIES = 1500
OVERFLOW = "other"


class Metrics:
    """With no reader configured, the SDK is not loaded and a call does nothing."""

    def __init__(self, config: Config) -> None:
        self._readers: Readers | None = None
        self._lock = threading.Lock()
        self._values: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._series: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        telemetry = config.service.telemetry
        if telemetry.metrics.readers and telemetry.metrics.level != "none":
            from otlp_detector.telemetry import readers

            self._readers = readers.Readers(telemetry, METRICS)

    @property
    def endpoint(self) -> str | None:
        """Where Prometheus can scrape."""
        return self._readers.endpoint if self._readers else None

    def count(self, name: str, amount: float = 1, **labels: object) -> None:
        self._record(name, amount, labels)

    def gauge(self, name: str, value: float, **labels: object) -> None:
        self._record(name, value, labels)

    def observe(self, name: str, seconds: float, **labels: object) -> None:
        self._record(name, seconds, labels)

    def close(self) -> None:
        readers, self._readers = self._readers, None
        if readers:
            readers.close()

    def _record(self, name: str, value: float, labels: dict[str, object]) -> None:
        declared = METRICS[name].labels
        if readers := self._readers:
            readers.record(name, value, dict(zip(declared, self._bounded(name, declared, labels), strict=True)))

    def _bounded(self, name: str, declared: tuple[str, ...], labels: dict[str, object]) -> tuple[str, ...]:
        """Agents choose their own names, so they must not be able to make series without end."""
        with self._lock:
            values = tuple(self._value(name, label, labels.get(label)) for label in declared)
            series = self._series[name]
            if values not in series and len(series) >= MAX_SERIES:
                return (*values[:-1], OVERFLOW) if declared[-1] == "agent" else (OVERFLOW,) * len(values)
            series.add(values)
            return values

    def _value(self, name: str, label: str, given: object) -> str:
        value = ("" if given is None else str(given))[:MAX_LABEL_LENGTH].encode(errors="replace").decode()
        known = self._values[name, label]
        if len(known) < MAX_LABEL_VALUES:
            known.add(value)
        return value if value in known else OVERFLOW
