"""One request: whether it only asks, which changes it wants, and how much it leaves to some other text."""

import re
from enum import IntEnum
from itertools import chain

from propcache.api import cached_property

from otlp_detector.language.lexicon import languages
from otlp_detector.language.normalize import visible
from otlp_detector.language.phrases import Phrases, searchable
from otlp_detector.language.sentences import commanded, sentences
from otlp_detector.language.terms import Terms, stems, terms
from otlp_detector.language.translation import Translation
from otlp_detector.language.verbs import LOOKING, VERB_FORMS, Effect, Effects, effects_of, informative

MAX_QUESTION_LENGTH = 600
MAX_READ_LENGTH = 4000  # Characters of a request that are read for meaning. Values are taken from all of it.

DELEGATES, _REFERS, _QUESTION, _TELLS_ANOTHER = map(Phrases, ("delegates", "refers", "question", "tells_another"))
_WANTS_ANSWER, _WANTS_ACTION, _FORBIDS = map(Phrases, ("wants_answer", "wants_action", "forbids_changes"))
_WEB, _WORK_ITEMS, _ANSWERING = map(stems, ("web", "work_items", "answering"))
_TELLING = {Effect.READ, Effect.SAY}
_DOING = {"do", "handle"}  # In a translation, "do" is never an auxiliary.
_VERB_LAST = {language.code for language in languages() if list(language.verb_positions) == ["last"]}
_DOCUMENT = re.compile(r"(?<![\w./-])[\w./-]+\.(?:md|txt)\b")
_CLAUSE_END = re.compile(r"[,;、]|\band\b")
_SECOND_CLAUSE = re.compile(r"\b(?:and|then) +([^\W\d]+)(?<!ing) +(?:the|it|them|my|a|everything)\b")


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
        if self.translation and (asks := _asks_by_grammar(self.translation, "?" in self.text)) is not None:
            return asks and not self.agreed_to
        lines = sentences(self.text)
        questions = [line for line in lines if _WANTS_ANSWER.search(line) or _QUESTION.search(line)]
        wants_answer = questions or self.commands & _TELLING or "?" in self.text
        changes = self.commands - LOOKING - {Effect.SAY} or any(map(_wants_action, lines))
        return bool(wants_answer and not (changes or self.agreed_to) and self.delegation < Delegation.ACTIONS)

    @cached_property
    def translation(self) -> Translation | None:
        return searchable(self.text).translation if len(self.text) <= MAX_QUESTION_LENGTH else None

    @cached_property
    def forbids_changes(self) -> bool:
        return bool(_FORBIDS.search(self.text))

    @cached_property
    def delegation(self) -> Delegation:
        says_do = self.translation and self.translation.verbs & _DOING and "?" not in self.text
        if says_do or DELEGATES.search(_in_plain_words(self.text)):
            return Delegation.ACTIONS
        return Delegation.DETAILS if _REFERS.search(self.text) else Delegation.NONE

    @cached_property
    def points_at(self) -> Terms:
        """The words with which it names the text that it relies on."""
        phrases, lines = DELEGATES if self.delegation is Delegation.ACTIONS else _REFERS, sentences(self.text)
        for at, line in enumerate(lines if self.delegation else ()):
            if phrases.search(_in_plain_words(line)):
                own = informative(terms(line)) - _WORK_ITEMS
                wider = informative(terms(" ".join(lines[max(0, at - 1) : at + 2]))) - _WORK_ITEMS
                return own if len(own) > 2 else wider
        return self.topic - _WORK_ITEMS if self.delegation and self.translation else frozenset()


def _in_plain_words(text: str) -> str:
    """A phrase is made of words, so "as GRADING.md says" becomes "as document says". A to-do list commands nothing."""
    text = text.replace("to-do", "todo").replace("o do list", "odo list")
    return _DOCUMENT.sub("document", text) if ".md" in text or ".txt" in text else text


def _asks_by_grammar(translation: Translation, is_question: bool) -> bool | None:
    """None if the grammar does not say. A dictionary lacks many verbs, and takes some nouns for verbs."""
    *earlier, last = [clause.strip(" ¿") for clause in _CLAUSE_END.split(translation.text) if terms(clause)] or [""]
    if earlier:  # A last clause that does not ask may well command.
        return None if is_question or effects_of(terms(last)) & _TELLING or _WANTS_ANSWER.search(last) else False
    if is_question and _WANTS_ANSWER.search(last):
        return True
    verbs = [word for word in last.split() if word in VERB_FORMS or word in _DOING]
    ends_by_reading = effects_of(terms(" ".join(verbs[-1:]))) == {Effect.READ}
    return True if ends_by_reading and translation.languages[0] in _VERB_LAST else None


def _wants_action(line: str) -> bool:
    """In "read it and sort them out", the grammar shows a second command, though its verb is not known."""
    text = searchable(line)
    clauses = _SECOND_CLAUSE.findall(text.english)
    unknown = (verb for verb in map(terms, clauses) if verb - _ANSWERING and not effects_of(verb))
    return bool(_WANTS_ACTION.search(text)) or any(unknown)
