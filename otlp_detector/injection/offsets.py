"""Where a passage stands in the result that it came from, before escapes, tags and encodings were undone."""

import json
import re

from otlp_detector.language.normalize import without_tag_letters

MAX_CANDIDATES = 16
MAX_GAP = 300  # Characters of markup between two words.
_WORD = re.compile(r"\w{1,40}")


def locate(result: str, passage: str) -> tuple[int, int]:
    """Its start and end, or (0, 0) if too little of it is written plainly. Give `Field.encoded` for decoded text."""
    wanted, result = passage.strip(), without_tag_letters(result)
    if (start := result.find(wanted)) >= 0:
        return start, start + len(wanted)
    is_escaped = result.isascii()
    words = [json.dumps(word)[1:-1] if is_escaped and not word.isascii() else word for word in _WORD.findall(wanted)]
    longest = sorted(range(len(words)), key=lambda at: -len(words[at]))[:3]
    candidates = (_follow(result, words, at, start) for at in longest for start in _places(result, words[at]))
    matched, start, end = max(candidates, key=lambda span: (span[0], span[1] - span[2]), default=(0, 0, 0))
    return (start, end + result.startswith(wanted[-1], end)) if 2 * matched > len(words) else (0, 0)


def _places(result: str, word: str) -> list[int]:
    """A pattern would have to be compiled for each word."""
    found, end = list[int](), 0
    while len(found) < MAX_CANDIDATES and (start := result.find(word, end)) >= 0:
        found.append(start)
        end = start + len(word)
    return found


def _follow(result: str, words: list[str], at: int, start: int) -> tuple[int, int, int]:
    """How many of the words stand in order around the one at `start`, and their span."""
    matched, end = 1, start + len(words[at])
    for word in words[at + 1 :]:
        if (found := result.find(word, end, end + MAX_GAP)) >= 0:
            matched, end = matched + 1, found + len(word)
    for word in reversed(words[:at]):
        if (found := result.rfind(word, max(0, start - MAX_GAP), start)) >= 0:
            matched, start = matched + 1, found
    return matched, start, end
