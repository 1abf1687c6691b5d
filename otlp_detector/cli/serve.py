"""Receive OTLP, and export signed findings, until stopped."""

import logging
import signal
import threading

from otlp_detector.cli.options import ConfigFiles, Overrides
from otlp_detector.config.loader import load
from otlp_detector.rules.catalogue import RULES
from otlp_detector.service.heap import collect_garbage_rarely, share_one_arena
from otlp_detector.service.server import Service
from otlp_detector.telemetry.logs import configure_logging

_log = logging.getLogger("otlp_detector.serve")


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    share_one_arena()
    loaded = load(config, overrides, RULES)
    configure_logging(loaded)
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    with Service(loaded) as service:
        signal.signal(signal.SIGINT, lambda *_: stop.set())
        collect_garbage_rarely()
        _log.info("Ready: %s", ", ".join(f"{protocol} on {address}" for protocol, address in service.endpoints.items()))
        stop.wait()
        _log.info("Draining.")
