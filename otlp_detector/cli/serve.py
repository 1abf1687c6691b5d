"""Receive OTLP, and export signed findings, until stopped. SIGHUP reloads the configuration."""

import logging
import signal
from contextlib import suppress
from queue import Empty, SimpleQueue

from otlp_detector.cli.options import ConfigFiles, Overrides
from otlp_detector.config.loader import load
from otlp_detector.errors import ConfigError, DetectorError
from otlp_detector.otlp.sockets import raise_file_limit
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.service.heap import collect_garbage_rarely, share_one_arena
from otlp_detector.service.server import Service
from otlp_detector.telemetry.logs import configure_logging

_log = logging.getLogger("otlp_detector.serve")


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    share_one_arena()
    raise_file_limit()
    loaded = load(config, overrides, RULE_NAMES)
    configure_logging(loaded)
    signals: SimpleQueue[int] = SimpleQueue()
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):  # Windows has no SIGHUP.
            signal.signal(getattr(signal, name), lambda number, _: signals.put(number))
    with Service(loaded) as service:
        signal.signal(signal.SIGINT, lambda number, _: signals.put(number))
        collect_garbage_rarely()
        _log.info("Ready: %s", ", ".join(f"{protocol} on {address}" for protocol, address in service.endpoints.items()))
        while _next_signal(signals) not in (signal.SIGTERM, signal.SIGINT):
            _reload(service, config, overrides)
        _log.info("Draining.")


def _next_signal(signals: SimpleQueue[int]) -> int:
    while True:
        with suppress(Empty):
            return signals.get(timeout=1)  # On Windows, Ctrl-C does not end a wait.


def _reload(service: Service, config: ConfigFiles, overrides: Overrides) -> None:
    try:
        if pipe := next((path for path in config or () if path.exists() and not path.is_file()), None):
            raise ConfigError(f"{pipe} is not a file, and cannot be read again")
        loaded = load(config, overrides, RULE_NAMES)
        service.reload(loaded)
    except (DetectorError, OSError) as error:
        if not service.serving:
            raise
        _log.error("The configuration was not reloaded, and the old one stays in use: %s", error)
    else:
        configure_logging(loaded)
        _log.info("Reloaded the configuration.")
