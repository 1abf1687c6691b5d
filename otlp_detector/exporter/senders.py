"""A sender for each exporter of the configuration."""

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.model import Config
from otlp_detector.config.transport import AlertmanagerExporter, GrpcExporter, HttpExporter
from otlp_detector.exporter.base import Sender
from otlp_detector.exporter.http_sender import AlertmanagerSender, HttpSender
from otlp_detector.otlp.signals import LOGS, TRACES, Signal


def senders(config: Config, format: str = "records") -> list[Sender]:
    bearers, signal = config.extensions.of(BearerTokenAuth), TRACES if format == "spans" else LOGS
    exporters = config.exporters.of(GrpcExporter) | config.exporters.of(HttpExporter)
    return [
        sender(name, each, bearers.get(each.auth.authenticator or ""), signal)
        for name, each in exporters.items()
        if each.format == format
    ]


def pagers(config: Config) -> list[Sender]:
    bearers, exporters = config.extensions.of(BearerTokenAuth), config.exporters.of(AlertmanagerExporter)
    return [
        AlertmanagerSender(name, each, bearers.get(each.auth.authenticator or "")) for name, each in exporters.items()
    ]


def sender(name: str, settings: GrpcExporter | HttpExporter, bearer: BearerTokenAuth | None, signal: Signal) -> Sender:
    if isinstance(settings, GrpcExporter):
        from otlp_detector.exporter.grpc_sender import GrpcSender  # noqa: PLC0415 (large, and optional)

        return GrpcSender(name, settings, bearer, signal)
    return HttpSender(name, settings, bearer, signal)
