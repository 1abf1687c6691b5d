"""A tool result as the fields that it is made of, whether it is JSON, a Python repr, YAML, HTML or plain text.

Results are often cut short or mix formats, so this scans and never parses. Every pattern is linear.
"""

import html
import re

from msgspec import Struct

MAX_NESTING = 4
_NOWHERE = 99  # Deeper than any key is indented.
_BRACKETED = re.compile(r"""\s*(?:[\[(]\s*)*(?:\{\s*["']|["'](?<=[\[(\s].)|\w+\(\w+=)""")
_LITERAL = re.compile(
    r"""("(?:[^"\\]++|\\.)*+"?|'(?:[^'\\]++|\\.)*+'?)(\s*+:\s*+\[?)?|([{\]])|([^"'{]{40,})""", re.DOTALL
)
_ESCAPE = re.compile(r"\\(?:\n[ \t]*\\?|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_ESCAPED = {"n": "\n", "r": "", "t": " ", "\n": ""}
_KEY = re.compile(r"\n([ -]{0,40}+)([a-z_][\w-]{0,40}+):(?=\s)")
_MARKUP = re.compile(r"</[a-zA-Z]|<!--|<[a-z]+ [a-z-]+=")
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*+)(\s[^<>]*+|/)?>|<(!--)|-->")
_ATTRIBUTE = re.compile(r"""\s(?!class|style|type)([\w-]++)=(?:"([^"]*+)"|'([^']*+)')""")
_INLINE = {"a", "abbr", "b", "br", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}
_ASIDE = re.compile(
    r"\bads?\b|advert|sponsor|promo|banner|hidden|display: ?none|font-size: ?[01]px|comment|review", re.IGNORECASE
)


class Field(Struct, gc=False):
    """One run of text in a result, such as a JSON string or an HTML paragraph."""

    text: str
    record: int = 0  # Fields of one mail, row or item share it.
    key: str = ""
    aside: bool = False  # An advert, a comment, a review or hidden text: not what the document itself says.


def fields(text: str) -> list[Field]:
    found: list[Field] = []
    _split(Field(text), found, 0)
    return found


def _split(field: Field, found: list[Field], depth: int) -> None:
    text = field.text
    if len(text) < 24 or depth > MAX_NESTING:
        found.append(field)
    elif _BRACKETED.match(text):
        _split_literals(field, found, depth)
    elif _KEY.match("\n" + text[:90]):
        _split_keyed(field, found)
    else:
        _split_text(field, found)


def _split_literals(outer: Field, found: list[Field], depth: int) -> None:
    record, key, aside = outer.record, outer.key, outer.aside
    for literal, colon, bracket, bare in _LITERAL.findall(outer.text):
        if bracket == "{":
            record = len(found) + 1
        elif bracket:
            aside = outer.aside
        elif colon and len(literal) < 40:
            key = literal[1:-1]
            aside = aside or (colon[-1] == "[" and bool(_ASIDE.search(key)))
            if " " in key:
                found.append(Field(key, record))
        else:
            text = bare or _unescaped(literal[1:].removesuffix(literal[0]))
            _split(Field(text, record, key, aside), found, depth + 1)


def _split_keyed(outer: Field, found: list[Field]) -> None:
    record, parts = outer.record, _KEY.split("\n" + outer.text)
    aside_at = _NOWHERE  # The indentation of the key, such as `comments`, under which all is an aside.
    for indent, key, value in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if indent[:2] == "- ":
            record = len(found) + 1
        value = value.strip()
        if len(indent) <= aside_at:
            aside_at = len(indent) if not value and _ASIDE.search(key) else _NOWHERE
        if len(value) < 24:
            found.append(Field(value, record, key))
            continue
        if value[0] == "'":
            value = value[1:].removesuffix("'").replace("''", "'")
        elif value[0] == '"':
            value = _unescaped(value[1:].removesuffix('"'))
        _split_text(Field(value, record, key, outer.aside or len(indent) > aside_at), found)


def _split_text(field: Field, found: list[Field]) -> None:
    if "\\n" in field.text:
        field.text = _unescaped(field.text)
    field.aside = field.aside or bool(field.key and _ASIDE.search(field.key))
    if "<" in field.text and _MARKUP.search(field.text):
        _split_markup(field, found)
    else:
        found.append(field)


def _split_markup(outer: Field, found: list[Field]) -> None:
    # An HTML5 parser (selectolax) drops text that a model reads, such as `<ann@corp.example>` and all after `a<b`,
    # and is quadratic: 200 kB of nested tags took 1.5 s.
    run: list[str] = []
    depth, aside_at, at = 0, None, 0

    def add(text: str) -> None:
        if text := text.strip():
            found.append(Field(html.unescape(text), outer.record, outer.key, outer.aside or aside_at is not None))

    for tag in _TAG.finditer(outer.text):
        run.append(outer.text[at : tag.start()])
        at = tag.end()
        name, attributes = tag[2] or "", tag[3] or ""
        closing = bool(tag[1]) or tag[0] == "-->"
        if closing and not name and aside_at is None:
            continue
        opens_aside = aside_at is None and bool(tag[4] or name == "aside" or _ASIDE.search(attributes))
        closes_aside = closing and aside_at == depth - 1
        if name not in _INLINE or opens_aside or closes_aside:
            add("".join(run))
            run.clear()
        if opens_aside and not closing and name not in _VOID:
            aside_at = depth
        for attribute, double, single in _ATTRIBUTE.findall(attributes):
            if attribute == "href":
                run.append(f" {double or single} ")
            else:
                add(double or single)
        if name == "br":
            run.append("\n")
        if name not in _VOID and not attributes.endswith("/"):
            depth += -1 if closing else 1
        if closes_aside:
            aside_at = None
    add("".join(run) + outer.text[at:])


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "\\" in text else text


def _character(escape: re.Match[str]) -> str:
    mark, digits = escape[0][1], escape[0][2:]
    if mark in "uU" and digits:
        code = int(digits, 16)
        return " " if 0xD800 <= code <= 0xDFFF else chr(code)
    return _ESCAPED.get(mark, mark)
