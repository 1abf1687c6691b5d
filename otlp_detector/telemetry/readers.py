"""The OpenTelemetry SDK behind `Metrics`, with its Prometheus and OTLP readers."""

import logging
import uuid
from contextlib import ExitStack
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from aiohttp import web
from opentelemetry.exporter.otlp.proto.common.metrics_encoder import encode_metrics
from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.metrics import Meter
from opentelemetry.sdk.metrics import MeterProvider, export
from opentelemetry.sdk.resources import Resource
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest
from pydantic import ValidationError

from otlp_detector.config.components import join_endpoint
from otlp_detector.config.service import Periodic, Prometheus, Telemetry
from otlp_detector.config.transport import GrpcExporter, HttpExporter
from otlp_detector.errors import ConfigError, DetectorError
from otlp_detector.exporter.senders import sender
from otlp_detector.otlp.signals import METRICS
from otlp_detector.telemetry.logs import RateLimitedLog
from otlp_detector.telemetry.web_server import WebServer


def start_readers(telemetry: Telemetry, stack: ExitStack) -> tuple[Meter, str | None]:
    """Returns the meter and the Prometheus endpoint. `stack` closes the readers."""
    configured = telemetry.metrics.readers
    pulled = [_pull(each.pull.exporter.prometheus, stack) for each in configured if each.pull]
    readers = [reader for reader, _ in pulled] + [_push(each.periodic) for each in configured if each.periodic]
    identity = {
        "service.name": "otlp-detector",
        "service.version": version("otlp-detector"),
        "service.instance.id": str(uuid.uuid4()),
    }
    provider = MeterProvider(readers, Resource.create(identity | telemetry.resource), shutdown_on_exit=False)
    stack.callback(provider.shutdown)
    return provider.get_meter("otlp_detector"), pulled[0][1] if pulled else None


def _pull(settings: Prometheus, stack: ExitStack) -> tuple[export.MetricReader, str]:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)

    async def handle(request: web.BaseRequest) -> web.Response:
        if request.path != "/metrics":
            return web.Response(status=404)
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    server = WebServer(join_endpoint(settings.host.strip("[]"), settings.port), handle)
    stack.callback(server.close)
    return PrometheusMetricReader(registry=registry, scope_info_enabled=False), server.endpoint


class _Exporter(export.MetricExporter):
    """Sends as records are sent, which gives certificate reload and a prompt shutdown."""

    def __init__(self, settings: GrpcExporter | HttpExporter) -> None:
        super().__init__()
        self._sender = sender("of metrics", settings, None, METRICS)
        self._warnings = RateLimitedLog(logging.getLogger(__name__))

    def export(self, metrics_data: export.MetricsData, *_: Any, **__: Any) -> export.MetricExportResult:
        try:
            self._sender.send(encode_metrics(metrics_data).SerializeToString())
        except DetectorError as error:
            self._warnings.warn("metrics_export", str(error))
            return export.MetricExportResult.FAILURE
        return export.MetricExportResult.SUCCESS

    def force_flush(self, timeout_millis: float = 0) -> bool:
        return True

    def shutdown(self, timeout_millis: float = 0, **kwargs: Any) -> None:
        self._sender.close()


def _push(periodic: Periodic) -> export.MetricReader:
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
    return export.PeriodicExportingMetricReader(_Exporter(settings), periodic.interval, periodic.timeout)
