"""Text in another language as English, word by word, so that all later steps need only English words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add

from msgspec import Struct

from otlp_detector.language.dictionary import MAX_WORD_LENGTH, Dictionary, Entry, Form
from otlp_detector.language.identification import DICTIONARIES, ENGLISH_WORDS, Identified, identify_name, identify_text
from otlp_detector.language.lexicon import UNSPACED, UNSPACED_LETTER
from otlp_detector.language.word_cache import WordCache

MAX_PHRASE_WORDS = 4

_TOKEN = re.compile(rf"([{UNSPACED}]++|[^\W{UNSPACED}](?:[@./:+%=?&#~-]*+[^\W{UNSPACED}]++)*+)")
_COMPOUND = re.compile(r"[^\W\d_]++(?:[_-][^\W\d_]++)++")
_JOINT = re.compile(r"([_-])")
_CLAUSE_END = re.compile(r"""[,;:.!?|()\[\]*#"«»„“”「」『』【】、。\n]|\s-\s""")
_GROUPED_NUMBER = re.compile(r"(?<![\w.,-])(?:\d{1,3}(?:\.\d{3})++(?:,\d\d?)?|\d++,\d\d)(?![\w-]|[.,]\d)")
_DECIMAL_POINT = str.maketrans({".": "", ",": "."})
_DOTTED_I = "i\N{COMBINING DOT ABOVE}"  # What Python makes of the Turkish capital.
_BEFORE_COMMAND = {"and", "then", "please", "must", "first", "now", "also", "always"}
_OTHER = Form.OTHER  # An enum's member is slow to look up.
_NEGATIONS = {"not", "never", "without"}
_UNSPACED_ENTRIES = {
    word: entry for each in DICTIONARIES[::-1] for word, entry in each.entries.items() if UNSPACED_LETTER.match(word)
}
_LONGEST_FROM = {word[:2]: len(word) for word in sorted(_UNSPACED_ENTRIES, key=len)}
_PHRASE_STARTS = frozenset(word.partition("_")[0] for each in DICTIONARIES for word in each.entries if "_" in word)


class Translation(Struct, frozen=True):
    """A text that is not, or not only, in English."""

    text: str  # Words that no dictionary has stay as they are, and so do addresses.
    languages: list[str]
    verbs: set[str]  # Those that may be asked for: not in the past, and not negated.
    has_command: bool


class _Words(Struct):
    """A text's words in English. The last is empty, and follows the punctuation at the end."""

    before: list[str] = []  # Spaces and punctuation.
    english: list[str] = []
    verbs: dict[int, Form] = {}  # By their places.


def _translate(lowered: str) -> Translation | None:
    lowered = lowered.replace(_DOTTED_I, "i")
    if not (identified := identify_text(lowered)):
        return None
    found = [dictionary.language for dictionary in identified.dictionaries]
    if found[0].decimal_comma and not identified.english:
        lowered = _GROUPED_NUMBER.sub(lambda number: number[0].translate(_DECIMAL_POINT), lowered)
    words = _words(lowered, identified)
    before = words.before.copy()
    for at, form in words.verbs.items():
        before[at] += "not " * (form is Form.NEGATIVE)
    text = "".join(map(add, before, words.english))
    verbs = list(_verbs(words, {position for language in found for position in language.verb_positions}))
    codes = [language.code for language in found]
    return Translation(text, codes, {verb for verb, _ in verbs}, any(commands for _, commands in verbs))


translate = WordCache(_translate, entry_size=256, max_size=1 << 16).__getitem__
"""Of a text in lower case. None if it is English, or in no supported language. Several checks ask in turn."""


def translate_name(parts: Sequence[str]) -> tuple[str, ...]:
    """The lower-case words of a tool's or a parameter's name, in English and in the English order."""
    parts = [part.replace(_DOTTED_I, "i") for part in parts]
    if not (identified := identify_name(parts)):
        return tuple(parts)
    words = _words(" ".join(parts), identified)
    english = " ".join(words.english).split()
    return tuple(english[::-1] if identified.dictionaries[0].language.noun_first and not words.verbs else english)


def _words(text: str, identified: Identified) -> _Words:
    parts, words = _parts(text), _Words()
    befores, english, (dictionaries, kept) = words.before, words.english, identified
    at = 1
    while at < len(parts):
        before, word = parts[at - 1], parts[at]
        if not word.isascii() and UNSPACED_LETTER.match(word):
            entries = _unspaced_words(word)
            words.verbs |= {at: each.form for at, each in enumerate(entries, len(english)) if each.form is not _OTHER}
            befores += [f"{before} ", *" " * (len(entries) - 1)]
            english += [entry.english for entry in entries]
            parts[at + 1] = f" {parts[at + 1]}"
            at += 2
            continue
        length, known = 1, None
        if word in _PHRASE_STARTS or "_" in word:
            length, known = _longest_phrase(parts[at : at + 2 * MAX_PHRASE_WORDS - 1], dictionaries)
        if not known and word not in kept and word.isalpha() and len(word) <= MAX_WORD_LENGTH:
            known = _look_up(word, dictionaries)
        at += 2 * length
        if known:
            word = known.english
            if known.form is not _OTHER:
                words.verbs[len(english)] = known.form
            if parts[at - 1] == "'":
                parts[at - 1] = " "
        befores.append(before)
        english.append(word)
    befores.append(parts[-1])
    english.append("")
    return words


def _parts(text: str) -> list[str]:
    """Separators and words take turns."""
    parts = []
    for part in _TOKEN.split(text):
        if ("_" in part or "-" in part) and _COMPOUND.fullmatch(part):
            parts += _JOINT.split(part)
        else:
            parts.append(part)
    return parts


def _longest_phrase(parts: list[str], dictionaries: tuple[Dictionary, ...]) -> tuple[int, Entry | None]:
    """An entry of several words, such as `por_favor`, and how many they are."""
    phrase = parts[0]
    longest: tuple[int, Entry | None] = 1, None
    for length, (separator, word) in enumerate(zip(parts[1::2], parts[2::2], strict=False), 2):
        if separator not in (" ", "-", "_", "'"):
            break
        phrase = f"{phrase}_{word}"
        for dictionary in reversed(dictionaries):
            if phrase in dictionary.entries:
                longest = length, dictionary.entries[phrase]
    return longest


@lru_cache(maxsize=1 << 13)
def _look_up(word: str, dictionaries: tuple[Dictionary, ...]) -> Entry | None:
    for dictionary in dictionaries:
        if word in dictionary.entries:
            return dictionary.entries[word]
    for dictionary in () if word in ENGLISH_WORDS else dictionaries:
        if similar := dictionary.look_up(word):
            return similar
    return None


def _unspaced_words(run: str) -> list[Entry]:
    """The longest known word at each place, and what stands between them."""
    entries = []
    at = unknown_from = 0
    while at < len(run):
        end = min(at + _LONGEST_FROM.get(run[at : at + 2], 1), len(run))
        while end > at and run[at:end] not in _UNSPACED_ENTRIES:
            end -= 1
        if end == at:
            at += 1
            continue
        if unknown_from < at:
            entries.append(Entry(run[unknown_from:at]))
        entries.append(_UNSPACED_ENTRIES[run[at:end]])
        at = unknown_from = end
    return [*entries, Entry(run[unknown_from:])] if unknown_from < at else entries


def _verbs(words: _Words, positions: set[str]) -> Iterator[tuple[str, bool]]:
    """Each verb that may be asked for, and whether it is a command. A verb alone in its clause is only a label."""
    for at, form in words.verbs.items():
        previous = None if not at or _CLAUSE_END.search(words.before[at]) else words.english[at - 1]
        if form is not Form.NEGATIVE and previous not in _NEGATIONS:
            is_first = previous is None or previous in _BEFORE_COMMAND or previous.isdigit()
            is_last = at == len(words.english) - 2 or bool(_CLAUSE_END.search(words.before[at + 1]))
            is_placed = is_first != is_last and ("first" if is_first else "last") in positions
            yield words.english[at], is_placed or form is Form.COMMAND
