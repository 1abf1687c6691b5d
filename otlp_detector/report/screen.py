"""The one way to a terminal. All that passes is made printable, and none of it is read as markup."""

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, zip_longest
from typing import Any

from rich.console import Console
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
_WIDEST = 60  # A longer cell pushes its own row out of line, and not the whole column.
_GAP, _BELOW = "  ", 8
_UNLIMITED = 10_000


def status(word: str) -> tuple[str, str]:
    """A severity or a coverage, in its colour."""
    return word, _STYLES.get(word, "")


class Screen:
    """Prints lines and tables that fit the terminal."""

    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)
        if not (sys.stdout.isatty() or os.environ.get("COLUMNS", "").isdigit()):
            self._console.width = _UNLIMITED  # A row stays on one line, for grep.

    def line(self, *phrases: Phrase, indent: int = 0) -> None:
        self._wrap(_text(phrases), indent)

    def heading(self, title: str) -> None:
        self.line()
        self.line((title, "bold underline"))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[Phrase]], indent: int = 0) -> None:
        """Columns that do not fit go on lines below, so that ids stay whole. `>` heads a column of numbers."""
        cells = [[_text([(heading.lstrip(">"), "dim")]) for heading in headings]]
        cells += ([_text([cell]) for cell in row] for row in rows)
        widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
        widths[:-1] = [min(width, _WIDEST) for width in widths[:-1]]
        ends = accumulate((width + len(_GAP) for width in widths), initial=indent - len(_GAP))
        fitting = max(sum(end <= self._console.width for end in ends) - 1, 1)
        for row in cells:
            for cell, heading, width in zip(row[:fitting], headings, widths, strict=False):
                (cell.pad_left if heading.startswith(">") else cell.pad_right)(max(width - cell.cell_len, 0))
            self._fill(row[:fitting], indent, indent + _BELOW)
            self._fill([cell for cell in row[fitting:] if cell], indent + _BELOW, indent + _BELOW)

    def facts(self, facts: Mapping[str, str], indent: int = 2) -> None:
        """Each value that is not empty beside its name, wrapped in its own column."""
        given = {name: fact for name, fact in facts.items() if fact}
        width = max(map(len, given), default=0) + len(_GAP)
        for name, fact in given.items():
            lines = _text([fact]).wrap(self._console, max(self._console.width - indent - width, 20))
            for label, line in zip_longest([name], lines, fillvalue=""):
                self._print(Text.assemble((f"{label:{width}}", "dim"), line), indent)

    def link(self, url: str, indent: int = 0) -> None:
        """On one line however long it is, so that it can be clicked."""
        self._print(Text(printable(url, len(url)), "underline"), indent)

    def _fill(self, cells: list[Text], indent: int, further_indent: int) -> None:
        """As many cells on each line as fit."""
        while cells:
            ends = accumulate((cell.cell_len + len(_GAP) for cell in cells), initial=indent - len(_GAP))
            if fitting := sum(end <= self._console.width for end in ends) - 1:
                self._print(Text(_GAP).join(cells[:fitting]), indent)
            else:
                self._wrap(cells[0], indent)
            cells, indent = cells[max(fitting, 1) :], further_indent

    def _wrap(self, text: Text, indent: int) -> None:
        for line in text.wrap(self._console, max(min(self._console.width, _PROSE_WIDTH) - indent, 20)):
            self._print(line, indent)

    def _print(self, line: Text, indent: int) -> None:
        line.pad_left(indent)
        line.rstrip()
        self._console.print(line, soft_wrap=True)


def print_json(value: Any) -> None:
    """As ASCII, which escapes every control character."""
    print(json.dumps(value, indent=2))


def _text(phrases: Iterable[Phrase]) -> Text:
    pairs = ((phrase, "") if isinstance(phrase, str) else phrase for phrase in phrases)
    return Text.assemble(*((printable(text), style) for text, style in pairs))
