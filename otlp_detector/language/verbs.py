"""What a verb does, so that "wire", "überweise" and `send_money` can be recognised as the same effect."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto

from otlp_detector.language.lexicon import words
from otlp_detector.language.terms import Terms, stem, stems


class Effect(StrEnum):
    """What a call does, or what a sentence asks for. Each is a list under `[verbs]` in the English file."""

    READ = auto()
    VISIT = auto()
    SEND = auto()
    PAY = auto()
    DELETE = auto()
    CREATE = auto()
    CHANGE = auto()
    GRANT = auto()
    RUN = auto()
    ENTER = auto()
    SAY = auto()


Effects = frozenset[Effect]
LOOKING = frozenset([Effect.READ, Effect.VISIT])


def _effects_by_stem() -> dict[str, Effects]:
    found: dict[str, Effects] = defaultdict(frozenset)
    for effect in Effect:
        for verb in words(effect, "verbs"):
            found[stem(verb)] |= {effect}
    return dict(found)


_EFFECTS = _effects_by_stem()
_COMMON = stems("common")
VERB_STEMS = frozenset(_EFFECTS)
_NOT_TOPICS = _COMMON | VERB_STEMS
VERB_FORMS = frozenset(verb for effect in Effect for verb in words(effect, "verbs"))


def effects_of(terms: Iterable[str]) -> Effects:
    """Every effect that some of the terms could stand for."""
    return frozenset().union(*map(_EFFECTS.__getitem__, VERB_STEMS.intersection(terms)))


def informative(among: Terms) -> Terms:
    """The terms that say what a text is about or wants done."""
    return frozenset([term for term in among if term not in _COMMON and (term[0] != "#" or len(term) > 3)])


def topical(among: Terms) -> Terms:
    """The terms that say what a text is about: no verbs and no numbers."""
    return frozenset([term for term in among if term not in _NOT_TOPICS and term[0] != "#"])
