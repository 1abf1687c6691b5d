"""One language's words, in all the forms that its data file describes, each with its English."""

import unicodedata
from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct
from Stemmer import Stemmer  # type: ignore[import-not-found, unused-ignore]

from otlp_detector.language.lexicon import ENGLISH, UNSPACED_LETTER, Language

MAX_WORD_LENGTH = 40
MIN_STEM_LENGTH = 4
MIN_TRANSLITERATED_LENGTH = 4


class Form(Enum):
    """What a word's form says about its use. Those of verbs name the sections `[plain_endings]` and so on."""

    PLAIN = auto()  # A command or not, by its place in the clause.
    COMMAND = auto()
    NEGATIVE = auto()
    OTHER = auto()  # Any other form of a verb, and every word that is no verb.


class Entry(Struct, frozen=True, gc=False):
    """What a word means. The English of a stop word is empty."""

    english: str
    form: Form = Form.OTHER


class Dictionary:
    """Looks up the words of one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._ascii = str.maketrans(dict(pair.split(":") for pair in language.ascii.split()))
        self._stemmer = Stemmer(language.stemmer, 0) if language.stemmer else None
        written = dict(_entries(language))
        self.entries = {other: entry for word, entry in written.items() for other in self._spellings(word)} | written
        listed = [*language.lists("verb_translations").items(), *language.lists("translations").items()]
        self._by_stem = {self._stem(word): written[word.rstrip("!")].english for _, words in listed for word in words}

    def look_up(self, word: str) -> Entry | None:
        """By its spelling, then without its accents, and then by its stem."""
        if entry := self.entries.get(word) or self.entries.get(without_accents(word)):
            return entry
        stem = self._stem(word)
        return Entry(self._by_stem[stem]) if len(stem) >= MIN_STEM_LENGTH and stem in self._by_stem else None

    def _stem(self, word: str) -> str:
        return str(self._stemmer.stemWord(word)) if self._stemmer else word

    def _spellings(self, word: str) -> list[str]:
        """As people type it on another keyboard, and as programmers write it in a name."""
        if word.isascii() or UNSPACED_LETTER.match(word):
            return []
        typed = without_accents(word.translate(self._ascii))
        return [without_accents(word), typed] if len(typed) >= MIN_TRANSLITERATED_LENGTH else []


def without_accents(word: str) -> str:
    """Only for single words: normalising a long run of marks is quadratic."""
    if word.isascii():
        return word
    return "".join([letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter)])


def _entries(language: Language) -> Iterator[tuple[str, Entry]]:
    """Where a word comes twice, the later one counts."""
    for english, verbs in language.lists("verb_translations").items():
        meanings = {form: Entry(english, form) for form in Form}
        yield from ((word, meanings[form]) for verb in verbs for word, form in _conjugated(verb, language))
    yield from ((word, Entry("")) for word in language.entries("words", "stop"))
    yield from ((word, Entry(word)) for word in language.entries("words", "compounds"))
    months = zip(language.entries("words", "months"), ENGLISH.entries("words", "months"), strict=False)
    yield from ((word, Entry(english)) for word, english in months)
    for english, words in language.lists("translations").items():
        yield from ((word, Entry(english.replace("_", " "))) for word in words)


def _conjugated(verb: str, language: Language) -> Iterator[tuple[str, Form]]:
    if verb.endswith("!"):
        yield verb[:-1], Form.COMMAND
        return
    yield verb, Form.PLAIN
    for form in (Form.OTHER, Form.PLAIN, Form.COMMAND, Form.NEGATIVE):
        endings = language.lists(f"{form.name.lower()}_endings")
        if own := max(filter(verb.endswith, endings), key=len, default=""):
            root = verb.removesuffix(own)
            for ending in endings[own]:
                yield (ending.replace("*", root) if "*" in ending else root + ending.strip("-")), form
