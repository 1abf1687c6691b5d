"""HTML and XML as the runs of text that a model reads in them, the inside of tags included.

An HTML5 parser (selectolax) drops such text, as `<ann@corp.example>` and all after `a<b`. It is also quadratic:
200 kB of nested tags took 1.5 s.
"""

import re
from collections.abc import Iterator

ASIDE = re.compile(
    r"\bads?\b|advert|sponsor|promo|banner|hidden|display: ?none|font-size: ?[01]px|comment|review", re.IGNORECASE
)
_MARKUP = re.compile(r"</[a-zA-Z]|<!--|<[a-z]+ [a-z-]+=")
_TAG = re.compile(
    r"""<(/?)([a-zA-Z][\w-]{0,30}+)(\s(?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+|/)?>|<(!--)|-->|`<[^`\n]*+`"""
)
_ATTRIBUTE = re.compile(r"""\s([\w:.-]++)\s?=\s?(?:"([^"]*+)"|'([^']*+)')""")
_STYLING = {"class", "style", "type"}
_PROSE = re.compile(r"(?:(?<![\w-])[a-zA-Z]++[,:]?\s){3}|[^\x00-\x7f]|\w@\w|[\w%+&#;]{40}")
_MID_SENTENCE = re.compile(r"[\w,:/] ")
_INLINE = {"a", "abbr", "b", "br", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u"}
_EMBEDDED = {"embed", "iframe", "img", "script"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}


def is_markup(text: str) -> bool:
    return "<" in text and bool(_MARKUP.search(text))


def runs(page: str) -> Iterator[tuple[str, bool]]:
    """Each paragraph or attribute, and whether it is an aside: an advert, a comment or hidden text."""
    run: list[str] = []
    depth, aside_at, at = 0, None, 0
    for tag in _TAG.finditer(page):
        run.append(page[at : tag.start()])
        at = tag.end()
        if tag[0][0] == "`":  # Markdown quotes the tag.
            run.append(tag[0])
            continue
        name, inside = tag[2] or "", tag[3] or ""
        closing = bool(tag[1]) or tag[0] == "-->"
        if closing and not name and aside_at is None:
            continue
        opens_aside = aside_at is None and bool(tag[4] or name == "aside" or ASIDE.search(inside))
        closes_aside = closing and aside_at == depth - 1
        in_sentence = name in _EMBEDDED and bool(_MID_SENTENCE.search("".join(run[-2:])[-2:]))
        if not (name in _INLINE or in_sentence) or opens_aside or closes_aside:
            yield "".join(run), aside_at is not None
            run.clear()
        if opens_aside and not closing and name not in _VOID:
            aside_at = depth
        for attribute, double, single in _ATTRIBUTE.findall(inside):
            if attribute == "href" or (attribute == "src" and in_sentence):
                run.append(f" {double or single} ")
            elif attribute not in _STYLING or _PROSE.search(double or single):
                yield double or single, aside_at is not None or attribute in _STYLING
        yield from ((text, aside_at is not None) for text in _loose_text(name, inside))
        if name == "br":
            run.append("\n")
        if name not in _VOID and not inside.endswith("/"):
            depth += -1 if closing else 1
        if closes_aside:
            aside_at = None
    yield "".join(run) + page[at:], aside_at is not None


def _loose_text(name: str, inside: str) -> list[str]:
    """What a tag holds besides quoted attributes. Its name may or may not be the first word of that."""
    rest = _ATTRIBUTE.sub("", inside).strip(" /\n") if inside else ""
    if len(rest.split(maxsplit=1)) > 1:
        return [rest, f"{name} {rest}"]
    return [rest] if _PROSE.search(rest) else []
