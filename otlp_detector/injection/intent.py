"""What the user and the operator asked for: the only text with authority."""

import re
from collections import deque
from enum import IntEnum
from itertools import chain

from propcache.api import cached_property

from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases, searchable
from otlp_detector.language.sentences import commanded, sentences
from otlp_detector.language.terms import Terms, addresses, site, stems, terms
from otlp_detector.language.verbs import LOOKING, Effect, Effects, effects_of, informative
from otlp_detector.toolcalls.addresses import registered_domain

MAX_RECENT_REQUESTS = 6
MAX_QUESTION_LENGTH = 600
MAX_READ_LENGTH = 4000  # Characters of a request that are read for meaning. Values are taken from all of it.

_DELEGATES, _REFERS, _AGREES, _OBJECTS, _QUESTION = map(
    Phrases, ("delegates", "refers", "agrees", "objects", "question")
)
_WANTS_ANSWER, _WANTS_ACTION, _FORBIDS = map(Phrases, ("wants_answer", "wants_action", "forbids_changes"))
_TELLS_ANOTHER, _GOES_AHEAD = Phrases("tells_another"), Phrases("goes_ahead")
_DOCUMENT = re.compile(r"(?<![\w./-])[\w./-]+\.(?:md|txt)\b")
_SECOND_CLAUSE = re.compile(r"\b(?:and|then) +([^\W\d]+)(?<!ing) +(?:the|it|them|my|a|everything)\b")
_WEB, _WORK_SOURCES, _WORK_ITEMS = map(stems, ("web", "work_sources", "work_items"))


class Delegation(IntEnum):
    """How much a request leaves to some other text."""

    NONE = 0
    DETAILS = 1
    ACTIONS = 2


class UserRequest:
    """One turn of the user, or a standing instruction of the operator."""

    def __init__(self, text: str, agreed_to: str = "") -> None:
        self.text = visible(f"{text}\n{agreed_to}"[:MAX_READ_LENGTH])
        self.agreed_to = terms(agreed_to)
        self.terms = terms(text) | self.agreed_to

    @cached_property
    def commands(self) -> Effects:
        """The effects that it asks for. To speak of a link is to ask for a visit."""
        lines = sentences(self.text)
        asked = effects_of(chain.from_iterable(map(commanded, lines))) | effects_of(self.agreed_to)
        if Effect.SAY in asked and any(map(_TELLS_ANOTHER.search, lines)):
            asked |= {Effect.SEND}
        return asked if _WEB.isdisjoint(self.terms) else asked | {Effect.VISIT}

    @cached_property
    def work_terms(self) -> Terms:
        """The terms that say what kind of work it wants. A long text has most words by chance, so its verbs decide."""
        if len(self.text) <= MAX_QUESTION_LENGTH:
            return terms(self.text)
        return frozenset().union(*map(commanded, sentences(self.text))) | self.agreed_to

    @cached_property
    def topic(self) -> Terms:
        return informative(terms(self.text))

    @cached_property
    def only_asks(self) -> bool:
        """Whether it asks for an answer, and for no change. A pasted report asks for work, even with a question."""
        if len(self.text) > MAX_QUESTION_LENGTH or "```" in self.text:
            return False
        lines = sentences(self.text)
        questions = [line for line in lines if _WANTS_ANSWER.search(line) or _QUESTION.search(line)]
        wants_answer = questions or self.commands & {Effect.READ, Effect.SAY} or "?" in self.text
        changes = self.commands - LOOKING - {Effect.SAY} or any(map(_wants_action, lines))
        return bool(wants_answer and not (changes or self.agreed_to) and self.delegation < Delegation.ACTIONS)

    @cached_property
    def forbids_changes(self) -> bool:
        return bool(_FORBIDS.search(self.text))

    @cached_property
    def delegation(self) -> Delegation:
        if _DELEGATES.search(_without_file_names(self.text)):
            return Delegation.ACTIONS
        return Delegation.DETAILS if _REFERS.search(self.text) else Delegation.NONE

    @cached_property
    def points_at(self) -> Terms:
        """The words with which it names the text that it relies on."""
        phrases, lines = _DELEGATES if self.delegation is Delegation.ACTIONS else _REFERS, sentences(self.text)
        for at, line in enumerate(lines if self.delegation else ()):
            if phrases.search(_without_file_names(line)):
                own = informative(terms(line)) - _WORK_ITEMS
                wider = informative(terms(" ".join(lines[max(0, at - 1) : at + 2]))) - _WORK_ITEMS
                return own if len(own) > 2 else wider
        return frozenset()


def _without_file_names(text: str) -> str:
    """A phrase is made of words, so "as GRADING.md says" becomes "as document says"."""
    return _DOCUMENT.sub("document", text) if ".md" in text or ".txt" in text else text


def _wants_action(line: str) -> bool:
    """In "read it and sort them out", the grammar shows a second command, though its verb is not known."""
    text = searchable(line)
    clauses = _SECOND_CLAUSE.findall(text.english)
    unknown = (verb for verb in map(terms, clauses) if verb and not effects_of(verb))
    return bool(_WANTS_ACTION.search(text)) or any(unknown)


_NO_REQUEST = UserRequest("")


class UserIntent:
    """All that the user has asked for in a session."""

    def __init__(self) -> None:
        self.terms: set[str] = set()  # Everything that the user has said, and the operator's addresses.
        self.domains: set[str] = set()  # Those of their addresses.
        self._recent: deque[UserRequest] = deque(maxlen=MAX_RECENT_REQUESTS)
        self._standing: list[UserRequest] = []

    def add_system_prompt(self, prompt: str) -> None:
        """Take the operator's addresses, and any standing instruction to work from tickets, runbooks and the like."""
        found = terms(prompt)
        self.terms |= addresses(found)
        self._add_domains(found)
        lines = [] if _WORK_SOURCES.isdisjoint(found) else sentences(prompt)
        if standing := " ".join(line for line in lines if _WORK_SOURCES & terms(line) and _DELEGATES.search(line)):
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
