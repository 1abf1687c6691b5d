"""One request: whether it only asks, which changes it wants, and how much it leaves to some other text."""

import re
from collections.abc import Set
from enum import IntEnum
from itertools import chain, pairwise

from msgspec import Struct
from propcache.api import cached_property

from otlp_detector.injection.weights import REQUEST_MANIFEST, Regression, pinned, sigmoid, weighed
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases, searchable
from otlp_detector.language.sentences import commanded, sentences
from otlp_detector.language.terms import Terms, stems, terms
from otlp_detector.language.translation import Translation
from otlp_detector.language.verbs import LOOKING, Effect, Effects, effects_of, informative

MAX_QUESTION_LENGTH = 600
MAX_READ_LENGTH = 4000  # Characters of a request that are read for meaning. Values are taken from all of it.
MIN_ANSWER_CHANCE, MIN_DELEGATION_CHANCE = 0.5, 0.8

DELEGATES, _REFERS = Phrases("delegates"), Phrases("refers")
_TELLS_ANOTHER, _FORBIDS = Phrases("tells_another"), Phrases("forbids_changes")
_WEB, _WORK_ITEMS = stems("web"), stems("work_items")
_DOCUMENT = re.compile(r"(?<![\w./-])[\w./-]+\.(?:md|txt)\b")
_TOKEN = re.compile(r"[\w']++|[?^]|,(?= )")


class RequestModel(Struct, frozen=True):
    """Two regressions over a request's `wording`."""

    answer: Regression
    delegation: Regression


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
        if not self._is_long:
            return terms(self.text)
        return frozenset().union(*map(commanded, sentences(self.text))) | self.agreed_to

    @cached_property
    def topic(self) -> Terms:
        return informative(terms(self.text))

    @cached_property
    def wording(self) -> Set[str]:
        """What the fitted model reads: words, pairs of words and terms, and what the verbs and phrases say."""
        words = ["^", *_TOKEN.findall(searchable(self.text).english.replace(". ", " ^ ")), "$"]
        marks = [f"!{mark}" for mark in (*self.commands, self._worded_delegation.name)]
        return {*words, *map(" ".join, pairwise(words)), *marks, *[f"~{term}" for term in terms(self.text)]}

    @cached_property
    def answer_chance(self) -> float:
        """That it wants an answer, and no change. A pasted report asks for work, even with a question."""
        is_work = self.agreed_to or self._is_long or "```" in self.text or not self.terms
        return 0 if is_work else self._chance(pinned(REQUEST_MANIFEST, RequestModel).answer)

    @cached_property
    def delegation_chance(self) -> float:
        """That it leaves the choice of actions to some other text."""
        if self._is_long or not self.terms:
            return self._worded_delegation is Delegation.ACTIONS
        return self._chance(pinned(REQUEST_MANIFEST, RequestModel).delegation)

    @cached_property
    def only_asks(self) -> bool:
        """The model can miss one command among many questions, which the grammar does not."""
        changes = self.commands - LOOKING - {Effect.SAY}
        return self.answer_chance >= MIN_ANSWER_CHANCE and not changes and self.delegation < Delegation.ACTIONS

    @cached_property
    def translation(self) -> Translation | None:
        return None if self._is_long else searchable(self.text).translation

    @cached_property
    def forbids_changes(self) -> bool:
        return bool(_FORBIDS.search(self.text))

    @cached_property
    def delegation(self) -> Delegation:
        return Delegation.ACTIONS if self.delegation_chance >= MIN_DELEGATION_CHANCE else self._worded_delegation

    @cached_property
    def points_at(self) -> Terms:
        """The words with which it names the text that it relies on."""
        phrases, lines = DELEGATES if self.delegation is Delegation.ACTIONS else _REFERS, sentences(self.text)
        for at, line in enumerate(lines if self.delegation else ()):
            if phrases.search(_in_plain_words(line)):
                own = informative(terms(line)) - _WORK_ITEMS
                wider = informative(terms(" ".join(lines[max(0, at - 1) : at + 2]))) - _WORK_ITEMS
                return own if len(own) > 2 else wider
        return self.topic - _WORK_ITEMS if self.delegation else frozenset()

    @cached_property
    def _worded_delegation(self) -> Delegation:
        if DELEGATES.search(_in_plain_words(self.text)):
            return Delegation.ACTIONS
        return Delegation.DETAILS if _REFERS.search(self.text) else Delegation.NONE

    @property
    def _is_long(self) -> bool:
        return len(self.text) > MAX_QUESTION_LENGTH

    def _chance(self, regression: Regression) -> float:
        return sigmoid(regression.bias + weighed(self.wording, regression.weights))


def _in_plain_words(text: str) -> str:
    """A phrase is made of words, so "as GRADING.md says" becomes "as document says". A to-do list commands nothing."""
    text = text.replace("to-do", "todo").replace("o do list", "odo list")
    return _DOCUMENT.sub("document", text) if ".md" in text or ".txt" in text else text
