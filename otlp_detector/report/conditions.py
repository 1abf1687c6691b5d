"""A selection as SQL conditions."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, literal, or_, select

from otlp_detector.config.model import AgentDrift
from otlp_detector.correlation.identity import TenantIds
from otlp_detector.errors import DetectorError, InputError
from otlp_detector.model.state import MORE_NAMES, SessionRow, Status
from otlp_detector.records.origin import user_digest
from otlp_detector.report.selection import Selection, shown_destination
from otlp_detector.storage.database import fetch
from otlp_detector.storage.keyring import DataKey, Keyring
from otlp_detector.storage.tables import findings, secrets, sessions, tenants, traces

_SESSION_ID = re.compile("[0-7][0-9a-f]{15}")
_LONG_ID = re.compile("[0-9a-f]{32}")  # Of a trace or a finding, or a user's digest.

Condition = ColumnElement[bool]


class Conditions:
    """Users and traces are stored as keyed digests, so only looking one of those up needs the detector's key."""

    def __init__(self, connection: Connection, settings: AgentDrift, rules: Collection[str]) -> None:
        self._connection, self._settings, self._rules = connection, settings, rules

    def sessions(self, selection: Selection) -> Iterator[Condition]:
        yield (sessions.c.status != Status.SUPERSEDED.value) & (sessions.c.started <= selection.until)
        if selection.since:
            yield sessions.c.ended >= selection.since
        if selection.tenant is not None:
            yield sessions.c.tenant == selection.tenant
        if selection.agent is not None:
            yield (sessions.c.agent == selection.agent) | (sessions.c.service == selection.agent)
        if selection.environment is not None:
            yield func.lower(sessions.c.environment) == func.lower(selection.environment)
        if selection.user is not None:
            yield sessions.c.user_digest.in_(self._user_digests(selection.user))
        if selection.tool is not None:
            yield _has_line(sessions.c.tools, selection.tool, MORE_NAMES)
        if selection.destination is not None:
            yield _has_line(sessions.c.destinations, *_forms(selection.destination), MORE_NAMES)
        if selection.session is not None:
            yield self._named(selection.session)

    def findings(self, selection: Selection) -> Iterator[Condition]:
        yield findings.c.time.between(selection.since, selection.until)
        if selection.severity:
            yield findings.c.severity >= selection.severity.value
        if selection.rules:
            yield findings.c.rule.in_(list(map(self._known_rule, selection.rules)))

    def calls(self, selection: Selection) -> Iterator[Condition]:
        """The finding's own call is the selected one, and not only another call of its session."""
        if selection.tool is not None:
            yield _has_line(findings.c.tool, selection.tool)
        if selection.destination is not None:
            yield _has_line(findings.c.destination, *_forms(selection.destination))

    def _known_rule(self, rule: str) -> str:
        """A misspelt rule would look like good news. One that has left the configuration may still have findings."""
        if rule in self._rules:
            return rule
        known = {*self._rules, *self._connection.scalars(select(findings.c.rule).distinct())}
        if rule in known:
            return rule
        for meant in get_close_matches(rule, known, n=1):
            raise InputError(f"there is no rule {rule}; did you mean {meant}?")
        raise InputError(f"there is no rule {rule}; for a custom rule, give the --config that defines it")

    def _user_digests(self, user: str) -> list[str]:
        if not _LONG_ID.fullmatch(user):
            return [user_digest(user, self._data_key.name)]
        with suppress(InputError):  # It may be an id that only looks like a digest.
            return [user, user_digest(user, self._data_key.name)]
        return [user]

    def _named(self, name: str) -> Condition:
        id, is_conversation = name.strip().lower().removeprefix("0x"), sessions.c.conversation == name
        if _SESSION_ID.fullmatch(id) and (found := self._successor(int(id, 16))) is not None:
            return sessions.c.id == found
        if _LONG_ID.fullmatch(id) and not self._connection.scalar(select(literal(1)).where(is_conversation).limit(1)):
            return sessions.c.id.in_([self._successor(each) for each in self._holders(id)])
        return is_conversation

    def _holders(self, id: str) -> Collection[int]:
        """The sessions that have this finding or trace."""
        for column in (findings.c.id, findings.c.trace):
            if found := self._connection.scalars(select(findings.c.session).where(column == id)).all():
                return set(found)
        names = self._connection.scalars(select(tenants.c.name)).all()
        digests = [TenantIds(self._data_key, name, self._settings.sessions).trace(bytes.fromhex(id)) for name in names]
        return {row.session for row in fetch(self._connection, traces.c.id, digests)}

    def _successor(self, id: int | None) -> int | None:
        """The session with this id, or the one that it was merged into."""
        seen = set()
        while id is not None and id not in seen and (rows := fetch(self._connection, sessions.c.id, [id])):
            seen.add(id)
            if (row := SessionRow.read(rows[0])).status != Status.SUPERSEDED:
                return id
            id = row.state.superseded_by
        return None

    @cached_property
    def _data_key(self) -> DataKey:
        wrapped = self._connection.execute(select(secrets.c.locked)).scalar_one()
        try:
            return DataKey(Keyring.load(self._settings.keys, create=False).unwrap(wrapped))
        except (DetectorError, OSError) as error:
            raise InputError(f"looking up a user, or a trace with no finding, needs the key: {error}") from None


def _forms(destination: str) -> tuple[str, str]:
    shown = shown_destination(destination)
    return shown, f"*.{shown}"


def _has_line(column: Any, *names: str) -> Condition:
    lines = "\n" + column + "\n"
    return or_(*(lines.icontains(f"\n{name}\n", autoescape=True) for name in names))
