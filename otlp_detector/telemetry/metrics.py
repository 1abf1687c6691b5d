"""Every metric that the detector keeps. In Prometheus each is `otlp_detector_<name>`, with `_total` on counters."""

import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from typing import Literal, NamedTuple

from opentelemetry.metrics import Meter, Observation

from otlp_detector.config.model import Config


class Metric(NamedTuple):
    """One metric's definition."""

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
    "incident_changes": Metric("counter", "Incidents that opened, spread, were triaged or closed.", ("change",)),
    "sessions": Metric("counter", "Session summaries.", ("coverage", "agent")),
    "coverage_gaps": Metric("counter", "Things that could not be measured.", ("reason", "agent")),
    "exported_records": Metric("counter", "Records that an exporter delivered."),
    "rejected_records": Metric("counter", "Records that a destination refused for good."),
    "export_failures": Metric("counter", "Export attempts that failed and will be repeated."),
    "worker_restarts": Metric("counter", "Workers that were replaced after a crash or a stall."),
    "embedding_seconds": Metric("counter", "Time spent in the embedding model."),
    "lag_seconds": Metric("gauge", "How long the oldest unevaluated event has waited."),
    "open_sessions": Metric("gauge", "Sessions that are open."),
    "outbox_depth": Metric("gauge", "Records that wait for export."),
    "undelivered_records": Metric("gauge", "Refused or damaged records that wait for `outbox resend`."),
    "backlog_bytes": Metric("gauge", "Events accepted and not yet evaluated."),
    "adherence": Metric("gauge", "How closely recent actions keep to the goal.", ("agent", "goal")),
    "evaluation_seconds": Metric("histogram", "Time taken to evaluate one batch."),
}

MAX_LABEL_VALUES = 100
MAX_LABEL_LENGTH = 100
MAX_SERIES = 1500
OVERFLOW = "other"
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    """Records the metrics above, for the configured readers. `endpoint` is where Prometheus can scrape."""

    def __init__(self, config: Config) -> None:
        self._lock, self._readers = threading.Lock(), ExitStack()
        self._values: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._series: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        self._gauges: dict[str, dict[tuple[str, ...], Observation]] = defaultdict(dict)
        self._instruments: dict[str, Callable[[float, dict[str, str]], None]] = {}
        self.endpoint, telemetry = None, config.service.telemetry
        if telemetry.metrics.readers and telemetry.metrics.level != "none":
            from otlp_detector.telemetry.readers import start_readers  # noqa: PLC0415 (large, and optional)

            meter, self.endpoint = start_readers(telemetry, self._readers)
            self._instruments = {name: self._instrument(meter, name) for name in METRICS}

    def count(self, name: str, value: float = 1, **labels: object) -> None:
        declared = METRICS[name].labels
        if instrument := self._instruments.get(name):
            instrument(value, dict(zip(declared, self._bounded(name, declared, labels), strict=True)))

    gauge = observe = count  # The metric's kind decides what is done with the value.

    def close(self) -> None:
        self._readers.close()

    def _instrument(self, meter: Meter, name: str) -> Callable[[float, dict[str, str]], None]:
        (kind, description, labels), full_name = METRICS[name], f"otlp_detector_{name}"
        if kind == "histogram":
            return meter.create_histogram(
                full_name, "", description, explicit_bucket_boundaries_advisory=_BUCKETS
            ).record
        if kind == "counter":
            counter = meter.create_counter(full_name, "", description)
            if not labels:
                counter.add(0)  # So that the first increase is seen as one.
            return counter.add
        # Observed, because the SDK's plain gauge is missing from any scrape before which it was not set again.
        latest = self._gauges[name]
        meter.create_observable_gauge(full_name, [lambda _: list(latest.values())], "", description)
        return lambda value, labels: latest.update({tuple(labels.values()): Observation(value, labels)})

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
