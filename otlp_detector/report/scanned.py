"""A finished scan's ledger, as a table or a page."""

import sys
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Connection

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.model.state import SessionRow
from otlp_detector.pipeline.event_store import stored_sessions
from otlp_detector.report.overview import Overview
from otlp_detector.report.queries import Queries
from otlp_detector.report.screen import Screen
from otlp_detector.report.selection import Selection
from otlp_detector.report.verdicts import show_verdicts
from otlp_detector.report.wording import counted
from otlp_detector.storage.keyring import DataKey

_MAX_NAMED = 3


class Scanned:
    """Shows what a scan found."""

    def __init__(self, connection: Connection, settings: AgentDrift, limit: int, data_key: DataKey | None) -> None:
        """Content is shown only with the data key that opens it."""
        self._queries, self._settings = Queries(connection, settings), settings
        self.overview = Overview(self._queries, Selection(), limit)
        self._rebuild = (
            stored_sessions(connection, data_key, embedding.load(settings.model), settings) if data_key else None
        )
        self._texts = self._content if data_key else None

    def print_table(self) -> None:
        alerted = [session for session in self.overview.shown if session.alerts]
        show_verdicts(Screen(), self.overview, list(self._queries.views(alerted, self._texts)))

    def write_page(self, files: Sequence[Path], rejected: int) -> None:
        from otlp_detector.report.page import write_page  # noqa: PLC0415 (only this format needs the templates)

        names = ["standard input" if str(path) == "-" else path.name for path in files]
        scope = f"A scan of {', '.join(names) if len(names) <= _MAX_NAMED else counted(len(names), 'file')}"
        scope += f"; {counted(rejected, 'item')} could not be read" if rejected else ""
        views = self._queries.views(self.overview.shown, self._texts)
        write_page(sys.stdout.buffer, self.overview, views, self._settings, scope, has_content=bool(self._texts))

    def _content(self, row: SessionRow) -> list[str | None]:
        """A text for each step. An over-full session's earlier ones were destroyed."""
        steps = self._rebuild(row).timeline.steps if self._rebuild else []
        return [None] * row.state.forgotten.steps + [step.text for step in steps]
