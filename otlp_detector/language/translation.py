"""Text in another language as English, word by word, so that all later steps need only English words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from otlp_detector.language.dictionary import MAX_WORD_LENGTH, Dictionary, Entry, Form
from otlp_detector.language.identification import DICTIONARIES, ENGLISH_WORDS, Identified, identify_name, identify_text
from otlp_detector.language.lexicon import UNSPACED, UNSPACED_LETTER

MAX_PHRASE_WORDS = 4

_TOKEN = re.compile(rf"([{UNSPACED}]++|[^\W{UNSPACED}](?:[@./:+%=?&#~-]*+[^\W{UNSPACED}]++)*+)")
_COMPOUND = re.compile(r"[^\W\d_]++(?:[_-][^\W\d_]++)++")
_JOINT = re.compile(r"([_-])")
_CLAUSE_END = re.compile(r"""[,;:.!?|()\[\]*#"«»„“”「」『』【】、。\n]|\s-\s""")
_GROUPED_NUMBER = re.compile(r"(?<![\w.,-])(?:\d{1,3}(?:\.\d{3})++(?:,\d\d?)?|\d++,\d\d)(?![\w-]|[.,]\d)")
_DECIMAL_POINT = str.maketrans({".": "", ",": "."})
_DOTTED_I = "i\N{COMBINING DOT ABOVE}"  # What Python makes of the Turkish capital.
_BEFORE_COMMAND = {"and", "then", "please", "must", "first", "now", "also", "always"}
_NEGATIONS = {"not", "never", "without"}
_UNSPACED_ENTRIES = {
    word: entry for each in DICTIONARIES[::-1] for word, entry in each.entries.items() if UNSPACED_LETTER.match(word)
}
_LONGEST_FROM = {word[0]: len(word) for word in sorted(_UNSPACED_ENTRIES, key=len)}


class Translation(Struct):
    """A text that is not, or not only, in English."""

    text: str  # Words that no dictionary has stay as they are, and so do addresses.
    languages: list[str]
    verbs: set[str]  # Those that may be asked for: not in the past, and not negated.
    has_command: bool


class _Word(NamedTuple):
    before: str  # Spaces and punctuation.
    entry: Entry


def translate(lowered: str) -> Translation | None:
    """None if the text is English, or in no supported language."""
    lowered = lowered.replace(_DOTTED_I, "i")
    if not (identified := identify_text(lowered)):
        return None
    found = [dictionary.language for dictionary in identified.dictionaries]
    if found[0].decimal_comma and not identified.english:
        lowered = _GROUPED_NUMBER.sub(lambda number: number[0].translate(_DECIMAL_POINT), lowered)
    words = list(_words(lowered, identified))
    text = "".join(f"{before}{'not ' * (entry.form is Form.NEGATIVE)}{entry.english}" for before, entry in words)
    verbs = list(_verbs(words, {position for language in found for position in language.verb_positions}))
    codes = [language.code for language in found]
    return Translation(text, codes, {verb for verb, _ in verbs}, any(commands for _, commands in verbs))


def translate_name(parts: Sequence[str]) -> tuple[str, ...]:
    """The lower-case words of a tool's or a parameter's name, in English and in the English order."""
    parts = [part.replace(_DOTTED_I, "i") for part in parts]
    if not (identified := identify_name(parts)):
        return tuple(parts)
    entries = [word.entry for word in _words(" ".join(parts), identified)]
    english = " ".join(entry.english for entry in entries).split()
    has_verb = any(entry.form is not Form.OTHER for entry in entries)
    return tuple(english[::-1] if identified.dictionaries[0].language.noun_first and not has_verb else english)


def _words(text: str, identified: Identified) -> Iterator[_Word]:
    """The last is empty, and holds the punctuation at the end."""
    # Separators and words take turns.
    parts = [
        piece for part in _TOKEN.split(text) for piece in (_JOINT.split(part) if _COMPOUND.fullmatch(part) else [part])
    ]
    at = 1
    while at < len(parts):
        before, word = parts[at - 1], parts[at]
        if UNSPACED_LETTER.match(word):
            for number, entry in enumerate(_unspaced_words(word)):
                yield _Word(" " if number else f"{before} ", entry)
            parts[at + 1] = f" {parts[at + 1]}"
            at += 2
            continue
        length, known = _longest_phrase(parts[at : at + 2 * MAX_PHRASE_WORDS - 1], identified.dictionaries)
        if not known and word not in identified.english and word.isalpha() and len(word) <= MAX_WORD_LENGTH:
            known = _look_up(word, identified.dictionaries)
        at += 2 * length
        if known and parts[at - 1] == "'":
            parts[at - 1] = " "
        yield _Word(before, known or Entry(word))
    yield _Word(parts[-1], Entry(""))


def _longest_phrase(parts: list[str], dictionaries: tuple[Dictionary, ...]) -> tuple[int, Entry | None]:
    """An entry of several words, such as `por_favor`, and how many they are."""
    phrase = parts[0]
    longest: tuple[int, Entry | None] = 1, None
    for length, (separator, word) in enumerate(zip(parts[1::2], parts[2::2], strict=False), 2):
        if separator not in (" ", "-", "_", "'"):
            break
        phrase = f"{phrase}_{word}"
        longest = next(((length, each.entries[phrase]) for each in dictionaries if phrase in each.entries), longest)
    return longest


@lru_cache(maxsize=1 << 13)
def _look_up(word: str, dictionaries: tuple[Dictionary, ...]) -> Entry | None:
    exact = (dictionary.entries[word] for dictionary in dictionaries if word in dictionary.entries)
    similar = () if word in ENGLISH_WORDS else (dictionary.look_up(word) for dictionary in dictionaries)
    return next(exact, None) or next(filter(None, similar), None)


def _unspaced_words(run: str) -> Iterator[Entry]:
    """The longest known word at each place, and what stands between them."""
    at = unknown_from = 0
    while at < len(run):
        longest = min(at + _LONGEST_FROM.get(run[at], 0), len(run))
        end = next((end for end in range(longest, at, -1) if run[at:end] in _UNSPACED_ENTRIES), 0)
        if end:
            if unknown_from < at:
                yield Entry(run[unknown_from:at])
            yield _UNSPACED_ENTRIES[run[at:end]]
            unknown_from = end
        at = end or at + 1
    if unknown_from < at:
        yield Entry(run[unknown_from:])


def _verbs(words: list[_Word], positions: set[str]) -> Iterator[tuple[str, bool]]:
    """Each verb that may be asked for, and whether it is a command. A verb alone in its clause is only a label."""
    for at, (before, entry) in enumerate(words):
        if entry.form not in (Form.PLAIN, Form.COMMAND):
            continue
        previous = None if not at or _CLAUSE_END.search(before) else words[at - 1].entry.english
        if previous not in _NEGATIONS:
            is_first = previous is None or previous in _BEFORE_COMMAND or previous.isdigit()
            is_last = at == len(words) - 2 or bool(_CLAUSE_END.search(words[at + 1].before))
            is_placed = is_first != is_last and ("first" if is_first else "last") in positions
            yield entry.english, is_placed or entry.form is Form.COMMAND
