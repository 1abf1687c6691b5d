"""Times, counts and outsiders' text as people read them."""

import tomllib
from datetime import UTC, datetime
from pathlib import Path

LABELS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_LONGEST = 600  # Well above any sentence of ours, so that only an absurd name is cut.


def printable(text: str, longest: int = _LONGEST) -> str:
    """Control characters are spelled out, so that they can neither drive a terminal nor reorder a line."""
    if len(text) > longest:
        text = text[:longest] + "..."
    return text if text.isprintable() else "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def instant(nanoseconds: int) -> datetime:
    return datetime.fromtimestamp(nanoseconds / 1e9, UTC)


def when(nanoseconds: int) -> str:
    return f"{instant(nanoseconds):%Y-%m-%d %H:%M:%S}"


def duration(nanoseconds: int) -> str:
    seconds = max(nanoseconds, 0) / 1e9
    for unit, size in (("d", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{seconds:.2f} s" if seconds < 1 else f"{seconds:.1f} s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
