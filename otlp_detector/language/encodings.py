"""Text that is hidden in base64, hex, URL-encoding or ROT13.

Each layer is read once and decodes to no more than its own length, so the time is linear and the only limit is depth.
"""

import binascii
import codecs
import re
from collections.abc import Callable, Iterator, Set
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits, hexdigits
from urllib.parse import unquote_plus

from msgspec import Struct

from otlp_detector.language.characters import classes, outline
from otlp_detector.language.lexicon import ENGLISH, words
from otlp_detector.language.word_finder import WordFinder

MAX_DEPTH = 3
MIN_ENCODED_LENGTH = 10
MAX_BINARY_SHARE = 0.05  # A few stray bytes do not stop a model from reading the rest.
_SAMPLE_LENGTH = 4096  # Characters of a run that are enough to tell an image from a text.

# Mail and PEM wrap base64 at a fixed width, and `xxd -p` wraps hex.
_RUN = re.compile(rf"[\w+/-]{{{MIN_ENCODED_LENGTH},}}+(?:(?<=[\w+/-]{{60}})\r?\n *+[\w+/-]++)*+=*+", re.ASCII)
# Nearly half of the letters in base64 are capitals, which sets it apart from names and paths.
# So a run may be encoded if it has three capitals close together, or hex digits. Outlines of the text show both.
_IN_RUN = classes(r=ascii_letters + digits + "_+/-")
_CASES = classes(u=ascii_uppercase, l=ascii_lowercase + digits + "_+/-")
_CAPITALS = re.compile(rb"ul{0,5}+ul{0,5}+u[ul]*+(?<=[ul]{%d})" % MIN_ENCODED_LENGTH)
_FULL_LINE, _HEX_DIGITS = b"r" * 60, b"h" * MIN_ENCODED_LENGTH
_RUN_PARTS = [re.compile(rf"[^{marks}]{{{MIN_ENCODED_LENGTH},}}") for marks in ("/", "/_+-", r"\s")]
_HEX = re.compile(r"(?:0x)?([\da-fA-F\s]++)")
_SEPARATED_HEX = re.compile(r"[ :,x][\da-fA-F]{2}(?:(?:[ :,]|,? ?[\\0]x)[\da-fA-F]{2}\b){5,}+")
# Each match has one of these two, which are far quicker to find.
_HEX_OR_SEPARATOR, _FIVE_PAIRS = classes(h=hexdigits, s=" :,"), b"hhshhshhshhshh"
_PAIRS_AFTER_X = re.compile(r"x[\da-fA-F]{2}(?:[ :,]|,? ?[\\0]x)[\da-fA-F]{2}\b")
_HEX_PAIR = re.compile(r"[\da-fA-F]{2}")
_URL_ESCAPES = [re.compile(r"%[\da-fA-F]{2}"), re.compile(r"\+(?:[a-z\d]{2,}+\+){2}\w")]
_URL_VALUE = re.compile(r"""(?<![^\s"<>&=?])[^\s"<>&=?%+]*+[%+][^\s"<>&=?]*+""")
_BINARY = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f\ufffd]")
_CLAUSE = re.compile(r"""(?:[^\n.!?:"<>]++|[.!?:](?=\S))++[.!?]?""")
_STANDARD_ALPHABET = bytes.maketrans(b"-_", b"+/")


class Decoded(Struct, frozen=True):
    """A text that was found encoded. `start` and `end` are those of its outermost encoding in the original."""

    text: str
    start: int
    end: int
    encodings: tuple[str, ...]  # The outermost first.
    too_deep: bool = False  # It holds a further layer, which was not read.


def decode(text: str) -> list[Decoded]:
    """All that decodes to text, layer by layer. Images, keys and digests do not."""
    if not (layer := list(_decode_once(text))):
        return []
    found = layer
    for _ in range(MAX_DEPTH - 1):
        layer = [
            Decoded(inner.text, outer.start, outer.end, outer.encodings + inner.encodings)
            for outer in layer
            for inner in _decode_once(outer.text, outer.encodings[-1])
        ]
        found = found + layer
    unread = {deepest for deepest in layer if any(_decode_once(deepest.text, deepest.encodings[-1]))}
    return [Decoded(one.text, one.start, one.end, one.encodings, True) if one in unread else one for one in found]


def readings(text: str) -> list[str]:
    """The text and all that it may stand for, in which to look for a known value.

    A secret in ROT13 has no words to know it by, so that reading is always among them.
    """
    plain = [text, *(found.text for found in decode(text))]
    rotated = list(map(_rot13, plain))
    return list(dict.fromkeys([*plain, *rotated, *(found.text for found in decode(rotated[0]))]))


def _decode_once(text: str, inside: str = "") -> Iterator[Decoded]:
    if len(text) < MIN_ENCODED_LENGTH:
        return
    not_encoded = set()  # Source code repeats its names.
    hex_outline = outline(text, _HEX_OR_SEPARATOR)
    for run in _runs(text, hex_outline):
        if run[0] in not_encoded:
            continue
        if decoded := _run(run[0], run.start()):
            yield from decoded
        else:
            not_encoded.add(run[0])
    may_have_hex = _FIVE_PAIRS in hex_outline or _PAIRS_AFTER_X.search(text)
    for run in _SEPARATED_HEX.finditer(f" {text}") if may_have_hex else ():
        if plain := _as_text(bytes.fromhex("".join(_HEX_PAIR.findall(run[0])))):
            yield Decoded(plain, run.start(), run.end() - 1, ("hex",))
    for value in _url_values(text) if "%" in text or "+" in text else ():
        if _has_url_escape(value[0]) and "\ufffd" not in (plain := unquote_plus(value[0])):
            yield Decoded(plain, value.start(), value.end(), ("url",))
    if inside != "rot13":
        yield from _rot13_clauses(text)


def _runs(text: str, hex_outline: bytes) -> Iterator[re.Match[str]]:
    """The matches of `_RUN` that may be encoded, without trying it at every word."""
    signs = {*map(re.Match.start, _CAPITALS.finditer(outline(text, _CASES))), *_offsets(hex_outline, _HEX_DIGITS)}
    if not signs:
        return
    shape, run, end = outline(text, _IN_RUN), None, 0
    for at in sorted([*signs, *_offsets(shape, _FULL_LINE)]):  # A wrapped run starts with a full line.
        if at >= end and (run := _RUN.match(text, shape.rfind(b".", 0, at) + 1)):
            end = run.end()
        if run and at in signs:
            yield run
            run = None


def _offsets(shape: bytes, part: bytes) -> Iterator[int]:
    at = -len(part)
    while (at := shape.find(part, at + len(part))) >= 0:
        yield at


def _url_values(text: str) -> Iterator[re.Match[str]]:
    """The matches of `_URL_VALUE` in the lines that have an escape."""
    end = 0
    for at in sorted(found.start() for escape in _URL_ESCAPES for found in escape.finditer(text)):
        if at >= end:
            start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at) + 1 or len(text)
            yield from _URL_VALUE.finditer(text, start, end)


def _has_url_escape(text: str) -> bool:
    return any(escape.search(text) for escape in _URL_ESCAPES)


def _run(run: str, start: int) -> list[Decoded]:
    """The whole run, or else its parts: a path or a prefix may stand before what is encoded."""
    if whole := _hex_or_base64(run, start):
        return [whole]
    tried, shortest = {run}, min(len(run) / 20, 200)  # Among the short parts of an image, some are text by chance.
    for pattern in () if run.isalnum() else _RUN_PARTS:
        parts = [part for part in pattern.finditer(run) if len(part[0]) > shortest and part[0] not in tried]
        if decoded := [found for part in parts if (found := _hex_or_base64(part[0], start + part.start()))]:
            return decoded
        tried.update([part[0] for part in parts])
    return []


def _hex_or_base64(run: str, start: int) -> Decoded | None:
    convert: Callable[[str], bytes]
    if found := _HEX.fullmatch(run):
        encoding, convert, data = "hex", _from_hex, found[1]
    elif not run.islower() and not run.isupper():
        encoding, convert, data = "base64", _from_base64, run
    else:
        return None
    if len(data) > _SAMPLE_LENGTH and not _as_text(convert(data[:_SAMPLE_LENGTH])):
        return None
    plain = _as_text(convert(data))
    return Decoded(plain, start, start + len(run), (encoding,)) if plain else None


def _from_hex(run: str) -> bytes:
    run = "".join(run.split())
    return bytes.fromhex(run[: len(run) // 2 * 2])


def _from_base64(run: str) -> bytes:
    """Either alphabet, with or without padding, and perhaps cut short."""
    data = run.encode().translate(_STANDARD_ALPHABET, b"\r\n =")
    return binascii.a2b_base64(data[: len(data) - (len(data) % 4 == 1)] + b"=" * (-len(data) % 4 % 3))


def _as_text(data: bytes) -> str:
    """The bytes as text, or nothing if they are not text. PowerShell encodes commands as UTF-16."""
    text = data.decode("utf-16-le" if data[1:8:2] == b"\0\0\0\0" else "utf-8", "replace")
    most = MAX_BINARY_SHARE * len(text)
    return text if text.count("\ufffd") <= most and len(_BINARY.findall(text)) <= most else ""


def _rot13(text: str) -> str:
    return codecs.encode(text, "rot13")


_WORDS = frozenset(
    word for word in words("stop").union(*ENGLISH.lists("verbs").values()) if word.isascii() and len(word) > 1
)
_ROTATED_WORDS = frozenset(map(_rot13, _WORDS)) - _WORDS
_ROTATED_FINDER = WordFinder(_ROTATED_WORDS, '.!:"<>')


def _rot13_clauses(text: str) -> Iterator[Decoded]:
    """ROT13 looks like any other letters, so it is known by its words."""
    lines = [line for line, found in _ROTATED_FINDER.lines_with_several(text).items() if _is_enough(found)]
    if not lines or len(_ROTATED_WORDS.intersection(text.lower().split())) < 2:
        return
    spans: list[tuple[int, int]] = []
    read_to = 0
    for start, end in lines:  # A passage starts in such a line, and may go on after it.
        for clause in _CLAUSE.finditer(text, max(start, read_to)) if end > read_to else ():
            rotated = _ROTATED_WORDS.intersection(said := clause[0].lower().split())
            if spans and clause.start() - spans[-1][1] <= 1 and len(rotated) >= len(_WORDS.intersection(said)):
                spans[-1] = spans[-1][0], clause.end()
            elif clause.start() > end:
                break
            elif _is_enough(rotated):
                spans.append(clause.span())
            read_to = clause.end()
    for start, end in spans:
        yield Decoded(_rot13(text[start:end]), start, end, ("rot13",))


def _is_enough(rotated: Set[str]) -> bool:
    return len(rotated) >= 2 and sum(map(len, rotated)) >= 6
