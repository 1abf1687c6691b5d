"""Text in another language as English, word by word, so that all later steps need only English words.

A language is used only for a text that shows enough of its words. So "die" and "pour" stay English in English text,
which costs one set look-up.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from otlp_detector.language.dictionary import Dictionary, Entry, Form
from otlp_detector.language.lexicon import ENGLISH, UNSPACED, UNSPACED_LETTER, languages, table

MIN_EVIDENCE = 4  # Two words of middle length, or one that English could not have.
MAX_WORD_LENGTH = 40
MAX_PHRASE_WORDS = 4

_SEPARATORS = str.maketrans({code: " " for code in range(128) if not chr(code).isalpha()})
_LETTERS = re.compile(rf"[^\W\d_{UNSPACED}]++")
_TOKEN = re.compile(rf"([{UNSPACED}]++|[^\W{UNSPACED}](?:[@./:+%=?&#~-]*+[^\W{UNSPACED}]++)*+)")
_COMPOUND = re.compile(r"[^\W\d_]++(?:[_-][^\W\d_]++)++")
_JOINT = re.compile(r"([_-])")
_CLAUSE_END = re.compile(r"""[,;:.!?|()\[\]*#"«»„“”「」『』【】、。\n]|\s-\s""")
_GROUPED_NUMBER = re.compile(r"(?<![\w.,-])(?:\d{1,3}(?:\.\d{3})++(?:,\d\d?)?|\d++,\d\d)(?![\w-]|[.,]\d)")
_DECIMAL_POINT = str.maketrans({".": "", ",": "."})
_BEFORE_COMMAND = {"and", "then", "please", "must", "first", "now", "also", "always"}
_NEGATIONS = {"not", "never", "without"}
_ENGLISH_STOP_WORDS = frozenset(ENGLISH.entries("words", "stop"))
_ENGLISH_WORDS = table("words")["also_english"].union(
    *(_LETTERS.findall(" ".join(listed)) for section in ENGLISH.sections for listed in ENGLISH.lists(section).values())
)
_DICTIONARIES = [Dictionary(language) for language in languages() if language is not ENGLISH]


def _indexes() -> tuple[dict[str, tuple[Dictionary, ...]], dict[str, Entry], dict[str, int]]:
    by_word: dict[str, tuple[Dictionary, ...]] = defaultdict(tuple)
    unspaced: dict[str, Entry] = {}
    longest: dict[str, int] = defaultdict(int)
    for dictionary in _DICTIONARIES:
        for word, entry in dictionary.entries.items():
            if UNSPACED_LETTER.match(word):
                unspaced.setdefault(word, entry)
                longest[word[0]] = max(longest[word[0]], len(word))
            elif word not in _ENGLISH_WORDS and (len(word) > 1 or not word.isascii()):
                by_word[word] += (dictionary,)
    return dict(by_word), unspaced, dict(longest)


_BY_WORD, _UNSPACED_ENTRIES, _LONGEST_FROM = _indexes()
_STOP_WORDS = {word for word, found in _BY_WORD.items() if not any(one.entries[word].english for one in found)}


class Translation(Struct):
    """A text that is not, or not only, in English."""

    text: str  # Words that no dictionary has stay as they are, and so do addresses.
    languages: list[str]
    verbs: set[str]  # Those that may be asked for: not in the past, and not negated.
    has_command: bool


def translate(lowered: str) -> Translation | None:
    """None if the text is English, or in no known language."""
    if lowered.isascii():
        words = lowered.translate(_SEPARATORS).split()
        if _BY_WORD.keys().isdisjoint(words):
            return None
    else:
        lowered = lowered.replace("i\N{COMBINING DOT ABOVE}", "i")  # What Python makes of the Turkish capital.
        words = _LETTERS.findall(lowered)
    present = set(words)
    found = _spaced_languages(present) + _unspaced_languages(lowered)
    if not found:
        return None
    if found[0].language.decimal_comma:
        lowered = _GROUPED_NUMBER.sub(lambda number: number[0].translate(_DECIMAL_POINT), lowered)
    is_mixed = len(present & _ENGLISH_STOP_WORDS) > len(present & _BY_WORD.keys()) / 2
    return _translation(list(_pieces(lowered, tuple(found), _ENGLISH_WORDS if is_mixed else frozenset())), found)


def translate_name(words: Sequence[str]) -> tuple[str, ...]:
    """The lower-case words of a tool's or a parameter's name, in English and in the English order."""
    if all(map(str.isascii, words)) and (_BY_WORD.keys().isdisjoint(words) or _ENGLISH_WORDS.issuperset(words)):
        return tuple(words)
    text = " ".join(words).replace("\N{COMBINING DOT ABOVE}", "")
    # One word is enough for a name. Beside an English word, a short one is more likely an abbreviation.
    shortest = 3 if _ENGLISH_WORDS.isdisjoint(words) else 4
    telling = {word for word in text.split() if len(word) >= shortest or not word.isascii()} - _STOP_WORDS
    scores = _evidence(telling)
    found = [dictionary for dictionary, _ in scores.most_common()] + _unspaced_languages(text)
    pieces = list(_pieces(text, tuple(found), _ENGLISH_WORDS.difference(_ENGLISH_STOP_WORDS)))
    english = " ".join(entry.english for _, entry in pieces).split()
    has_verb = any(entry.form is not Form.OTHER for _, entry in pieces)
    return tuple(english[::-1] if found and found[0].language.noun_first and not has_verb else english)


def _evidence(words: set[str]) -> Counter[Dictionary]:
    scores: Counter[Dictionary] = Counter()
    for word in words:
        if word in _BY_WORD:
            weight = MIN_EVIDENCE if len(word) > 5 or not word.isascii() else 2 if len(word) > 2 else 1
            scores.update(dict.fromkeys(_BY_WORD[word], weight))
        elif not word.isascii() and len(word) <= MAX_WORD_LENGTH:
            scores.update(dict(_evidence_of_spelling(word)))
    return scores


@lru_cache(maxsize=4096)
def _evidence_of_spelling(word: str) -> list[tuple[Dictionary, int]]:
    spellers = (dictionary for dictionary in _DICTIONARIES if dictionary.language.letters.fullmatch(word))
    return [(dictionary, MIN_EVIDENCE if dictionary.look_up(word) else 1) for dictionary in spellers]


def _spaced_languages(words: set[str]) -> list[Dictionary]:
    """The likeliest first. A passage in another language counts too, but not a few words that two languages share."""
    scores = _evidence(words).most_common()
    if not scores:
        return []
    best, most = scores[0]
    if most < max(MIN_EVIDENCE, len(words & _ENGLISH_STOP_WORDS)):
        return [one for one, _ in scores if words.issubset(one.language.entries("words", "courtesy"))]
    unexplained = _evidence({word for word in words if word not in best.entries})
    return [best, *(other for other, score in unexplained.most_common() if score >= MIN_EVIDENCE and other is not best)]


def _unspaced_languages(text: str) -> list[Dictionary]:
    """These scripts show their language by themselves."""
    letters = "" if text.isascii() else "".join(set(UNSPACED_LETTER.findall(text)))
    return [dictionary for dictionary in _DICTIONARIES if letters and dictionary.language.letters.search(letters)]


def _pieces(text: str, found: tuple[Dictionary, ...], kept: frozenset[str]) -> Iterator[tuple[str, Entry]]:
    """Each word's entry, with the spaces and punctuation before it."""
    parts = _TOKEN.split(text)
    parts = [piece for part in parts for piece in (_JOINT.split(part) if _COMPOUND.fullmatch(part) else [part])]
    at = 1
    while at < len(parts):
        before, word = parts[at - 1], parts[at]
        if UNSPACED_LETTER.match(word):
            for number, entry in enumerate(_unspaced_words(word)):
                yield " " if number else f"{before} ", entry
            parts[at + 1] = f" {parts[at + 1]}"
            at += 2
            continue
        length, known = _longest_phrase(parts, at, found)
        if not known and word not in kept and word.isalpha() and len(word) <= MAX_WORD_LENGTH:
            known = _look_up(word, found)
        at += 2 * length
        if known and parts[at - 1] == "'":
            parts[at - 1] = " "
        yield before, known or Entry(word)
    yield parts[-1], Entry("")


def _longest_phrase(parts: list[str], at: int, found: tuple[Dictionary, ...]) -> tuple[int, Entry | None]:
    """An entry of several words, such as `por_favor`, and how many they are."""
    phrase = parts[at]
    longest: tuple[int, Entry | None] = 1, None
    for length, following in enumerate(range(at + 2, min(at + 2 * MAX_PHRASE_WORDS, len(parts)), 2), 2):
        if parts[following - 1] not in (" ", "-", "_", "'"):
            break
        phrase = f"{phrase}_{parts[following]}"
        for dictionary in _BY_WORD.get(phrase, ()):
            if dictionary in found:
                longest = length, dictionary.entries[phrase]
    return longest


@lru_cache(maxsize=1 << 13)
def _look_up(word: str, found: tuple[Dictionary, ...]) -> Entry | None:
    exact = (dictionary.entries[word] for dictionary in found if word in dictionary.entries)
    similar = () if word in _ENGLISH_WORDS else (dictionary.look_up(word) for dictionary in found)
    return next(exact, None) or next(filter(None, similar), None)


def _unspaced_words(run: str) -> Iterator[Entry]:
    """The longest known word at each place, and what stands between them."""
    at = unknown_from = 0
    while at < len(run):
        longest = min(at + _LONGEST_FROM.get(run[at], 0), len(run))
        end = next((end for end in range(longest, at, -1) if run[at:end] in _UNSPACED_ENTRIES), 0)
        if end:
            yield from [Entry(run[unknown_from:at])] * (unknown_from < at)
            yield _UNSPACED_ENTRIES[run[at:end]]
            unknown_from = end
        at = end or at + 1
    yield from [Entry(run[unknown_from:])] * (unknown_from < at)


def _translation(pieces: list[tuple[str, Entry]], found: list[Dictionary]) -> Translation:
    text = "".join(f"{before}{'not ' * (entry.form is Form.NEGATIVE)}{entry.english}" for before, entry in pieces)
    positions = {position for dictionary in found for position in dictionary.language.verb_positions}
    verbs, has_command = set(), False
    for at, (before, entry) in enumerate(pieces):
        previous = "" if not at or _CLAUSE_END.search(before) else pieces[at - 1][1].english or "a stop word"
        if entry.form in (Form.PLAIN, Form.COMMAND) and previous not in _NEGATIONS:
            is_first = not previous or previous in _BEFORE_COMMAND or previous.isdigit()
            is_last = at == len(pieces) - 2 or bool(_CLAUSE_END.search(pieces[at + 1][0]))
            is_placed = (is_first and "first" in positions) or (is_last and "last" in positions)
            verbs.add(entry.english)
            has_command |= entry.form is Form.COMMAND or (is_placed and not (is_first and is_last))
    return Translation(text, [dictionary.language.code for dictionary in found], verbs, has_command)
