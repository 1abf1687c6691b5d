"""A worker's process. It ends when the service tells it to, or is gone.

The service sends the configuration, and then a `Shard` whenever the worker has none. `PAUSE` or `DRAIN` takes it back.
It sends None when it has no shard, a `BatchStats` for each batch, or what stops it, and "" once that is over.
"""

from __future__ import annotations

import gc
import os
import select
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from otlp_detector.errors import DetectorError, UnavailableError
from otlp_detector.model.time import nanoseconds
from otlp_detector.service.heap import Heap, return_large_blocks

if TYPE_CHECKING:
    from otlp_detector.config.model import Config
    from otlp_detector.pipeline.worker import Worker

PAUSE, DRAIN = "pause", "drain"
DRAIN_SECONDS = 15.0
_SHORTEST_ROUND, _LONGEST_NAP = 0.02, 0.5
_LOOK = nanoseconds(2)  # Trends have timers that `next_due` does not know.


def main(service: Connection) -> None:
    return_large_blocks()
    config, exporters = service.recv()
    try:
        worker = _prepare(config, exporters)
        worker.warm_up()
    except (DetectorError, OSError) as error:
        service.send(str(error))
        return
    gc.freeze()
    gc.disable()  # It would walk the whole cache again and again, while alerts wait.
    window, heap, order = config.processors.agent_drift.sessions.reorder_window, Heap(patience=30), PAUSE
    while order == PAUSE:
        service.send(None)
        worker.take_share(service.recv())
        _work(worker, service, heap, window)
        order = service.recv()
    end, deadline = time.time_ns() + nanoseconds(min(window, 60)), time.monotonic() + DRAIN_SECONDS
    while time.monotonic() < deadline and (tally := worker.run(end)):
        service.send(tally)
        heap.tidy()


def _prepare(config: Config, exporters: list[str]) -> Worker:
    """The service imports this module too, and needs none of what follows."""
    from otlp_detector.model.stats import Shard
    from otlp_detector.pipeline.worker import Worker
    from otlp_detector.storage.database import Ledger, ledger_url
    from otlp_detector.storage.keyring import Keyring
    from otlp_detector.telemetry.logs import configure_logging

    configure_logging(config)
    settings = config.processors.agent_drift
    return Worker(settings, Ledger(ledger_url(settings.storage)), Keyring.load(settings.keys), exporters, Shard())


def _work(worker: Worker, service: Connection, heap: Heap, window: float) -> None:
    """Until the service has an order."""
    nap, stuck, run_at = 0.0, False, 0
    while not service.poll(nap):
        tally = None
        try:
            if (now := time.time_ns()) >= run_at or run_at > now + _LOOK:  # The clock may have been set back.
                if tally := worker.run(now):
                    service.send(tally)
                heap.tidy()
                run_at = now if tally else now + _LOOK
            due = worker.next_due()
        except UnavailableError as error:  # The batch is still in the inbox.
            if not stuck:
                service.send(str(error))
            nap, stuck = _LONGEST_NAP, True
            heap.tidy()
            continue
        if stuck:
            service.send("")
            stuck = False
        run_at = run_at if due is None else min(run_at, due)
        wait = min(window, _LONGEST_NAP, _LONGEST_NAP if due is None else (due - time.time_ns()) / 1e9)
        # Each batch costs a commit, so a trickle is left to gather for a moment.
        nap = 0.0 if tally and tally.full else max(wait, _SHORTEST_ROUND - (tally.seconds if tally else 0), 0)


def _end_with_service(pipe: int) -> None:
    """Even in the middle of a batch. On SQLite, nothing else keeps it from the sessions of the next service."""
    hang_up = select.poll()
    hang_up.register(pipe, select.POLLHUP)
    hang_up.poll()
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_service, args=[os.dup(int(sys.argv[1]))], daemon=True).start()
    for stop in (signal.SIGINT, signal.SIGTERM):  # These reach the whole group, and the service decides.
        signal.signal(stop, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError, UnavailableError):
        main(Connection(int(sys.argv[1])))
