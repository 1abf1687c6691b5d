"""A worker's process: it evaluates one shard's sessions until the service sends `STOP` or `DRAIN`, or is gone.

It sends a `BatchStats` for each batch, and its status whenever that changes: an error, or "" when it works.
"""

import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from otlp_detector.config.model import Config
from otlp_detector.errors import DetectorError
from otlp_detector.model.stats import Shard
from otlp_detector.pipeline.recovery import Position, Progress
from otlp_detector.service.heap import return_large_blocks
from otlp_detector.storage.database import Ledger, ledger_url
from otlp_detector.storage.keyring import Keyring
from otlp_detector.telemetry.logs import configure_logging

STOP, DRAIN = "stop", "drain"
DRAIN_SECONDS = 15.0
_PR_SET_PDEATHSIG = 1
_log = logging.getLogger(__name__)


class Assignment(NamedTuple):
    """What a worker is started with."""

    config: Config
    exporters: Sequence[str]
    shard: Shard


def main(service: Connection, assignment: Assignment, progress: Progress, crashes: list[Position]) -> None:
    """`crashes` says where this shard's last workers stalled or died."""
    _exit_with_service()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):  # These reach the whole process group, and the service decides.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    return_large_blocks()
    # The service imports this module to start a worker, and has no use for the rules and the models.
    from otlp_detector.pipeline.evaluation_stages import EvaluationStages  # noqa: PLC0415
    from otlp_detector.service.worker import Worker  # noqa: PLC0415

    config, exporters, shard = assignment
    configure_logging(config)
    settings = config.processors.agent_drift
    with suppress(EOFError, ConnectionError):
        try:
            ledger, keyring = Ledger(ledger_url(settings.storage)), Keyring.load(settings.keys)
            ledger.limit_waiting()
            pipeline = EvaluationStages(settings, ledger, keyring, exporters, shard)
            pipeline.recovery.progress = progress
            worker = Worker(pipeline, service, crashes)
            if worker.work() == DRAIN:
                worker.drain(DRAIN_SECONDS)
        except (DetectorError, OSError) as error:
            service.send(str(error))
        except Exception:  # `multiprocessing` would print its text, which may quote content.
            _log.exception("A worker failed.")
            sys.exit(1)


def _exit_with_service() -> None:
    """Even in the middle of a batch. On SQLite, nothing else keeps it from the sessions of the next service."""
    if sys.platform == "linux":  # The kernel can also end a worker that is stopped, or stuck in a library.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    def wait() -> None:
        if service := multiprocessing.parent_process():
            service.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
