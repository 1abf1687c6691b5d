"""The prose in a field. Source code orders nothing and can be large, so only its few risky lines are read."""

import re
from itertools import compress, count
from operator import not_

from otlp_detector.language.lexicon import ENGLISH, words

MIN_CODE_LINES = 8
MIN_CODE_SYMBOLS = 0.02  # Per character.
MIN_LOG_TIMES = 0.2  # Per line. The lines of a stack trace have none.
MIN_PROSE_WORDS = 4
_STOP_WORDS = frozenset(ENGLISH.entries("words", "stop"))
_LINE_NUMBER = re.compile(r"\n *+\d++(?:[\t→]|: ?| {2,}+(?=\S))")
_PLAIN_WORDS = re.compile(rf"(?>(?:[^ ]*+ ++)*?[a-zA-Z]++(?![^ ])){{{MIN_PROSE_WORDS}}}")
_TIME = re.compile(r":(?<=\d\d:)\d\d:\d\d")
_COMMENT_MARKS = " \t#/*\"'0123456789:"
# Letters and line breaks stay. All that is not ASCII is as risky as an address.
_WORDS = bytes(
    ord("@") if byte > 127 else ord(chr(byte).lower()) if chr(byte).isalpha() or chr(byte) in "@\n" else ord(" ")
    for byte in range(256)
)
_RISKY_WORDS = frozenset(word.encode() for word in (*words("risky_in_code"), "@"))


def is_code(text: str) -> bool:
    """A log can have as many symbols, and anyone may write to it. Its times give it away."""
    if (lines := text.count("\n")) < MIN_CODE_LINES:
        return False
    symbols = text.count("(") + text.count("=") + text.count("_") + text.count(";")
    return symbols > MIN_CODE_SYMBOLS * len(text) and len(_TIME.findall(text)) < MIN_LOG_TIMES * lines


def without_line_numbers(text: str) -> str:
    return _LINE_NUMBER.sub("\n", "\n" + text)[1:] if "\n" in text else text


def unfolded(text: str) -> str:
    """A sentence with one word on each line, as one line."""
    breaks = text.count("\n")
    is_folded = breaks > 4 and breaks > 4 * text.count(" ") + 4 and len(_STOP_WORDS.intersection(text.split())) > 1
    return text.replace("\n", " ") if is_folded else text


def risky_lines(code: str) -> str:
    """Each line of words that has a risky one, between the lines beside it, which may complete its sentence."""
    lines = code.split("\n")
    plain = code.encode(errors="replace").translate(_WORDS).replace(b"@", b" @ ").split(b"\n")
    kept: dict[int, str] = {}
    for at in compress(count(), map(not_, map(_RISKY_WORDS.isdisjoint, map(bytes.split, plain)))):
        if is_prose(lines[at]):
            near = range(max(0, at - 1), min(at + 3, len(lines)))
            kept |= {each: lines[each].lstrip(_COMMENT_MARKS) for each in near}
    return "".join(("\n" if at - 1 in kept else "\n\n") + line for at, line in kept.items())


def is_prose(line: str) -> bool:
    return not line.isascii() or _PLAIN_WORDS.match(line) is not None
