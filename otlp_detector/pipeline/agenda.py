"""Which sessions a worker should take next."""

from collections.abc import Container, Sequence
from typing import Any

from sqlalchemy import BindParameter, Connection, bindparam, func, select

from otlp_detector.ledger.tables import inbox, sessions, tenants
from otlp_detector.pipeline.tally import Shard

BATCH_SESSIONS = 256
_BATCH_BYTES = 16 * 2**20
_CANDIDATES = 8 * BATCH_SESSIONS  # Other replicas may hold the first of them.
_OTHERS: BindParameter[list[str]] = bindparam("served", expanding=True)
_others_active = select(tenants.c.name).where(tenants.c.name.not_in(_OTHERS), tenants.c.arrived >= bindparam("since"))


class Agenda:
    def __init__(self, shard: Shard, window: int) -> None:
        my_mail, my_session = inbox.c.session % shard.of == shard.number, sessions.c.id % shard.of == shard.number
        mail = select(inbox.c.session, inbox.c.size, inbox.c.tenant, inbox.c.arrived)
        waking = select(sessions.c.id).where(my_session, sessions.c.wake <= bindparam("now"))
        self._window = window
        self._mail = mail.where(my_mail, inbox.c.arrived <= bindparam("before")).order_by(inbox.c.arrived)
        self._mail = self._mail.limit(_CANDIDATES)
        self._others_mail = self._mail.where(inbox.c.tenant.not_in(_OTHERS))
        self._waking = waking.order_by(sessions.c.wake).limit(_CANDIDATES)
        self._next = select(
            select(func.min(inbox.c.arrived) + window).where(my_mail).scalar_subquery(),
            select(sessions.c.wake).where(my_session).order_by(sessions.c.wake).limit(1).scalar_subquery(),
        )

    def next_due(self, connection: Connection) -> int | None:
        return min((at for at in connection.execute(self._next).one() if at is not None), default=None)

    def due(self, connection: Connection, now: int, in_memory: Container[int]) -> list[int]:
        """Those with mail whose window has passed, and those whose time-out has come. Neither kind starves."""
        before = {"before": now - self._window}
        mail = connection.execute(self._mail, before).all()
        passed_over: list[int] = []
        if len(mail) > BATCH_SESSIONS:  # One tenant's backlog must not hold up the others.
            served = {"served": list({row.tenant for row in mail[:BATCH_SESSIONS]})}
            if connection.scalar(_others_active, {**served, "since": mail[0].arrived}) is not None:
                passed_over = _sessions(connection.execute(self._others_mail, before | served).all())
        waking = connection.scalars(self._waking, {"now": now}).all()
        mailed = sorted(_sessions(mail), key=lambda id: id not in in_memory)  # So each tends to stay with one replica.
        share = BATCH_SESSIONS // 3
        return list(dict.fromkeys([*passed_over[:share], *waking[:share], *mailed, *waking]))


def _sessions(mail: Sequence[Any]) -> list[int]:
    ids: dict[int, None] = {}
    total = 0
    for id, size, _, _ in mail:
        ids[id], total = None, total + size
        if total > _BATCH_BYTES:
            break
    return list(ids)
