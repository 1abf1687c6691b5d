"""Checks the ids by which one section of the configuration refers to another."""

from collections.abc import Iterator

from otlp_detector.config.access import BearerTokenAuth
from otlp_detector.config.base import Section
from otlp_detector.config.model import Config
from otlp_detector.config.syntax import KeyPath
from otlp_detector.config.transport import Exporter


def broken_references(config: Config) -> Iterator[tuple[KeyPath, str]]:
    tokens = config.extensions.of(BearerTokenAuth)
    for path, name in _authenticators(config):
        if name not in tokens:
            yield (*path, "auth", "authenticator"), f"there is no bearertokenauth extension with the id {name}; add it"
    service = config.service
    if service.extensions is not None:
        yield from _disagreements(config, "extensions", "extensions", service.extensions)
    for section in ("receivers", "exporters") if service.pipelines else ():
        used = [name for pipeline in service.pipelines.values() for name in getattr(pipeline, section)]
        yield from _disagreements(config, section, "pipelines", used)


def _authenticators(config: Config) -> Iterator[tuple[KeyPath, str]]:
    for receiver, protocol, listener in config.receivers.listeners():
        for name in listener.auth.authenticator:
            yield ("receivers", receiver, "protocols", protocol), name
    for exporter, settings in config.exporters.of(Exporter).items():
        if settings.auth.authenticator:
            yield ("exporters", exporter), settings.auth.authenticator


def _disagreements(config: Config, section: str, key: str, used: list[str]) -> Iterator[tuple[KeyPath, str]]:
    """A Collector would leave an unlisted component off, while we use all; neither should come as a surprise."""
    configured = getattr(config, section).of(Section)
    for name in used:
        if name not in configured:
            yield ("service", key), f"{name} is not among the {section}; add it there, or remove it here"
    for name in configured:
        if name not in used:
            yield (section, name), f"service::{key} does not list it; list it there, or remove one of the two"
