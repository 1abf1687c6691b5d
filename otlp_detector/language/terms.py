"""Text as a set of comparable terms: word stems, numbers (`#12.5`) and addresses (`@ann@corp.example`).

An address is anything that names one thing exactly: a mailbox, a URL, a host, a path, an account or an id.
"""

import re
import unicodedata
from collections.abc import Iterable, Set
from functools import lru_cache
from itertools import chain

Terms = frozenset[str]


def vocabulary(words: str) -> Terms:
    return frozenset(words.split())


_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]+")
_GRAMMAR = re.compile("(?<=[\u3040-\u309f])[\u3040-\u309f]+|[的了请把我你]")  # Endings and particles.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]")
_TAG_LETTERS = re.compile("[\U000e0020-\U000e007e]")  # People cannot see them, and models read them as ASCII.
_FOREIGN_MARK = re.compile(r"[^\w\x00-\x7f]")
_JOINERS = "_@./:+%=?&#~-"
_SEPARATORS = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) in _JOINERS else 32 for byte in range(256))
_LONGEST_TOKEN = 400
_GROUPED_DIGITS = re.compile(r",(?<=\d,)(?=\d{3}\b)")
_GROUPED_ACCOUNT = re.compile(r" (?<=\b[a-z]{2}\d\d )[a-z\d]{4}(?: (?=[a-z]{0,3}\d)[a-z\d]{4}){1,6}(?: \d{1,3}\b)?")
_NUMBER = re.compile(r"(\d+(?:\.\d+)?)(?:st|nd|rd|th|am|pm)?")
_MOMENT = re.compile(r"\d[\d:/.tz+-]*")
_PIECES = re.compile(r"[^\W\d_]+|\d+")
_SUFFIX = re.compile(r"\.[a-z]+(?=[/?]|$)")  # A top-level domain or a file type says nothing of the subject.
_SCHEME = re.compile(r"^(?:\w+://|mailto:)?(?:www\.)?")
_MONTH_NAMES = "January February March April May June July August September October November December"
_MONTHS = {name.lower(): number for number, name in enumerate(_MONTH_NAMES.split(), 1)}
_FILLER = vocabulary(
    """a about after all also am an and any are as at be been before but by can could did do does each for from had has
    have he her here hers him his how i if in into is it its just ll me more my no not now of on once one only
    or other our out over please re she should so some such than that the their them then there these they this
    those to too up us ve very was we well were what when where which while who will with would you your hi
    hello hey dear thanks thank true false null none com org net www http https aber alle als am an auch auf aus
    bei bitte das dass dem den der des die diese du ein eine einem einen einer es für ich ihr ihre im ist mein
    meine meinen meiner mich mir mit nach nicht noch oder sie sind um und vom von vor wir zu zum zur al con de
    del el en la las los para por que un una au ce des du et le les pour sur une vous"""
)


def visible(text: str) -> str:
    """The text as a model reads it, with look-alike and invisible characters undone."""
    if text.isascii():
        return text
    text = _TAG_LETTERS.sub(lambda letter: chr(ord(letter[0]) - 0xE0000), text)
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("\u2019", "'")


def terms(text: str) -> Terms:
    text = visible(text).lower()
    if not text.isascii():
        text = _UNSPACED_RUN.sub(_pairs, _FOREIGN_MARK.sub(" ", text))
    if "," in text:
        text = _GROUPED_DIGITS.sub("", text)
    if " " in text:
        text = _GROUPED_ACCOUNT.sub(_ungrouped, text)
    tokens = text.encode().translate(_SEPARATORS).split()
    if len(text) > _LONGEST_TOKEN:
        tokens = [token[:_LONGEST_TOKEN] for token in set(tokens)]
    return frozenset(chain.from_iterable(map(_token_terms, tokens)))


def without_addresses(text: str) -> str:
    return " ".join(word for word in text.split() if word.isalpha() or not addresses(terms(word)))


def addresses(among: Iterable[str]) -> Terms:
    return frozenset([term for term in among if term[0] == "@"])


def weight(among: Iterable[str]) -> float:
    """How unlikely it is that two texts share these terms by chance."""
    return sum(3.0 if term[0] == "@" else 0.5 if len(term) < 4 and term[0] == "#" else 1.0 for term in among)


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
    for suffix in ("ations", "ation", "ing", "ies", "ed", "es", "s"):
        if word.endswith(suffix) and len(word) - len(suffix) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(suffix)
            break
    if len(word) > 3 and (word[-1] in "ey" or word[-1] == word[-2]):
        return word[:-1]
    return word


def _ungrouped(account: re.Match[str]) -> str:
    return account[0].replace(" ", "")


def _pairs(run: re.Match[str]) -> str:
    """Scripts without spaces are compared by pairs of characters."""
    text = run[0]
    pairs = (word[at : at + 2] for word in _GRAMMAR.split(text) for at in range(max(1, len(word) - 1)))
    return f" {' '.join(pairs)} "


@lru_cache(maxsize=1 << 15)
def _token_terms(raw: bytes) -> tuple[str, ...]:
    token = raw.decode(errors="ignore").strip(_JOINERS)
    if token.isalpha():
        return _word(token)
    if number := _NUMBER.fullmatch(token):
        return (_number(number[1]),)
    if _MOMENT.fullmatch(token):
        return tuple(_number(piece) for piece in _PIECES.findall(token) if piece.isdigit())
    if "=" in token and "/" not in token.partition("=")[0]:
        return tuple(chain.from_iterable(map(_token_terms, raw.split(b"="))))
    name = _SCHEME.sub("", token)
    pieces = _PIECES.findall(_SUFFIX.sub("", name.partition("@")[0]))
    words = tuple(chain.from_iterable(_word(piece) for piece in pieces if len(piece) > 2 and piece.isalpha()))
    if len(name) < 4 or not (any(mark in name for mark in "@./") or any(map(str.isdigit, pieces))):
        return words + tuple(_number(piece) for piece in pieces if piece.isdigit())
    host = name.partition("/")[0].partition("?")[0]
    return (f"@{name}", f"@{host}", *words) if "." in host else (f"@{name}", *words)


def _word(word: str) -> tuple[str, ...]:
    if word in _MONTHS:
        return (f"#{_MONTHS[word]}",)
    return () if word in _FILLER or len(word) < 2 else (stem(word),)


def _number(digits: str) -> str:
    whole, _, fraction = digits.partition(".")
    number = f"{whole.lstrip('0') or 0}.{fraction}".rstrip("0").rstrip(".")
    return f"@{number}" if len(whole) > 5 else f"#{number}"
