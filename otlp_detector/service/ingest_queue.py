"""Queues requests for the read and route stages: one writer at a time, in groups, and within each tenant's bounds."""

import threading
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from sqlalchemy import func, select, text

from otlp_detector.errors import UnavailableError
from otlp_detector.model.state import Status
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.split import count_items, is_oversized, split_request
from otlp_detector.pipeline.transport_stages import TenantReading, TransportStages
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage.tables import inbox, sessions
from otlp_detector.telemetry.metrics import Metrics

_GATHER_SECONDS = 0.005


class _Waiting(NamedTuple):
    request: Body
    caller: Caller
    admitted: set[str]  # These tenants passed their limits in an earlier piece. A refusal now would repeat for ever.
    answer: Future[list[str]]


class IngestQueue:
    """The one writer of requests. Those that wait together share a commit."""

    def __init__(self, pipeline: TransportStages, metrics: Metrics) -> None:
        self.pipeline, self._metrics = pipeline, metrics
        self.writer = ThreadPoolExecutor(1, "writer")
        self._queue: list[_Waiting] = []
        self._queued = threading.Condition()
        self._senders = 0  # How many sent at once, during the last commit.
        self._backlog: Counter[str] = Counter()
        self._open: dict[str, int] = {}
        self._rate_used_until: dict[str, float] = {}  # When a tenant's items would all be sent, at the allowed rate.

    def accept(self, request: Body, caller: Caller) -> list[str]:
        """Returns when the request is durable. A huge one takes turns with others, a piece at a time."""
        admitted: set[str] = set()
        if not caller.may_set_tenant:  # Then a tenant at its limit can be refused without reading the request.
            self._admit(caller.tenant, request, admitted)
        pieces = split_request(request) if is_oversized(request) else [request]
        return [reason for piece in pieces for reason in self._submit(_Waiting(piece, caller, admitted, Future()))]

    def _submit(self, waiting: _Waiting) -> list[str]:
        with self._queued:
            self._queue.append(waiting)
            if len(self._queue) == 1:
                self.writer.submit(self._store_waiting)
            elif len(self._queue) == self._senders:
                self._queued.notify()
        return waiting.answer.result()

    def _store_waiting(self) -> None:
        """A commit costs as much as reading hundreds of spans, so senders who came together are briefly waited for."""
        with self._queued:
            self._queued.wait_for(lambda: len(self._queue) >= self._senders, _GATHER_SECONDS)
            group, self._queue = self._queue, []
        read: list[tuple[_Waiting, list[TenantReading]]] = []
        for waiting in group:
            try:
                read.append((waiting, self._read(waiting)))
            except Exception as error:
                waiting.answer.set_exception(error)
        self._route(read)
        self._senders = len(group) + len(self._queue)

    def _route(self, read: list[tuple[_Waiting, list[TenantReading]]]) -> None:
        try:
            self._backlog.update(self.pipeline.route([it for _, own in read for it in own], time.time_ns()))
        except Exception as error:
            if len(read) > 1 and type(error) is not UnavailableError:  # One request may be at fault.
                for each in read:
                    self._route([each])
                return
            hidden = UnavailableError("the ledger is unavailable")  # Its address is not for senders to see.
            for waiting, batches in read:
                self._count("refused_items", _items(batches), waiting.request, reason="ledger")
                waiting.answer.set_exception(hidden if type(error) is UnavailableError else error)
        else:
            for waiting, batches in read:
                self._count("accepted_items", _items(batches), waiting.request)
                if rejected := [reason for _, batch in batches for reason in batch.rejected]:
                    self._count("refused_items", len(rejected), waiting.request, reason="unreadable")
                waiting.answer.set_result(rejected)

    def _read(self, waiting: _Waiting) -> list[TenantReading]:
        batches, now = self.pipeline.read(waiting.request, waiting.caller, time.time_ns()), time.monotonic()
        for tenant, _ in batches:
            self._admit(tenant, waiting.request, waiting.admitted)
        for tenant, batch in batches:
            seconds = _items([(tenant, batch)]) / self.pipeline.settings.limits.items_per_second
            self._rate_used_until[tenant] = max(self._rate_used_until.get(tenant, now), now) + seconds
        return batches

    def _admit(self, tenant: str, request: Body, admitted: set[str]) -> None:
        limits = self.pipeline.settings.limits
        reached = {
            "backlog_bytes": self._backlog[tenant] >= limits.backlog_bytes,
            "open_sessions": self._open.get(tenant, 0) >= limits.open_sessions,
            "items_per_second": self._rate_used_until.get(tenant, 0) > time.monotonic() + 1,
        }
        if tenant not in admitted and (limit := next(filter(reached.get, reached), None)):
            self._count("refused_items", count_items(request), request, reason=limit)
            raise UnavailableError(f"this tenant is at limits::{limit}; send the request again later")
        admitted.add(tenant)

    def _count(self, metric: str, items: int, request: Body, **labels: str) -> None:
        self._metrics.count(metric, items, signal=request.signal.path.removeprefix("/v1/"), **labels)

    def _forget_idle_tenants(self) -> None:
        self._rate_used_until = {name: end for name, end in self._rate_used_until.items() if end > time.monotonic()}

    def measure(self) -> None:
        """Learn each tenant's load from the ledger, which every replica and worker changes."""
        backlog = select(inbox.c.tenant, func.sum(inbox.c.size)).group_by(inbox.c.tenant)
        is_open = text(f"status = '{Status.OPEN}'")  # Spelled out, so that the partial index fits.
        open_sessions = select(sessions.c.tenant, func.count()).where(is_open).group_by(sessions.c.tenant)
        with self.pipeline.ledger.transaction() as connection:
            self._backlog = Counter({tenant: int(size) for tenant, size in connection.execute(backlog)})
            self._open = dict(connection.execute(open_sessions).all())
            oldest = connection.scalar(select(func.min(inbox.c.arrived)).where(inbox.c.arrived > 0))
        self.writer.submit(self._forget_idle_tenants)
        self._metrics.gauge("backlog_bytes", sum(self._backlog.values()))
        self._metrics.gauge("open_sessions", sum(self._open.values()))
        self._metrics.gauge("lag_seconds", (time.time_ns() - oldest) / 1e9 if oldest else 0.0)


def _items(batches: list[TenantReading]) -> int:
    return sum(len(batch.events) + len(batch.other_spans) + len(batch.documents) for _, batch in batches)
