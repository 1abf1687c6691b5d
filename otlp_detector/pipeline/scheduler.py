"""Which sessions a worker should take next."""

from collections.abc import Container
from typing import Any

from sqlalchemy import BindParameter, Connection, Result, bindparam, func, select

from otlp_detector.model.stats import Shard
from otlp_detector.storage.database import claim, contenders
from otlp_detector.storage.tables import inbox, sessions, tenants

BATCH_SESSIONS = 256
_BATCH_BYTES = 16 * 2**20
_MOST_LETTERS = 8 * BATCH_SESSIONS
_OTHERS: BindParameter[list[str]] = bindparam("served", expanding=True)
_others_active = select(tenants.c.name).where(tenants.c.name.not_in(_OTHERS), tenants.c.arrived >= bindparam("since"))


class Scheduler:
    def __init__(self, shard: Shard, window: int) -> None:
        my_mail, my_session = inbox.c.session % shard.of == shard.number, sessions.c.id % shard.of == shard.number
        mail = select(inbox.c.session, inbox.c.size, inbox.c.tenant, inbox.c.arrived)
        waking = select(sessions.c.id).where(my_session, sessions.c.wake <= bindparam("now"))
        self._window = window
        self._mail = mail.where(my_mail, inbox.c.arrived <= bindparam("before")).order_by(inbox.c.arrived)
        self._mail = self._mail.limit(_MOST_LETTERS)
        self._others_mail = self._mail.where(inbox.c.tenant.not_in(_OTHERS))
        self._waking = waking.order_by(sessions.c.wake).limit(bindparam("most"))
        self._next = select(
            select(func.min(inbox.c.arrived) + window).where(my_mail).scalar_subquery(),
            select(sessions.c.wake).where(my_session).order_by(sessions.c.wake).limit(1).scalar_subquery(),
        )

    def next_due(self, connection: Connection) -> int | None:
        return min((at for at in connection.execute(self._next).one() if at is not None), default=None)

    def take(self, connection: Connection, now: int, in_memory: Container[int], most: int) -> list[int]:
        """Claims those with mail whose window has passed, and those whose time-out has come. Neither kind starves."""
        before, candidates = {"before": now - self._window}, most * contenders(connection)
        mail, more = _first_letters(connection.execute(self._mail, before), candidates)
        passed_over: list[Any] = []
        if more or len(mail) > most:  # One tenant's backlog must not hold up the others.
            served = {"served": list({letter.tenant for letter in mail[:most]})}
            if connection.scalar(_others_active, {**served, "since": mail[0].arrived}) is not None:
                passed_over, _ = _first_letters(connection.execute(self._others_mail, before | served), most // 3)
        waking = connection.scalars(self._waking, {"now": now, "most": candidates}).all()
        # Those in memory go first, so that each session tends to stay with one replica.
        mailed = sorted((letter[0] for letter in mail), key=lambda id: id not in in_memory)
        due = [*(letter[0] for letter in passed_over), *waking[: most // 3], *mailed, *waking]
        return claim(connection, list(dict.fromkeys(due)), most)


def _first_letters(mail: Result[int, int, str, int], most_sessions: int) -> tuple[list[Any], bool]:
    """Also returns whether it stopped early. SQLite then never reads the rest, which would cost a page a letter."""
    letters, ids, size = [], set(), 0
    with mail:
        for letter in mail:
            letters.append(letter)
            ids.add(letter[0])
            size += letter[1]
            if len(ids) == most_sessions or size > _BATCH_BYTES:
                return letters, True
    return letters, False
