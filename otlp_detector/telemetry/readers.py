"""The OpenTelemetry SDK behind `Metrics`, with its Prometheus and OTLP readers."""

import logging
import uuid
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from opentelemetry.metrics import CallbackOptions, Meter, Observation
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import (
    MetricExporter,
    MetricExportResult,
    MetricReader,
    MetricsData,
    PeriodicExportingMetricReader,
)
from opentelemetry.sdk.resources import Resource
from pydantic import ValidationError

from otlp_detector.config.components import join_endpoint
from otlp_detector.config.service import Periodic, Prometheus, Telemetry
from otlp_detector.config.transport import GrpcExporter, HttpExporter
from otlp_detector.errors import ConfigError, DetectorError
from otlp_detector.exporter.senders import sender
from otlp_detector.otlp.signals import METRICS
from otlp_detector.telemetry.logs import Occasional
from otlp_detector.telemetry.metrics import Metric
from otlp_detector.telemetry.pages import Pages

_PREFIX = "otlp_detector_"
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

Labels = dict[str, str]


class Readers:
    def __init__(self, telemetry: Telemetry, metrics: Mapping[str, Metric]) -> None:
        self._pages: list[Pages] = []
        self._gauges: dict[str, dict[tuple[str, ...], Observation]] = defaultdict(dict)
        configured = telemetry.metrics.readers
        readers = [self._pull(each.pull.exporter.prometheus) for each in configured if each.pull]
        readers += [_push(each.periodic) for each in configured if each.periodic]
        identity = {
            "service.name": "otlp-detector",
            "service.version": version("otlp-detector"),
            "service.instance.id": str(uuid.uuid4()),
        }
        self._provider = MeterProvider(readers, Resource.create(identity | telemetry.resource), shutdown_on_exit=False)
        meter = self._provider.get_meter("otlp_detector")
        self._instruments = {name: self._instrument(meter, name, metric) for name, metric in metrics.items()}
        self.endpoint = self._pages[0].endpoint if self._pages else None

    def record(self, name: str, value: float, labels: Labels) -> None:
        self._instruments[name](value, labels)

    def close(self) -> None:
        for pages in self._pages:
            pages.close()
        self._provider.shutdown()

    def _instrument(self, meter: Meter, name: str, metric: Metric) -> Callable[[float, Labels], None]:
        if metric.kind == "histogram":
            return meter.create_histogram(
                _PREFIX + name, description=metric.description, explicit_bucket_boundaries_advisory=_BUCKETS
            ).record
        if metric.kind == "counter":
            counter = meter.create_counter(_PREFIX + name, description=metric.description)
            if not metric.labels:
                counter.add(0)  # So that the first increase is seen as one.
            return counter.add
        # Observed, because the SDK's plain gauge is missing from any scrape before which it was not set again.
        meter.create_observable_gauge(_PREFIX + name, [partial(self._observe, name)], description=metric.description)
        return partial(self._set, name)

    def _set(self, name: str, value: float, labels: Labels) -> None:
        self._gauges[name][tuple(labels.values())] = Observation(value, labels)

    def _observe(self, name: str, options: CallbackOptions) -> list[Observation]:
        return list(self._gauges[name].values())

    def _pull(self, settings: Prometheus) -> MetricReader:
        from opentelemetry.exporter.prometheus import PrometheusMetricReader
        from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest

        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        reader: MetricReader = PrometheusMetricReader(registry=registry, scope_info_enabled=False)
        page = {"/metrics": lambda: (200, CONTENT_TYPE_PLAIN_0_0_4, generate_latest(registry))}
        self._pages.append(Pages(join_endpoint(settings.host.strip("[]"), settings.port), page))
        return reader


class _Exporter(MetricExporter):
    """Sends as records are sent, which gives certificate reload and a prompt shutdown."""

    def __init__(self, settings: GrpcExporter | HttpExporter) -> None:
        super().__init__()
        self._sender = sender("of metrics", settings, None, METRICS)
        self._occasional = Occasional(logging.getLogger(__name__))

    def export(self, metrics_data: MetricsData, timeout_millis: float = 0, **kwargs: Any) -> MetricExportResult:
        from opentelemetry.exporter.otlp.proto.common.metrics_encoder import encode_metrics

        try:
            self._sender.send(encode_metrics(metrics_data).SerializeToString())
        except DetectorError as error:
            self._occasional.warn("metrics_export", str(error))
            return MetricExportResult.FAILURE
        return MetricExportResult.SUCCESS

    def force_flush(self, timeout_millis: float = 0) -> bool:
        return True

    def shutdown(self, timeout_millis: float = 0, **kwargs: Any) -> None:
        self._sender.close()


def _push(periodic: Periodic) -> MetricReader:
    otlp = periodic.exporter.otlp
    url = otlp.endpoint if "://" in otlp.endpoint else f"{'http' if otlp.insecure else 'https'}://{otlp.endpoint}"
    shared = {
        "tls": {"ca_file": otlp.certificate, "cert_file": otlp.client_certificate, "key_file": otlp.client_key},
        "headers": otlp.headers,
        "compression": otlp.compression,
        "timeout": f"{periodic.timeout}ms",
    }
    settings: GrpcExporter | HttpExporter
    try:
        if otlp.protocol == "grpc":
            settings = GrpcExporter.model_validate({"endpoint": url, **shared})
        else:
            whole_url = "logs_endpoint" if urlsplit(url).path.strip("/") else "endpoint"
            settings = HttpExporter.model_validate({whole_url: url, **shared})
    except ValidationError as error:
        problem = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise ConfigError(f"service::telemetry::metrics::readers: {problem}") from None
    return PeriodicExportingMetricReader(_Exporter(settings), periodic.interval, periodic.timeout)
