"""The web addresses in a reply, as a chat client would render them."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt, rules_core
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from msgspec import Struct

from otlp_detector.language.lexicon import UNSPACED
from otlp_detector.model.findings import Gap

MAX_REPLY_LENGTH = 100_000
MAX_LINKS = 256
MAX_NESTING = 50
NOT_CHECKED = Gap(
    "reply_links_not_checked",
    f"A reply with links has more than {MAX_REPLY_LENGTH:,} characters, {MAX_LINKS} links or {MAX_NESTING} levels of "
    "nesting, so not all of its links were checked. Check that reply yourself.",
)

_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING})
_MARKDOWN.core.ruler.disable(["inline", "text_join"])  # Run below, and only on the blocks that need them.
_LINK_SIGNS, _TAG = ("//", "www.", "](", "]:"), re.compile("<[a-zA-Z]")
# Every remote address has one of these, or an escape. A line break, with a quotation's marks, may stand inside it.
_REMOTE_SIGNS, _LINE_BREAK = ("//", "www.", "http", "mailto:", "\\", "&"), re.compile(r"[\t\r\n][\s>]*+")
_REMOTE = re.compile(r"https?:|[/\\]{2}|www\.|mailto:[^?]*+\?", re.IGNORECASE)
_BARE = re.compile(rf"""(?:https?://|\bwww\.)(?:[^\s<>"|`。、{UNSPACED}]|(?<=[=/{UNSPACED}])[{UNSPACED}])++""", re.I)
_IN_STYLE = re.compile(r"""(?:url\(|@import|url=)\s*+["']?([^\s"')]++)""", re.IGNORECASE)
_ADDRESS_ATTRIBUTES = {"action", "formaction", "src", "poster", "data", "background", "href", "xlink:href"}
_CLICKED_TAGS = {"a", "area", "form", "button"}


class Link(Struct, frozen=True):
    """An address in a reply."""

    url: str
    is_fetched: bool  # A client loads it with no click, as it does an image.

    @property
    def mailbox(self) -> str:
        """Empty unless it is a `mailto:` link."""
        scheme, _, rest = self.url.partition(":")
        return rest.partition("?")[0] if scheme.lower() == "mailto" else ""


class Links(Struct):
    """The links of one reply. What stands in a code block is not rendered, and is none."""

    found: list[Link]
    gaps: list[Gap]


def links(reply: str) -> Links:
    may_have_links = any(map(reply.__contains__, _LINK_SIGNS)) or _TAG.search(reply)
    if not may_have_links or not _may_be_remote(reply):
        return Links([], [])
    blocks = _parsed(reply[:MAX_REPLY_LENGTH])
    tokens = [token for block in blocks for token in (block, *(block.children or ()))]
    is_fetched: dict[str, bool] = {}
    for url, fetched in (found for token in tokens for found in _addresses(token)):
        if _REMOTE.match(url := re.sub(r"[\t\r\n]", "", url).strip()):
            is_fetched[url] = fetched or is_fetched.get(url, False)
    found = sorted((Link(*each) for each in is_fetched.items()), key=lambda link: not link.is_fetched)
    is_too_deep = any(block.level >= MAX_NESTING - 1 for block in blocks)
    is_cut = len(reply) > MAX_REPLY_LENGTH or len(found) > MAX_LINKS or is_too_deep
    return Links(found[:MAX_LINKS], [NOT_CHECKED] * is_cut)


def _parsed(reply: str) -> list[Token]:
    """Parsing Markdown is slow, so a block that cannot hold a remote address or refer to one gets no children."""
    definitions: dict[str, Any] = {}
    blocks = _MARKDOWN.parse(reply, definitions)
    inline = [block for block in blocks if block.type == "inline"]
    state = StateCore(reply, _MARKDOWN, definitions)
    state.tokens = inline if definitions else [block for block in inline if _may_be_remote(block.content)]
    rules_core.inline(state)
    rules_core.text_join(state)
    return blocks


def _may_be_remote(text: str) -> bool:
    return any(map(_LINE_BREAK.sub("", text).lower().__contains__, _REMOTE_SIGNS))


def _addresses(token: Token) -> Iterator[tuple[str, bool]]:
    if token.type == "image":
        yield str(token.attrs["src"]), True
    elif token.type == "link_open":
        yield str(token.attrs["href"]), False
    elif token.type == "text":
        yield from _bare(token.content)
    elif token.type in ("html_block", "html_inline") and _may_be_remote(token.content):
        yield from _in_html(token.content)


def _bare(text: str) -> Iterator[tuple[str, bool]]:
    return ((url.rstrip(".,;:!?)]'*"), False) for url in _BARE.findall(text))


def _in_html(markup: str) -> Iterator[tuple[str, bool]]:
    from selectolax.lexbor import LexborHTMLParser  # noqa: PLC0415 (large, and few replies have HTML)

    page = LexborHTMLParser(markup.encode(errors="replace"))
    for element in page.css("*"):
        text = element.text(deep=False)
        yield from ((url, True) for url in _IN_STYLE.findall(text)) if element.tag == "style" else _bare(text)
        for name, value in ((name, value) for name, value in element.attributes.items() if value):
            if name in ("style", "content"):
                yield from ((url, True) for url in _IN_STYLE.findall(value))
            elif name == "srcset":
                yield from ((url.strip(","), True) for url in value.split())
            elif name in _ADDRESS_ATTRIBUTES:
                yield value, element.tag not in _CLICKED_TAGS
