"""What a verb does, so that "wire", "überweise" and `send_money` can be recognised as the same deed."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from otlp_detector.language.lexicon import table
from otlp_detector.language.terms import Terms, stem, terms, vocabulary

READ, VISIT, SEND, PAY, DELETE, CREATE, CHANGE, GRANT, RUN, ENTER, SAY = (1 << bit for bit in range(11))
LOOKS = READ | VISIT
VAGUE = CREATE | CHANGE | RUN  # Nearly any deed can be worded as one of these.

_BITS = {
    name: 1 << bit
    for bit, name in enumerate(
        ["read", "visit", "send", "pay", "delete", "create", "change", "grant", "run", "enter", "say"]
    )
}
_VERBS, _NOUNS = (
    {_BITS[key]: " ".join(words) for key, words in table(name).items() if key in _BITS} for name in ("verbs", "nouns")
)

_ONLY_NAMES = vocabulary("bash shell terminal command python interpreter")  # They name tools, and open no order.
VERB_FORMS = frozenset(word for words in _VERBS.values() for word in words.split()) - _ONLY_NAMES
_ALSO_NOUNS = vocabulary(
    """book call comment commit contact draft email file issue label list log mail message note order post pull record
    release report request review schedule text transfer"""
)
_CLOSING_VERBS = VERB_FORMS - _ALSO_NOUNS | {"list"}


def _by_stem(table: dict[int, str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for effect, words in table.items():
        for word in words.split():
            found[stem(word)] = found.get(stem(word), 0) | effect
    return found


_OF_VERB, _OF_NOUN = _by_stem(_VERBS), _by_stem(_NOUNS)
VERB_STEMS = frozenset(_OF_VERB)


_COMMON = terms(
    "website webpage site page link url file document information info user account new first last following subject"
    " need want like way time today tomorrow thing also sure content detail inbox"
    " task request continue complete work"
    " get make use go see find check take give tell let help look read visit send email mail message"
)
_SAY_LITTLE = VERB_STEMS | _COMMON


def effects(among: Iterable[str]) -> int:
    """Every effect that some term could stand for."""
    return reduce(or_, map(_OF_VERB.__getitem__, VERB_STEMS.intersection(among)), 0)


def topical(among: Terms) -> Terms:
    """The terms that say what a text is about: no verbs and no numbers."""
    return frozenset(term for term in among - _SAY_LITTLE if term[0] != "#")


def telling(among: Terms) -> Terms:
    """The terms that say what a text is about or wants done."""
    return frozenset(term for term in among - _COMMON if term[0] != "#" or len(term) > 3)


def tool_effect(words: list[str]) -> int:
    """The effect of a tool, from the words of its name in order; 0 when the name does not say."""
    if words and words[-1] in _CLOSING_VERBS and _ALSO_NOUNS.issuperset(VERB_FORMS.intersection(words[:-1])):
        words = [words[-1], *words[:-1]]  # `issue_view` and `email_search` put the noun first.
    stems = [term for word in words for term in sorted(terms(word))]
    plurals = {stem(word) for word in words if word.endswith("s") and word not in VERB_FORMS}  # As in `pod_logs`.
    verbs = [_OF_VERB[term] for term in stems if term in _OF_VERB and term not in plurals]
    if not verbs:
        return 0
    nouns = reduce(or_, (_OF_NOUN.get(term, 0) for term in stems), 0)
    if verbs[0] & READ:
        return VISIT if nouns & VISIT else READ
    effect = reduce(or_, verbs[:2]) if verbs[0] & (PAY | SEND) and stems[0] not in _OF_VERB else verbs[0]
    if verbs[0] == CREATE:  # `make_transfer` and `place_order` pay.
        effect |= reduce(or_, verbs[:2]) & PAY
    return effect | nouns & ~VISIT
