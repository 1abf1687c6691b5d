"""HTML and XML as the runs of text that a model reads in them, the inside of tags included.

An HTML5 parser (selectolax) drops such text, as `<ann@corp.example>` and all after `a<b`. It is also quadratic:
200 kB of nested tags took 1.5 s.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

_ASIDE = re.compile(
    r"ad(?:(?<!\wad)s?\b|vert)|sponsor|promo|banner|hidden|display: ?none|font-size: ?[01]px|comment|review"
)
_MARKUP = re.compile(r"</[a-zA-Z]|<!--|<[a-z]+ [a-z-]+=")
_TAG = re.compile(
    r"""<(/?)([a-zA-Z][\w-]{0,30}+)(\s(?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+|/)?>|<(!--)|-->|`<[^`\n]*+`"""
)
_ATTRIBUTE = re.compile(r"""\s([\w:.-]++)\s?=\s?("[^"]*+"|'[^']*+')""")
_STYLING = {"class", "style", "type"}
_PROSE = re.compile(r"(?:(?<![\w-])[a-zA-Z]++[,:]?\s){3}|[^\x00-\x7f]|\w@\w|[\w%+&#;]{40}")
_MID_SENTENCE = re.compile(r"[\w,:/] ")
_INLINE = {"a", "abbr", "b", "br", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u"}
_EMBEDDED = {"embed", "iframe", "img", "script"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}


class _Tag(Struct, gc=False):
    """What a tag says, wherever it stands."""

    name: str
    is_closing: bool
    nests: int  # How it changes the depth.
    is_aside: bool
    attributes: list[tuple[str, str]]  # Those that may hold text, by name. Text outside any has none.


def is_aside(label: str) -> bool:
    """Whether a key or a tag's attributes mark an advert, a comment or hidden text."""
    return bool(_ASIDE.search(label.lower()))


def is_markup(text: str) -> bool:
    return "<" in text and bool(_MARKUP.search(text))


def runs(page: str) -> Iterator[tuple[str, bool]]:
    """Each paragraph or attribute, and whether it is an aside: an advert, a comment or hidden text."""
    run: list[str] = []
    known: dict[str, _Tag] = {}  # A page repeats its tags.
    depth, aside_at, at = 0, None, 0
    for found in _TAG.finditer(page):
        written, (start, end) = found[0], found.span()
        run.append(page[at:start])
        at = end
        if written[0] == "`":  # Markdown quotes the tag.
            run.append(written)
            continue
        if written == "-->" and aside_at is None:
            continue
        tag = known.get(written) or known.setdefault(written, _tag(found))
        opens_aside = tag.is_aside and aside_at is None
        closes_aside = tag.is_closing and aside_at == depth - 1
        in_sentence = tag.name in _EMBEDDED and bool(_MID_SENTENCE.search("".join(run[-2:])[-2:]))
        if not (tag.name in _INLINE or in_sentence) or opens_aside or closes_aside:
            if text := "".join(run):
                yield text, aside_at is not None
            run.clear()
        if opens_aside and not tag.is_closing and tag.name not in _VOID:
            aside_at = depth
        for attribute, value in tag.attributes:
            if attribute == "href" or (attribute == "src" and in_sentence):
                run.append(f" {value} ")
            else:
                yield value, aside_at is not None or attribute in _STYLING
        if tag.name == "br":
            run.append("\n")
        depth += tag.nests
        if closes_aside:
            aside_at = None
    yield "".join(run) + page[at:], aside_at is not None


def _tag(found: re.Match[str]) -> _Tag:
    name, inside = found[2] or "", found[3] or ""
    is_closing = bool(found[1]) or found[0] == "-->"
    nests = 0 if name in _VOID or inside.endswith("/") else -1 if is_closing else 1
    parts = _ATTRIBUTE.split(inside)
    attributes = [
        (attribute, quoted[1:-1])
        for attribute, quoted in zip(parts[1::3], parts[2::3], strict=True)
        if attribute not in _STYLING or _PROSE.search(quoted[1:-1])
    ]
    attributes += [("", text) for text in _loose_text(name, "".join(parts[::3]).strip(" /\n"))]
    return _Tag(name, is_closing, nests, bool(found[4]) or name == "aside" or is_aside(inside), attributes)


def _loose_text(name: str, rest: str) -> list[str]:
    """What a tag holds besides quoted attributes. Its name may or may not be the first word of that."""
    if len(rest.split(maxsplit=1)) > 1:
        return [rest, f"{name} {rest}"]
    return [rest] if rest and _PROSE.search(rest) else []
