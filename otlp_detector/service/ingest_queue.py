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
from otlp_detector.otlp.signals import TRACES
from otlp_detector.otlp.split import count_items, is_oversized, split_request
from otlp_detector.pipeline.stages import Pipeline, TenantReading
from otlp_detector.receiver.callers import Caller
from otlp_detector.storage.tables import inbox, sessions
from otlp_detector.telemetry.metrics import Metrics

_GATHER_SECONDS = 0.005


class _Waiting(NamedTuple):
    request: Body
    caller: Caller
    answer: Future[list[str]]
    admitted: bool  # It is a later piece of a request. Refusing it would have the earlier ones sent again for ever.


class IngestQueue:
    """The one writer of requests. Those that wait together share a commit."""

    def __init__(self, pipeline: Pipeline, metrics: Metrics) -> None:
        self._pipeline, self._limits, self._metrics = pipeline, pipeline.settings.limits, metrics
        self._queue: list[_Waiting] = []
        self._queued = threading.Condition()
        self._writer = ThreadPoolExecutor(1, "writer")
        self._senders = 0  # How many sent at once, during the last commit.
        self._backlog: Counter[str] = Counter()
        self._open: dict[str, int] = {}
        self._rate_used_until: dict[
            str, float
        ] = {}  # By tenant: when it would have sent all its items, at the allowed rate.

    def accept(self, request: Body, caller: Caller) -> list[str]:
        """Returns when the request is durable. A huge one takes turns with others, a piece at a time."""
        if not is_oversized(request):
            return self._submit(request, caller, admitted=False)
        if not caller.may_set_tenant:
            self._admit(caller.tenant, request)
        answers = (self._submit(piece, caller, admitted=bool(n)) for n, piece in enumerate(split_request(request)))
        return [reason for reasons in answers for reason in reasons]

    def _submit(self, request: Body, caller: Caller, *, admitted: bool) -> list[str]:
        answer: Future[list[str]] = Future()
        with self._queued:
            self._queue.append(_Waiting(request, caller, answer, admitted))
            if len(self._queue) == 1:
                self._writer.submit(self._store_waiting)
            elif len(self._queue) == self._senders:
                self._queued.notify()
        return answer.result()

    def load_documents(self) -> None:
        self._writer.submit(self._pipeline.documents.load_files, time.time_ns(), strict=False).result()

    def route_held_spans(self, before: int) -> bool:
        return self._writer.submit(self._pipeline.route_held_spans, before).result()

    def _store_waiting(self) -> None:
        """A commit costs as much as reading hundreds of spans, so senders who came together are briefly waited for."""
        with self._queued:
            self._queued.wait_for(lambda: len(self._queue) >= self._senders, _GATHER_SECONDS)
            waiting, self._queue = self._queue, []
        try:
            self._store(waiting)
        except Exception as error:  # No sender may be left waiting.
            for each in waiting:
                if not each.answer.done():
                    each.answer.set_exception(error)
        self._senders = len(waiting) + len(self._queue)

    def _store(self, waiting: list[_Waiting]) -> None:
        read = []
        for request, caller, answer, admitted in waiting:
            try:
                if not (admitted or caller.may_set_tenant):  # A tenant at its limit is refused unread.
                    self._admit(caller.tenant, request)
                readings = self._pipeline.read(request, caller, time.time_ns())
                for tenant, _ in readings if caller.may_set_tenant and not admitted else ():
                    self._admit(tenant, request)
                self._count_against_rate(readings)
                read.append((readings, _signal(request), answer))
            except Exception as error:
                answer.set_exception(error)
        try:
            self._backlog.update(self._pipeline.route([it for own, _, _ in read for it in own], time.time_ns()))
        except Exception as error:
            hidden = UnavailableError("the ledger is unavailable")  # Its address is not for senders to see.
            for readings, signal, answer in read:
                self._metrics.count("refused_items", _items(readings), signal=signal, reason="ledger")
                answer.set_exception(hidden if isinstance(error, UnavailableError) else error)
            return
        for readings, signal, answer in read:
            rejected = [reason for _, reading in readings for reason in reading.rejected]
            self._metrics.count("accepted_items", _items(readings), signal=signal)
            if rejected:
                self._metrics.count("refused_items", len(rejected), signal=signal, reason="unreadable")
            answer.set_result(rejected)

    def _admit(self, tenant: str, request: Body) -> None:
        exceeded = {
            "backlog_bytes": self._backlog[tenant] >= self._limits.backlog_bytes,
            "open_sessions": self._open.get(tenant, 0) >= self._limits.open_sessions,
            "items_per_second": self._rate_used_until.get(tenant, 0) > time.monotonic() + 1,
        }
        if limit := next((name for name, past in exceeded.items() if past), None):
            self._metrics.count("refused_items", count_items(request), signal=_signal(request), reason=limit)
            raise UnavailableError(f"this tenant is at limits::{limit}; send the request again later")

    def _count_against_rate(self, readings: list[TenantReading]) -> None:
        now = time.monotonic()
        for tenant, reading in readings:
            cost = _items([(tenant, reading)]) / self._limits.items_per_second
            self._rate_used_until[tenant] = max(self._rate_used_until.get(tenant, now), now) + cost

    def _forget_idle_tenants(self) -> None:
        self._rate_used_until = {
            tenant: until for tenant, until in self._rate_used_until.items() if until > time.monotonic()
        }

    def measure(self) -> None:
        """Learn each tenant's load from the ledger, which every replica and worker changes."""
        backlog = select(inbox.c.tenant, func.sum(inbox.c.size)).group_by(inbox.c.tenant)
        is_open = text(f"status = '{Status.OPEN}'")  # Spelled out, so that the partial index fits.
        open_sessions = select(sessions.c.tenant, func.count()).where(is_open).group_by(sessions.c.tenant)
        with self._pipeline.ledger.transaction() as connection:
            self._backlog = Counter({tenant: int(size) for tenant, size in connection.execute(backlog)})
            self._open = dict(connection.execute(open_sessions).tuples().all())
            oldest = connection.scalar(select(func.min(inbox.c.arrived)).where(inbox.c.arrived > 0))
        self._writer.submit(self._forget_idle_tenants)
        self._metrics.gauge("backlog_bytes", sum(self._backlog.values()))
        self._metrics.gauge("open_sessions", sum(self._open.values()))
        self._metrics.gauge("lag_seconds", (time.time_ns() - oldest) / 1e9 if oldest else 0.0)


def _signal(request: Body) -> str:
    return "traces" if request.signal is TRACES else "logs"


def _items(readings: list[TenantReading]) -> int:
    return sum(len(reading.events) + len(reading.passed) + len(reading.documents) for _, reading in readings)
