"""A finished scan's ledger, as a table or a page."""

import sys
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Connection

from otlp_detector.config.model import AgentDrift
from otlp_detector.report.content import Content
from otlp_detector.report.overview import Overview
from otlp_detector.report.queries import Queries
from otlp_detector.report.screen import Screen
from otlp_detector.report.selection import Selection
from otlp_detector.report.verdicts import show_verdicts
from otlp_detector.report.wording import counted
from otlp_detector.trust.keyring import Vault

_MOST_NAMED = 3


class Scanned:
    def __init__(self, connection: Connection, settings: AgentDrift, vault: Vault | None) -> None:
        """Content is shown only with the vault that opens it."""
        self._queries, self._settings = Queries(connection), settings
        self._texts = Content(connection, vault, settings).texts if vault else None

    def print_table(self, limit: int) -> None:
        overview = Overview(self._queries, Selection(), limit)
        alerted = [session for session in overview.shown if session.alerts]
        show_verdicts(Screen(), overview, list(self._queries.stories(alerted, self._texts)))

    def write_page(self, limit: int, files: Sequence[Path], rejected: int) -> None:
        from otlp_detector.report.page import write_page

        names = ["standard input" if str(path) == "-" else path.name for path in files]
        scope = f"A scan of {', '.join(names) if len(names) <= _MOST_NAMED else counted(len(names), 'file')}"
        scope += f"; {counted(rejected, 'item')} could not be read" if rejected else ""
        overview = Overview(self._queries, Selection(), limit)
        stories = self._queries.stories(overview.shown, self._texts)
        write_page(sys.stdout.buffer, overview, stories, self._settings, scope, has_content=bool(self._texts))
