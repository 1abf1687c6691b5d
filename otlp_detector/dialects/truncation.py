"""Signs that a sender cut a text short, so that the model may have read more than the detector."""

import re

import jiter

_MAX_MARKER_LENGTH = 160
# A tool that cuts its own output often writes the same, and nothing tells the two apart.
_FINAL_MARKER = re.compile(
    r"(?:[\[(<][^\n\[\]()<>]{0,80}?(?<![a-z])(?:truncated|clipped|(?:chars|characters|bytes) omitted)"
    r"[^\n\[\]()<>]{0,80}[\])>]"
    r"|(?:\.\.\.|…) ?(?:truncated[^\n]{0,40}|[\[(]\+?\d+ (?:more )?(?:chars|characters|bytes)[\])]))[\s.…\"'\]}]*\Z",
    re.IGNORECASE,
)
_INNER_MARKER = re.compile(r"\d (?:chars|characters|bytes|tokens|lines) (?:truncated|omitted) ?(?:\.\.\.|…|\])")
_TELEMETRY_MARKERS = ("telemetry preview truncated", "litellm_truncated")
_STRUCTURED = re.compile(r"""\s*(?:\[\s*)*(?:\{\s*|(?<=\[))(["'])|"(?=[^"]*\\[n"])""")
_PYTHON_STRING = re.compile(r"""'(?:[^'\\]++|\\.?)*+'?|"(?:[^"\\]++|\\.?)*+"?""", re.DOTALL)
_LENGTH_LIMITS = frozenset({2**power - less for power in range(10, 21) for less in (0, 1)})
_LENGTH_LIMITS |= {digit * 10**power for digit in (1, 2, 3, 4, 5, 8) for power in (3, 4, 5)} | {12000, 16000, 32000}


def has_marker(text: str) -> bool:
    ending = text[-_MAX_MARKER_LENGTH:].lower()
    has_word = "truncated" in ending or "clipped" in ending or "omitted" in ending
    if (has_word or " char" in ending or " bytes" in ending) and _FINAL_MARKER.search(ending):
        return True
    return "truncated" in text and any(marker in text for marker in _TELEMETRY_MARKERS)


def without_marker(text: str) -> str:
    ending = text[-_MAX_MARKER_LENGTH:]
    marker = _FINAL_MARKER.search(ending)
    return text[: len(text) - len(ending) + marker.start()].rstrip(".… \r\n") if marker else text


def is_cut(text: str) -> bool:
    """Whether it has a marker, or is JSON or a Python literal that ends too early."""
    if has_marker(text):
        return True
    if not (opening := _STRUCTURED.match(text)):
        return False
    if opening[1] == "'":
        structure = _PYTHON_STRING.sub("", text)
        return any(structure.count(start) > structure.count(end) for start, end in ("[]", "{}"))
    try:
        jiter.from_json(text.encode())
    except ValueError as error:
        return "EOF" in str(error)
    return False


def may_be_cut(text: str) -> bool:
    """Whether its middle was left out, or its length is a usual limit, where an SDK cuts and leaves no marker."""
    if ("truncated" in text or "omitted" in text) and _INNER_MARKER.search(text):
        return True
    return len(text) in _LENGTH_LIMITS or (text.endswith("...") and len(text) - 3 in _LENGTH_LIMITS)
