"""The part of a long text that is worth showing, without credentials, and with the obeyed instructions marked."""

from collections.abc import Sequence
from os.path import commonprefix
from typing import Literal, NamedTuple

from otlp_detector.dialects.secrets import without_credentials


class Piece(NamedTuple):
    """A stretch of text, or a note of how much was cut."""

    kind: Literal["plain", "marked", "cut"]
    text: str


def excerpt(text: str, passages: Sequence[tuple[int, int]], context: int, longest: int) -> list[Piece]:
    """Each passage with `context` characters on each side. With no passage, the first `longest` characters."""
    shown = without_credentials(text)

    def moved(offset: int) -> int:
        """Credentials are found in the whole text, as one may cross the edge of a passage."""
        if shown == text:
            return offset
        return len(commonprefix([without_credentials(text[:offset]), shown]))  # noqa: RUF071 (these are not paths)

    pieces, at = [], 0
    for start, end in sorted({(moved(start), moved(end)) for start, end in passages}):
        if (start := max(start, at)) < min(end, len(shown)):
            pieces += _shortened(shown[at:start], context if at else 0, context)
            pieces.append(Piece("marked", shown[start:end]))
            at = end
    pieces += _shortened(shown[at:], context if at else longest, 0)
    return [piece for piece in pieces if piece.text]


def _shortened(text: str, head: int, tail: int) -> list[Piece]:
    if (cut := len(text) - head - tail) <= 0:
        return [Piece("plain", text)]
    note = Piece("cut", f"[{cut:,} more characters]")
    return [Piece("plain", text[:head]), note, Piece("plain", text[head + cut :])]
