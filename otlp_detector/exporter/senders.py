"""A sender for each exporter of the configuration."""

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.model import Config
from otlp_detector.config.transport import GrpcExporter, HttpExporter
from otlp_detector.exporter.base import Sender
from otlp_detector.otlp.signals import LOGS, Signal


def senders(config: Config) -> list[Sender]:
    bearers = config.extensions.of(BearerTokenAuth)
    exporters = config.exporters.of(GrpcExporter) | config.exporters.of(HttpExporter)
    return [sender(name, each, bearers.get(each.auth.authenticator or ""), LOGS) for name, each in exporters.items()]


def sender(name: str, settings: GrpcExporter | HttpExporter, bearer: BearerTokenAuth | None, signal: Signal) -> Sender:
    """Each transport's library is loaded only if it is used."""
    if isinstance(settings, GrpcExporter):
        from otlp_detector.exporter.grpc_sender import GrpcSender

        return GrpcSender(name, settings, bearer, signal)
    from otlp_detector.exporter.http_sender import HttpSender

    return HttpSender(name, settings, bearer, signal)
