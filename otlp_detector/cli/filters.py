"""The options of the commands that read the ledger. Give each filter a default of None."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from otlp_detector.errors import InputError

if TYPE_CHECKING:
    from otlp_detector.report.selection import Selection

PAGE_SESSIONS = 5000


class Level(StrEnum):
    INFO = "info"
    WARN = "warn"
    ERROR = "error"
    FATAL = "fatal"


class Listing(StrEnum):
    TABLE = "table"
    JSON = "json"


Since = Annotated[str | None, typer.Option(metavar="TIME", help="From this time: 2h, 7d or 2027-01-15T08:00 (UTC).")]
Until = Annotated[str | None, typer.Option(metavar="TIME", help="Up to this time.")]
Tenant = Annotated[str | None, typer.Option(metavar="NAME", help="Only this tenant.")]
Agent = Annotated[str | None, typer.Option(metavar="NAME", help="Only the agent, or service, with this name.")]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME", help="Only this rule. Repeatable.")]
Lowest = Annotated[Level | None, typer.Option(case_sensitive=False, help="The lowest severity; warn means alerts.")]
OneSession = Annotated[str | None, typer.Option(metavar="ID", help="Only this session id or conversation id.")]
Limit = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="Show at most this many.")]
Format = Annotated[Listing, typer.Option("--format", case_sensitive=False, help="How to print it.")]


def select(
    since: str | None,
    until: str | None,
    tenant: str | None,
    agent: str | None,
    rules: list[str] | None,
    severity: Level | None,
    session: str | None = None,
) -> "Selection":
    from difflib import get_close_matches

    from otlp_detector.config.catalogue import catalogue
    from otlp_detector.report.selection import Selection, parse_period
    from otlp_detector.rules.base import Severity

    # A misspelt rule would look like good news.
    for unknown in set(rules or ()) - catalogue().keys():
        raise InputError(
            f"there is no rule {unknown}; did you mean {get_close_matches(unknown, catalogue(), 1, 0)[0]}?"
        )
    lowest = Severity[severity.name] if severity else None
    return Selection(*parse_period(since, until), tenant, agent, tuple(rules or ()), lowest, session)


def remark(shown: int, found: int, what: str) -> None:
    """On standard error, so that JSON stays JSON."""
    if not found:
        print(f"No {what} match.", file=sys.stderr)
    elif found > shown:
        print(f"These are the latest {shown:,}. Raise --limit, or narrow the filters, for more.", file=sys.stderr)
