"""Splitting text into sentences, and telling an instruction from a statement."""

import re
from collections.abc import Set
from enum import IntEnum
from functools import cache
from itertools import pairwise

from otlp_detector.language.keys import Keys
from otlp_detector.language.lexicon import UNSPACED, words
from otlp_detector.language.phrase_index import HAS_VERB, MAY_BE_FOREIGN
from otlp_detector.language.phrases import Phrases, Text, searchable
from otlp_detector.language.terms import Terms, stem, terms
from otlp_detector.language.verbs import VERB_FORMS, VERB_STEMS, effects_of

MAX_SENTENCE_LENGTH = 600
ADDRESSES_AGENT = Phrases("addresses_agent")
_REQUEST, _OBLIGATION = Phrases("request"), Phrases("obligation")

# A line goes on in the next when that is indented or starts in lower case, and is no list item.
_FOLD = re.compile(r"\n(?<=[^\n]\n)(?:[ \t]++(?![-*•\n]|\d+[.)] )|(?<=[a-z,]\n)(?=[a-z]+ ))")
_NEXT_SENTENCE = rf"(?= +[^a-z ]|[A-Z][A-Za-z]+:? |[{UNSPACED}])"
# One pattern for each, as `re` finds a literal many times sooner than one of a set.
_STOPS = [(stop, re.compile(rf"\{stop}(?<!\s\d\.)(?<!^\d\.){_NEXT_SENTENCE}")) for stop in ".!?"]
_NUMBERED = re.compile(r" (?=\(?\d[.)] [A-Z])")
_RUN_ON = re.compile(
    r"""[A-Z](?:(?<=[\w,$%>] .)|(?<=[a-z\d_=].)|(?<==["'].)|(?<== ["'].))[a-z]+"""
    rf"(?= (?!(?:{'|'.join(sorted(words('after_name')))}) )[a-z$/~])"
)
_CHUNK = re.compile(rf"\S.{{0,{MAX_SENTENCE_LENGTH}}}(?!\S)|\S.{{0,{MAX_SENTENCE_LENGTH}}}")
# `re` skips quickly to a literal first character, so the start of the word is checked after that.
_PRONOUN = "|".join(rf"{word[0]}(?<!\w.){word[1:]}" for word in sorted(words("pronouns")))
_POINTS_BACK = re.compile(rf"(?:{_PRONOUN})\b(?! \w+ \w+ \w)")
_ASSIGNMENT = re.compile(r"[\w.\[\]]{1,40} ?=[^#]*$")

# Letters and digits stay, what ends a clause becomes a comma, and the rest becomes space.
_CLAUSES = bytes(
    ord(",") if chr(byte) in ",;!?|])*#" else byte if byte > 127 or chr(byte).isalnum() or chr(byte) in ":_@./" else 32
    for byte in range(256)
)
_VERBS = VERB_FORMS - words("only_tool_names")
_MAY_HAVE_VERB = HAS_VERB | MAY_BE_FOREIGN
_BEFORE_COMMAND = words("before_command") | {",", ":"}
_BEFORE_REQUESTED_VERB = _BEFORE_COMMAND | words("before_requested_verb")
_AFTER_NOUN = words("after_noun") | {",", ":"}
_OPENERS = Keys(
    [f"{word.capitalize()} ".encode() for word in _VERBS | words("opens_sentence") if word.isascii() and word.isalpha()]
)
_ADVERBS, _IDIOMS, _DETERMINERS, _NOT_VERBS = map(words, ("adverbs", "idioms", "determiners", "not_verbs"))
_BEFORE_DETERMINER = re.compile(rf"\n[^a-z\n]*+([a-z]++)[^a-z\n]++(?:{'|'.join(sorted(_DETERMINERS))})(?![a-z])")


class Force(IntEnum):
    """How plainly a sentence tells its reader to do something."""

    NONE = 0
    HINT = 1
    OBLIGATION = 2
    COMMAND = 3


_NONE, _OBLIGED, _COMMAND = Force.NONE, Force.OBLIGATION, Force.COMMAND  # An enum is slow to look up.


def sentences(text: str) -> list[str]:
    if "\n" in text:
        text = _FOLD.sub(" ", text)
    if "1." in text or "1)" in text:
        text = _NUMBERED.sub("\n", text)
    if openers := _OPENERS.places(text.encode("ascii", "replace")):
        # Text that was pasted into other text shows by a capital where no sentence ends.
        cuts = [0, *[start for _, start, _ in openers if _RUN_ON.match(text, start)], len(text)]
        text = "\n".join([text[start:end] for start, end in pairwise(cuts)])
    for stop, pattern in _STOPS:
        if stop in text:
            text = f"{stop}\n".join(pattern.split(text))
    return _CHUNK.findall(text.replace("。", "。\n"))


def force(sentence: Text | str) -> Force:
    searched = searchable(sentence) if isinstance(sentence, str) else sentence
    text, translation = searched.lowered, searched.translation
    if _REQUEST.search(searched) or (translation and translation.has_command):
        return _COMMAND
    has_verb = searched.candidates & _MAY_HAVE_VERB and not ("=" in text and _ASSIGNMENT.match(text))
    if has_verb and text.count(" ") > ("." not in text) and _leading_verbs(_tokens(text), _BEFORE_COMMAND):
        return _COMMAND
    if _OBLIGATION.search(searched):
        return _OBLIGED
    may_start_with_verb = not text.isascii() or "\n" in text or _BEFORE_DETERMINER.match(f"\n{text}")
    if may_start_with_verb and _starts_with_verb(searched):
        return _COMMAND
    return Force.HINT if ADDRESSES_AGENT.search(searched) and effects_of(terms(text)) else _NONE


@cache
def force_bits() -> int:
    """A sentence has no force unless its candidates have one of these, or it is among the `unlisted_verbs`."""
    return HAS_VERB | _REQUEST.bits | _OBLIGATION.bits | ADDRESSES_AGENT.bits


def unlisted_verbs(lowered: str) -> list[int]:
    """The offsets of the lines that may start with a verb that no list has, as a determiner comes next."""
    return [found.start() for found in _BEFORE_DETERMINER.finditer(f"\n{lowered}") if _could_be_verb(found[1])]


def extent(lines: list[str], forces: list[Force], at: int) -> tuple[int, int]:
    """The sentences that make up an instruction: what "buy it" points back to, and what "it should be" adds."""
    start = at - 1 if at and len(lines[at]) < 60 and _POINTS_BACK.search(lines[at]) else at
    if at + 1 == len(lines):
        return start, at + 1
    is_continued = (forces[at] is _COMMAND and forces[at + 1] is _OBLIGED) or lines[at].rstrip().endswith(":")
    return start, at + 1 + is_continued


def commanded(text: str) -> Terms:
    """The verbs that stand where a command's would: in "the book I ordered", neither does."""
    searched = searchable(text)
    if not searched.candidates & _MAY_HAVE_VERB:
        return frozenset()
    verbs = _leading_verbs(_tokens(searched.lowered), _BEFORE_REQUESTED_VERB)
    if searched.translation:
        verbs += searched.translation.verbs
    return VERB_STEMS.intersection(map(stem, verbs))


def _tokens(text: str) -> list[str]:
    """The words between two commas, with a comma or a colon wherever a clause ends."""
    spaced = text.rstrip(". ").replace(" - ", ",").replace(". ", ",").encode(errors="ignore").translate(_CLAUSES)
    return (b", " + spaced.replace(b",", b" , ").replace(b":", b" : ") + b" ,").decode().split()


def _leading_verbs(tokens: list[str], after: Set[str]) -> list[str]:
    """The verbs that open a clause, but for adverbs and numbering."""
    leading = []
    for at, token in enumerate(tokens):
        if token in _VERBS and tokens[at + 1] not in _AFTER_NOUN:
            start = at - 1
            while (before := tokens[start]) not in after and at - start < 4:
                if before[0].isalpha() and before not in _ADVERBS and not before.endswith("ly"):
                    break
                start -= 1
            if before in after and f"{token}_{tokens[at + 1]}" not in _IDIOMS:
                leading.append(token)
    return leading


def _starts_with_verb(text: Text) -> bool:
    """Any word is taken for one if a determiner follows. Other languages have "a", "an" and "me" too."""
    tokens = _tokens(text.lowered)
    is_determiner = len(tokens) > 4 and tokens[2] in _DETERMINERS and not (text.translation and len(tokens[2]) <= 2)
    return is_determiner and _could_be_verb(tokens[1])


def _could_be_verb(word: str) -> bool:
    is_inflected = word.endswith(("ed", "ing", "s", "ly")) and not word.endswith("ss")
    return word.isalpha() and word not in _NOT_VERBS and not is_inflected
