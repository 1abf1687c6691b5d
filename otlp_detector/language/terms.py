"""Text as a set of comparable terms: word stems, numbers (`#12.5`) and addresses (`@ann@corp.example`).

An address is anything that names one thing exactly: a mailbox, a URL, a host, a path, an account or an id.
Words of other languages have the terms of their English translations, where they have one.
"""

import re
from collections.abc import Callable, Iterable, Set
from functools import reduce
from itertools import chain
from operator import iconcat

from Stemmer import Stemmer  # type: ignore[import-not-found, unused-ignore]

from otlp_detector.language.characters import keeping
from otlp_detector.language.identification import may_be_foreign
from otlp_detector.language.lexicon import ENGLISH, UNSPACED_RUN, languages, words
from otlp_detector.language.normalize import visible
from otlp_detector.language.translation import translate
from otlp_detector.language.word_cache import WordCache

Terms = frozenset[str]

_STOP_WORDS = frozenset(ENGLISH.entries("words", "stop"))
_GRAMMAR = re.compile("(?<=[\u3040-\u309f])[\u3040-\u309f]+")  # Japanese endings.
_FOREIGN_MARK = re.compile(r"[^\w\x00-\x7f]")
_JOINERS = "_@./:+%=?&#~-"
_TOKEN_CHARACTERS = keeping(lambda character: character.isalnum() or character in _JOINERS).lower()
MAX_TOKEN_LENGTH = 400
_MANY_TOKENS = 100  # So many repeat themselves.
# Among the terms of a token that may be foreign or start an account's number. Text without one is only split.
_IRREGULAR = "?"
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*+")
_ACCOUNT_START = re.compile(r"\b[a-z]{2}\d\d$")
_GROUPED_DIGITS = re.compile(r",(?<=\d,)(?=\d{3}\b)")
_GROUPED_ACCOUNT = re.compile(r" (?<=\b[a-z]{2}\d\d )[a-z\d]{4}(?: (?=[a-z]{0,3}\d)[a-z\d]{4}){1,6}(?: \d{1,3}\b)?")
_NUMBER = re.compile(r"(\d+(?:\.\d+)?)(?:st|nd|rd|th|am|pm)?")
_MOMENT = re.compile(r"\d[\d:/.tz+-]*")
_PIECES = re.compile(r"[^\W\d_]+|\d+")
_SUFFIX = re.compile(r"\.[a-z]+(?=[/?]|$)")  # A top-level domain or a file type says nothing of the subject.
_SCHEME = re.compile(r"^(?:\w+://|mailto:)?(?:www\.)?")
_MONTHS = {name: at for at, name in enumerate(ENGLISH.entries("words", "months"), 1)}
_STEMMERS = [(language.letters, Stemmer(language.stemmer, 0)) for language in languages() if language.stemmer]


def terms(text: str) -> Terms:
    if not text:
        return frozenset()
    is_plain = text.isascii() and "\x1b" not in text  # Then `visible` would only turn separators into others.
    if is_plain and _IRREGULAR not in (found := _terms_as_written(text)):
        return found
    lowered = visible(text).lower()
    if (regular := _regular(lowered)) != lowered or not is_plain:
        found = _terms_as_written(regular)
    return found.difference((_IRREGULAR,))


def stems(key: str) -> Terms:
    """The terms of a list under `[words]` in the language files."""
    return terms(" ".join(words(key)))


def without_addresses(text: str) -> str:
    return " ".join([word for word in text.split() if _is_word(word) or not addresses(terms(word))])


def _is_word(word: str) -> bool:
    return word.strip(".,:;!?()\"'").isalpha()


def addresses(among: Iterable[str]) -> Terms:
    return frozenset([term for term in among if term[0] == "@"])


def weight(among: Iterable[str]) -> float:
    """How unlikely it is that two texts share these terms by chance."""
    total = 0.0
    for term in among:
        total += 3.0 if (kind := term[0]) == "@" else 0.5 if kind == "#" and len(term) < 4 else 1.0
    return total


def share(part: Terms, whole: Set[str]) -> float:
    return len(part & whole) / len(part) if part else 0.0


def mean_share(parts: list[Terms], whole: Set[str]) -> float:
    return sum(share(part, whole) for part in parts) / len(parts) if parts else 0.0


def is_mailbox(address: str) -> bool:
    return "@" in address[1:]


def site(address: str) -> str:
    """The host of a URL or a mailbox."""
    return address[1:].partition("/")[0].rpartition("@")[2]


def stem(word: str) -> str:
    """The same for a word in any text, so that texts in different languages can be compared."""
    for letters, stemmer in _STEMMERS:
        if letters.fullmatch(word):
            return str(stemmer.stemWord(word))
    return word


def _terms_as_written(text: str) -> Terms:
    tokens = _ungrouped_digits(text).encode("utf-8", "replace").translate(_TOKEN_CHARACTERS).split()
    found = map(_cached_terms, set(tokens) if len(tokens) > _MANY_TOKENS else tokens)
    return frozenset(reduce(iconcat, found, []))


def _regular(text: str) -> str:
    """In English, with a space between all words and none in an account's number."""
    if translation := translate(text):
        text = translation.text
    if not text.isascii():
        text = _NOT_ASCII.sub(_spaced, text)
    return _GROUPED_ACCOUNT.sub(_ungrouped, _ungrouped_digits(text))


def _ungrouped_digits(text: str) -> str:
    return _GROUPED_DIGITS.sub("", text) if "," in text else text


def _ungrouped(account: re.Match[str]) -> str:
    return account[0].replace(" ", "")


def _spaced(run: re.Match[str]) -> str:
    return UNSPACED_RUN.sub(_pairs, _FOREIGN_MARK.sub(" ", run[0]))


def _pairs(run: re.Match[str]) -> str:
    """Scripts without spaces are compared by pairs of characters."""
    text = run[0]
    pairs = (word[at : at + 2] for word in _GRAMMAR.split(text) for at in range(max(1, len(word) - 1)))
    return f" {' '.join(pairs)} "


def _marked_terms(encoded: bytes) -> tuple[str, ...]:
    raw = encoded.decode()
    token = raw.strip(_JOINERS)
    if token.isalpha() and len(raw) <= MAX_TOKEN_LENGTH:
        if token != raw:
            return _cached_terms(token.encode())
        found = _word(token)
    else:
        found = _token_terms(raw[:MAX_TOKEN_LENGTH])
        if raw[-1].isdigit() and _ACCOUNT_START.search(raw[-5:]):
            return (*found, _IRREGULAR)
    return (*found, _IRREGULAR) if may_be_foreign(token) else found


_cached_terms: Callable[[bytes], tuple[str, ...]] = WordCache(_marked_terms).__getitem__


def _token_terms(raw: str) -> tuple[str, ...]:
    token = raw.strip(_JOINERS)
    if token.isalpha():
        return _word(token)
    if not token:
        return ()
    if token[0].isdigit():
        if number := _NUMBER.fullmatch(token):
            return (_number(number[1]),)
        if _MOMENT.fullmatch(token):
            return tuple(map(_number, filter(str.isdigit, _PIECES.findall(token))))
    if "=" in token and "/" not in token.partition("=")[0]:
        return tuple(chain.from_iterable(map(_token_terms, raw.split("="))))
    name = _SCHEME.sub("", token) if ":" in token or token.startswith("www.") else token
    local = name.partition("@")[0]
    pieces = _PIECES.findall(_SUFFIX.sub("", local) if "." in local else local)
    parts = [term for piece in pieces if len(piece) > 2 and piece.isalpha() for term in _cached_terms(piece.encode())]
    numbers = list(filter(str.isdigit, pieces))
    if len(name) < 4 or not (numbers or "." in name or "/" in name or "@" in name):
        return (*parts, *map(_number, numbers))
    host = name.partition("/")[0].partition("?")[0]
    return (f"@{name}", f"@{host}", *parts) if "." in host else (f"@{name}", *parts)


def _word(word: str) -> tuple[str, ...]:
    if word in _MONTHS:
        return (f"#{_MONTHS[word]}",)
    return () if word in _STOP_WORDS or len(word) < 2 else (stem(word),)


def _number(digits: str) -> str:
    whole, _, fraction = digits.partition(".")
    number = f"{whole.lstrip('0') or 0}.{fraction}".rstrip("0").rstrip(".")
    return f"@{number}" if len(whole) > 5 else f"#{number}"
