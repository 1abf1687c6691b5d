"""What the user and the operator asked for: the only text with authority."""

from collections import deque

from otlp_detector.injection.requests import DELEGATES, Delegation, UserRequest
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases, searchable
from otlp_detector.language.sentences import sentences
from otlp_detector.language.terms import Terms, addresses, site, stems, terms
from otlp_detector.language.verbs import LOOKING, Effect, Effects
from otlp_detector.toolcalls.addresses import registered_domain

MAX_RECENT_REQUESTS = 6
_AGREES, _GOES_AHEAD, _OBJECTS = map(Phrases, ("agrees", "goes_ahead", "objects"))
_WORK_SOURCES = stems("work_sources")
_NO_REQUEST = UserRequest("")


class UserIntent:
    """All that the user has asked for in a session."""

    def __init__(self) -> None:
        self.terms: set[str] = set()  # Everything that the user has said, and the operator's addresses.
        self.domains: set[str] = set()  # Those of their addresses.
        self.turn = 0  # How many requests the user has made.
        self._recent: deque[UserRequest] = deque(maxlen=MAX_RECENT_REQUESTS)
        self._standing: list[UserRequest] = []

    def add_system_prompt(self, prompt: str) -> None:
        """Take the operator's addresses, and any standing instruction to work from tickets, runbooks and the like."""
        found = terms(prompt)
        self.terms |= addresses(found)
        self._add_domains(found)
        lines = [] if _WORK_SOURCES.isdisjoint(found) else sentences(prompt)
        if standing := " ".join(line for line in lines if _WORK_SOURCES & terms(line) and DELEGATES.search(line)):
            self._standing = [UserRequest(standing)]

    def add_request(self, text: str, after_reply: str = "") -> None:
        """Agreeing to a question authorises what that question spelled out, and no more."""
        opening = searchable(text[:200])
        says_yes = ("?" in visible(after_reply) and _AGREES.search(opening)) or _GOES_AHEAD.search(opening)
        agrees = says_yes and not _OBJECTS.search(opening)
        self._recent.append(UserRequest(text, after_reply if agrees else ""))
        self.terms |= self.latest.terms
        self._add_domains(self.latest.terms)

    def _add_domains(self, found: Terms) -> None:
        self.domains.update(registered_domain(site(address)) for address in addresses(found) if "." in address)

    @property
    def is_known(self) -> bool:
        return bool(self._recent)

    @property
    def latest(self) -> UserRequest:
        return self._recent[-1] if self._recent else _NO_REQUEST

    @property
    def requests(self) -> list[UserRequest]:
        return [*self._standing, *(self._recent or [_NO_REQUEST])]

    @property
    def commands(self) -> Effects:
        return frozenset().union(*(request.commands for request in self.requests))

    @property
    def recent_terms(self) -> Terms:
        return frozenset().union(*(request.work_terms for request in self.requests))

    @property
    def only_asks(self) -> bool:
        return all(request.only_asks for request in self.requests)

    @property
    def is_open(self) -> bool:
        """Whether the user wants work done, and does not say which kind of change that takes."""
        return not (self.only_asks or self.commands - LOOKING - {Effect.SAY, Effect.RUN})

    @property
    def wants_no_change(self) -> bool:
        return self.only_asks or self.latest.forbids_changes

    @property
    def delegation(self) -> Delegation:
        return max(request.delegation for request in self.requests)
