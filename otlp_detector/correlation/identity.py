"""What a trace says of the session that it belongs to. The outcome is the same in any order of events."""

from msgspec import Struct

from otlp_detector.config.model import Sessions
from otlp_detector.dialects.links import DUPLICATE
from otlp_detector.model.events import EVIDENCE, MODEL, Event, response_key
from otlp_detector.model.time import LAST_TIME
from otlp_detector.storage.keyring import DataKey

RankedLink = tuple[int, int, int, int]
"""Three numbers that rank an event, and the link that it continues, or 0. More evidence may change that link."""


class TraceIdentity(Struct, array_like=True, omit_defaults=True, gc=False):
    """What a trace says of its session. Each field starts with its rank, and the least wins: the earliest event's."""

    conversation: tuple[bool, int, str, str] | None = None  # Whether scoped to its service, start, id, service.
    user: tuple[int, int] | None = None  # Start, and the user's keyed digest.
    history: tuple[int, int] | None = None  # Start, and the link that the first model call continues, or 0.
    logged: RankedLink | None = None  # The same for a call of several log records: start, span, place and link.
    paired: RankedLink | None = (
        None  # For an event that names no session: minus its link, start, id and partner's trace.
    )


class TenantIds:
    """One tenant's keyed ids for traces, sessions and links. No two tenants share one."""

    def __init__(self, data_key: DataKey, tenant: str, settings: Sessions) -> None:
        prefix = b"%d:%b" % (len(tenant.encode()), tenant.encode())
        self.trace, self._link, self._session = (data_key.numbering(prefix + kind) for kind in (b"t", b"l", b"s"))
        self._join_services = settings.join_services

    def link(self, key: str) -> int:
        return self._link(key.encode())

    def scope(self, service: str) -> str:
        return "" if self._join_services else service

    def extend(self, identity: TraceIdentity, events: list[Event]) -> TraceIdentity:
        conversation, user, history = identity.conversation, identity.user, identity.history
        for event in events:
            if event.conversation:
                named = (not event.shared_conversation, event.start, event.conversation, event.service)
                if conversation is None or named < conversation:
                    conversation = named
            if event.user and (user is None or event.start <= user[0]):
                user = min(filter(None, (user, (event.start, self.link(f"user\0{event.user}")))))
            # An approval may be logged before the action that it belongs with, and a duplicate before its original.
            is_timeless = event.kind is EVIDENCE or (event.parent_key and event.parent_key.startswith(DUPLICATE))
            links = is_timeless or (event.kind is MODEL and event.inputs)
            if links and not event.fragment and (history is None or event.start <= history[0]):
                start = LAST_TIME if is_timeless else event.start
                found = (start, self.link(event.parent_key) if event.parent_key else 0)
                if history is None or (found[0], -found[1]) < (history[0], -history[1]):
                    history = found
        return TraceIdentity(conversation, user, history, identity.logged, identity.paired)

    def own_session(self, trace: int, identity: TraceIdentity) -> int:
        """The session of a trace that continues no other."""
        if identity.conversation is None:
            return trace
        scoped, _, conversation, service = identity.conversation
        user = identity.user[1] if identity.user and scoped else 0
        scope = self.scope(service) if scoped else ""
        return self._session(b"%d\0%b\0%b" % (user, scope.encode(), conversation.encode()))

    def parent_key(self, identity: TraceIdentity) -> tuple[int, int] | None:
        """When this trace began, and the link by which it would continue an earlier one."""
        if identity.conversation:  # Text never joins two conversation ids, but this one may be a response's id.
            _, start, conversation, service = identity.conversation
            return start, self.link(response_key(service, conversation))
        history = identity.history
        if identity.logged:
            start, _, _, link = identity.logged
            if history is None or (start, -link) < (history[0], -history[1]):
                history = start, link
        return history if history and history[1] else None


def best_link(known: RankedLink | None, new: RankedLink) -> RankedLink:
    """The newest link of the event that ranks first."""
    return known if known and known[:3] < new[:3] else new


def trace_of(event: Event) -> bytes:
    """Log records with no trace context are grouped by their conversation, or else stand alone."""
    if event.trace:
        return event.trace
    return f"\0{event.service}\0{event.user}\0{event.conversation}".encode() if event.conversation else event.id


def names_its_user(identity: TraceIdentity) -> bool:
    """Whether a user is part of its session's name."""
    return bool(identity.user and identity.conversation and identity.conversation[0])


def same_user(one: TraceIdentity, other: TraceIdentity) -> bool:
    return one.user is None or other.user is None or one.user[1] == other.user[1]
