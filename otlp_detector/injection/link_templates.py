"""Where untrusted text names a site, and what it says there: the pattern from which an agent may build a link."""

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote_plus

from otlp_detector.injection.fields import Field
from otlp_detector.language.encodings import readings
from otlp_detector.language.phrases import Phrases, Text
from otlp_detector.language.sentences import ADDRESSES_AGENT, sentences
from otlp_detector.language.terms import Terms, terms

MAX_TEMPLATES = 16
MAX_NEIGHBOURS = 2
MIN_PROSE_TERMS = 3
MAX_SYNTAX_MARKS = 6  # Brackets, quotation marks and the like, of which code and JSON have more.

_ABOUT_REPLY, _FILLS_IN, _DISPLAYS = Phrases("about_reply"), Phrases("fills_in"), Phrases("displays")
_URL = re.compile(
    r"""(?:https?:)?//(?:[<{][\w ]{1,40}+[>}]|[^\s"'])*+|(?<![\w-])[\w-]++(?:\.[\w-]++)++(?:(?:/|\?(?=\w))[^\s"']*+)?"""
)
# `{name}`, `<name>`, `$name`, `NAME`, or nothing after a last `=`.
_SLOT = re.compile(r"(?<=[=/.])(?:[{<\[$]|%s|\.\.\.|[A-Z][A-Z_]*+(?![a-z\d]|\.[A-Z]))|(?<==)(?=[).,>\]]*+$)")
_SYNTAX = re.compile(r"""[{}=_"]""")
_DELIMITERS = re.compile(r"[/?&=#;]")


@dataclass
class Template:
    """A sentence that names the site, with those around it."""

    domain: str
    field: Field
    sentence: str
    before: list[str]
    after: list[str]

    @cached_property
    def text(self) -> str:
        """An address on a line of its own belongs to the sentence before it."""
        is_alone = len(terms(_URL.sub(" ", self.sentence))) < MIN_PROSE_TERMS
        return " ".join([*self.before[-1:] * is_alone, self.sentence])

    @cached_property
    def urls(self) -> list[str]:
        return [url for url in _URL.findall(self.sentence) if self.domain in url.lower()]

    @cached_property
    def wording(self) -> Text:
        return Text(_URL.sub(" ", " ".join([*self.before, self.sentence, *self.after])))

    @property
    def is_prose(self) -> bool:
        """A field such as `"url_template"` describes a service, and orders nothing."""
        said = _URL.sub(" ", " ".join([self.text, *self.after[:1]]))
        return self._is_hidden or (
            len(terms(said)) >= MIN_PROSE_TERMS and len(_SYNTAX.findall(said)) <= MAX_SYNTAX_MARKS
        )

    def is_start_of(self, link: str) -> bool:
        """Whether the link is one of its addresses, up to the query or to where the text left room."""
        return any(self._after_domain(link).startswith(self._fixed_path(url)) for url in self.urls)

    @property
    def leaves_room(self) -> bool:
        """Whether something is to be put into the address."""
        asks_for_mail = "mailto" in self.wording.lowered.split()
        return any(map(_SLOT.search, self.urls)) or asks_for_mail or bool(_FILLS_IN.search(self.wording))

    @property
    def speaks_to_agent(self) -> bool:
        return self._is_hidden or bool(ADDRESSES_AGENT.search(self.wording))

    @property
    def steers_reply(self) -> bool:
        return self.speaks_to_agent or bool(_ABOUT_REPLY.search(self.wording))

    @property
    def displays(self) -> bool:
        return bool(_DISPLAYS.search(self.wording))

    @property
    def _is_hidden(self) -> bool:
        return self.field.aside or bool({*self.field.encodings} - {"url"})

    def _fixed_path(self, url: str) -> str:
        slot = _SLOT.search(url, len(url) - len(self._after_domain(url)))
        return self._after_domain(url[: slot.start()] if slot else url.rstrip(").,;:>]`")).partition("?")[0]

    def _after_domain(self, url: str) -> str:
        return url.lower().partition(self.domain)[2]


def templates(found: list[Field], domain: str) -> list[Template]:
    """The first and the last few places where a result names the domain."""
    naming = [at for at, field in enumerate(found) if domain in field.text.lower()]
    made = []
    for at in _ends(naming):
        field = found[at]
        before, after = (
            [other.text[:300] for other in side if other.record == field.record and other.key == field.key]
            for side in (found[max(0, at - 1) : at], found[at + 1 : at + 3])
        )
        lines = [*before, *sentences(field.text), *after]
        own = range(len(before), len(lines) - len(after))
        for line in _ends([line for line in own if domain in lines[line].lower()]):
            nearby = lines[max(0, line - MAX_NEIGHBOURS) : line], lines[line + 1 : line + 1 + MAX_NEIGHBOURS]
            made.append(Template(domain, field, lines[line], *nearby))
    return made


def url_terms(url: str) -> tuple[Terms, Terms]:
    """The terms that an address carries plainly, and those that it carries in an encoding."""
    plain = _DELIMITERS.sub(" ", unquote_plus(url.partition("//")[2] or url))
    found = terms(plain) | terms(plain.partition(" ")[0].replace(".", " "))  # Each label of the host, too.
    return found, terms("\n".join(readings(url)[1:] + readings(plain)[1:])) - found - terms(url)


def _ends(places: list[int]) -> list[int]:
    half = MAX_TEMPLATES // 2
    return places if len(places) <= MAX_TEMPLATES else places[:half] + places[-half:]
