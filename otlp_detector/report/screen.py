"""The one way to a terminal. All that passes is made printable, and none of it is read as markup."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from otlp_detector.report.wording import printable

Phrase = str | tuple[str, str]  # Text, perhaps with a style.

_STYLES = {
    "FATAL": "bold red",
    "ERROR": "bold red",
    "WARN": "bold yellow",
    "INFO": "dim",
    "INSUFFICIENT_DATA": "yellow",
}
_PROSE_WIDTH = 120
_UNLIMITED = 10_000


def status(word: str) -> tuple[str, str]:
    """A severity or a coverage, in its colour."""
    return word, _STYLES.get(word, "")


class Screen:
    def __init__(self) -> None:
        sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
        self._console = Console(highlight=False, markup=False, emoji=False)
        if not sys.stdout.isatty():
            self._console.width = _UNLIMITED  # A row stays on one line, for grep.

    def line(self, *phrases: Phrase, indent: int = 0) -> None:
        width = min(self._console.width, _PROSE_WIDTH) - indent
        for line in _text(phrases).wrap(self._console, max(width, 20)):
            line.rstrip()
            self._console.print(Text(" " * indent) + line, soft_wrap=True)

    def heading(self, title: str) -> None:
        self.line()
        self.line((title, "bold underline"))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[Phrase]], indent: int = 0) -> None:
        """A heading that starts with `>` is of numbers. No cell is ever cut short."""
        columns = [
            Column(heading.lstrip(">"), justify="right" if heading.startswith(">") else "left", overflow="fold")
            for heading in headings
        ]
        table = Table(*columns, box=None, pad_edge=False, header_style="dim", show_header=any(headings))
        for row in rows:
            table.add_row(*(_text([cell]) for cell in row))
        for segments in self._console.render_lines(Padding.indent(table, indent), pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self._console.print(line, soft_wrap=True)


def print_json(value: Any) -> None:
    """As ASCII, which escapes every control character."""
    print(json.dumps(value, indent=2))


def _text(phrases: Iterable[Phrase]) -> Text:
    pairs = ((phrase, "") if isinstance(phrase, str) else phrase for phrase in phrases)
    return Text.assemble(*((printable(text), style) for text, style in pairs))
