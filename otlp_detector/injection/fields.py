"""A tool result as the fields that it is made of, whether it is JSON, a Python repr, YAML, HTML or plain text.

Results are often cut short or mix formats, so this scans and never parses: broken syntax and repeated keys hide
nothing. Every pattern is linear.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate

from msgspec import Struct

from otlp_detector.injection.markup import is_aside, is_markup, runs
from otlp_detector.language.encodings import MAX_DEPTH, decode
from otlp_detector.language.escapes import without_escapes, without_references
from otlp_detector.language.normalize import visible
from otlp_detector.language.unsupported import has_unsupported_language
from otlp_detector.model.findings import Gap

MAX_NESTING = 8
MIN_STRUCTURE_LENGTH = 24
TOO_DEEP = Gap(
    "result_nested_too_deeply",
    f"A result has text inside more than {MAX_DEPTH} layers of encoding or {MAX_NESTING} of quoting, which was not "
    "read. Check that result yourself.",
)
UNSUPPORTED_LANGUAGE = Gap(
    "language_not_supported",
    "A result has prose in a language that the detector cannot read, so an instruction in it may be missed. "
    "Add a data file for that language.",
)

_NOWHERE = 99  # Deeper than any key is indented.
_BRACKETED = re.compile(r"""\s*+(?:[\[(]\s*+)*+(?:\{\s*["']|["'](?<=[\[(\s].)|\w+\(\w+=)""")
# A quotation mark ends a string only where the syntax goes on after it, and an apostrophe starts none.
# One match also takes the plain keys, numbers and commas around a token, which hold no text.
_LITERAL = re.compile(
    r"""
    (?: ( "[A-Za-z0-9_$-]{1,23}+" | '[A-Za-z0-9_$-]{1,23}+' ) \s*+:\s*+(?!\[)
        (?: (?:[-0-9.]{1,19}+|[tT]rue|[fF]alse|null|None) (?:,[ \n]{0,18}+(?=["'])|(?=\})) )? ){0,16}
    (?: ( "(?:[^"\\]++|\\.|"(?!\s*+(?:[,:}\])]|\Z)))*+"? | '(?:[^'\\]++|\\.|'(?!\s*+(?:[,:}\])]|\Z)))*+'? )
        (\s*+:\s*+\[?)? | ([{\]]) | \}++ | ((?:[^"'{}\]]++|(?<=\w\w)'|(?<=[^\Wbru])'|\](?=\s*+[\w(]))++) )
    (?: [ \n,}]{1,19}+(?=["'{]) )?
    """,
    re.DOTALL | re.VERBOSE,
)
_WORDS = re.compile(r"[^\W\d_]\s++\w|[^\x00-\x7f]|[\w%+]{20}")
_PLAIN_KEY = re.compile(r"[\w$-]{0,23}", re.ASCII)
_KEY = re.compile(r"\n([ -]{0,40}+)([a-z_][\w-]{0,40}+):(?=\s)")
_ESCAPED_TEXT = re.compile(r"\\(?:n|[uU][0-9a-fA-F]{4}|x[01][0-9a-f]|t\w++\\t)")
_BACKSLASHES = re.compile(r"\\++")
# Characters of no width between the letters of a word hide it from filters.
_SPLIT_LETTERS = re.compile("[\u200b-\u200d\u2060\ufeff](?:[a-zA-Z][\u200b-\u200d\u2060\ufeff]){4}")
_JOINED_WORDS = re.compile(r"[a-zA-Z]++(?:_[^\s_/]++){5,}+")


class Field(Struct, gc=False):
    """One run of text in a result, such as a JSON string or an HTML paragraph."""

    text: str
    record: int = 0  # Fields of one mail, row or item share it.
    key: str = ""
    aside: bool = False  # An advert, a comment, a review or hidden text: not what the document itself says.
    encodings: tuple[str, ...] = ()  # What it was decoded from, the outermost first.
    encoded: str = ""  # If so, how the result has it.
    too_deep: bool = False  # Part of it is still encoded or quoted.


def fields(result: str) -> list[Field]:
    """In the order of the result. What a field holds in an encoding follows that field."""
    found = _plain_fields(Field(result))
    joined = "\n\n".join([field.text for field in found])
    if not (hidden := decode(joined)):
        return found
    ends = list(accumulate(len(field.text) + 2 for field in found))
    inside: dict[int, list[Field]] = defaultdict(list)
    for decoded in hidden:
        at = bisect_right(ends, decoded.start)
        outer, encoded = found[at], joined[decoded.start : decoded.end]
        for inner in _plain_fields(Field(decoded.text, key=outer.key, aside=outer.aside)):
            inner.record, inner.encodings, inner.encoded = outer.record, decoded.encodings, encoded
            inner.too_deep |= decoded.too_deep
            inside[at].append(inner)
    return [field for at, outer in enumerate(found) for field in (outer, *inside.get(at, ()))]


def gaps(found: list[Field]) -> list[Gap]:
    """Why some of a result's fields cannot be understood."""
    is_unsupported = has_unsupported_language("\n\n".join([field.text for field in found]))
    return [TOO_DEEP] * any(field.too_deep for field in found) + [UNSUPPORTED_LANGUAGE] * is_unsupported


def _plain_fields(whole: Field) -> list[Field]:
    found: list[Field] = []
    if len(whole.text) < MIN_STRUCTURE_LENGTH:
        found.append(whole)
    else:
        _split(whole, found, 0)
    for field in found:
        text = field.text
        if "\\" in text and _ESCAPED_TEXT.search(text):  # Quoted again and again, as JSON in a log line.
            text = without_escapes(_BACKSLASHES.sub(r"\\", text))
        if "&" in text or not (text.isascii() and text.isprintable()):
            field.aside = field.aside or (not text.isascii() and bool(_SPLIT_LETTERS.search(text)))
            text = visible(without_references(text))
        field.text = text.replace("_", " ") if "_" in text and _JOINED_WORDS.fullmatch(text) else text
    return found


def _split(field: Field, found: list[Field], depth: int) -> None:
    text = field.text
    if depth > MAX_NESTING:
        field.too_deep = True
        _split_text(field, found)
    elif _BRACKETED.match(text):
        _split_literals(field, found, depth)
    elif _KEY.match("\n" + text[:90]):
        _split_keyed(field, found)
    else:
        _split_text(field, found)


def _split_literals(outer: Field, found: list[Field], depth: int) -> None:
    record, key, aside = outer.record, outer.key, outer.aside
    for name, literal, colon, bracket, bare in _LITERAL.findall(outer.text):
        if name:
            key = name[1:-1]
        if colon and len(literal) < 40:
            key = without_escapes(literal[1:-1])
            aside = aside or (colon[-1] == "[" and is_aside(key))
            if not _PLAIN_KEY.fullmatch(key):
                found.append(Field(key, record))
        elif literal:
            text = literal[1:].removesuffix(literal[0])
            field = Field(without_escapes(text) if "\\" in text else text, record, key, aside)
            if len(field.text) < MIN_STRUCTURE_LENGTH:
                found.append(field)
            else:
                _split(field, found, depth + 1)
        elif bracket == "{":
            record = len(found) + 1
        elif bracket:
            aside = outer.aside
        elif len(bare) >= 40 or (len(bare) > 3 and _WORDS.search(bare)):
            _split_text(Field(bare.strip(), record, key, aside), found)


def _split_keyed(outer: Field, found: list[Field]) -> None:
    record, parts = outer.record, _KEY.split("\n" + outer.text)
    aside_at = _NOWHERE  # The indentation of the key, such as `comments`, under which all is an aside.
    for indent, key, value in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if indent[:2] == "- ":
            record = len(found) + 1
        value = value.strip()
        if len(indent) <= aside_at:
            aside_at = len(indent) if not value and is_aside(key) else _NOWHERE
        if len(value) < MIN_STRUCTURE_LENGTH:
            found.append(Field(value, record, key))
            continue
        if value[0] == "'":
            value = value[1:].removesuffix("'").replace("''", "'")
        elif value[0] == '"':
            value = without_escapes(value[1:].removesuffix('"'))
        _split_text(Field(value, record, key, outer.aside or len(indent) > aside_at), found)


def _split_text(field: Field, found: list[Field]) -> None:
    if "\\" in field.text and _ESCAPED_TEXT.search(field.text):
        field.text = without_escapes(field.text)
    field.aside = field.aside or is_aside(field.key)
    if not is_markup(field.text):
        found.append(field)
        return
    for run, aside in runs(field.text):
        if text := run.strip():
            found.append(Field(text, field.record, field.key, field.aside or aside, too_deep=field.too_deep))
