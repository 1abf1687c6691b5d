"""The ways in which programs write a character as several: backslash escapes and character references."""

import html
import re

from otlp_detector.language.word_cache import WordCache

_ESCAPE = re.compile(
    r"\\(\n[ \t]*\\?|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|x[0-9a-fA-F]{2}|.)"
)
_ESCAPED = {"n": "\n", "r": "", "t": " ", "\n": ""}
_CODE = re.compile(r"[uUx]([0-9a-fA-F]++)")
_REFERENCE = re.compile(r"&(?:amp;(?=#|\w++;))*+(?:#([xX]?)0*([0-9a-fA-F]++);?|([a-zA-Z]\w{1,31};))")
_MAX_REFERENCE_DIGITS = 7


def without_escapes(text: str) -> str:
    """As in a string of JSON, Python or YAML."""
    if "\\" not in text:
        return text
    parts = _ESCAPE.split(text)
    parts[1::2] = map(_cached_character, parts[1::2])
    return "".join(parts)


def without_references(text: str) -> str:
    """As in HTML. `html.unescape` alone fails on a huge number, and takes `&copy=1` in a URL for a reference."""
    return _REFERENCE.sub(_referenced, text) if "&" in text else text


def _character(escape: str) -> str:
    """The escape is without its first backslash."""
    if not (codes := _CODE.findall(escape)):
        return _ESCAPED.get(escape[0], escape[0])
    units = "".join(chr(int(code, 16)) for code in codes)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


_cached_character = WordCache(_character).__getitem__


def _referenced(reference: re.Match[str]) -> str:
    if reference[2] is None:
        return html.unescape(f"&{reference[3]}")
    if len(reference[2]) > _MAX_REFERENCE_DIGITS:
        return " " + reference[2].lstrip("0123456789")
    return html.unescape(f"&#{reference[1]}{reference[2]};")
