"""The options of the commands that read the ledger, and how those commands print a list."""

import inspect
import sys
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from typing import Annotated, Any, Literal

import typer

from otlp_detector.model.findings import Severity
from otlp_detector.report.screen import Screen, print_json
from otlp_detector.report.selection import Selection, parse_period

PAGE_SESSIONS = 5000


class Listing(StrEnum):
    """How a list is printed."""

    TABLE = "table"
    JSON = "json"


Level = Literal["info", "warn", "error", "fatal"]
Since = Annotated[str | None, typer.Option(metavar="TIME", help="From this time: 2h, 7d or 2027-01-15T08:00 (UTC).")]
Until = Annotated[str | None, typer.Option(metavar="TIME", help="Up to this time.")]
Tenant = Annotated[str | None, typer.Option(metavar="NAME", help="Only this tenant.")]
Agent = Annotated[str | None, typer.Option(metavar="NAME", help="Only the agent, or service, with this name.")]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME", help="Only this rule. Repeatable.")]
Lowest = Annotated[Level | None, typer.Option(case_sensitive=False, help="The lowest severity; warn means alerts.")]
OneSession = Annotated[str | None, typer.Option(metavar="ID", help="Only this session, conversation or trace.")]
Tool = Annotated[str | None, typer.Option(metavar="NAME", help="Only calls to this tool.")]
Destination = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Only calls to this domain or address.")]
User = Annotated[str | None, typer.Option(metavar="ID", help="Only this user, by id or by digest.")]
Environment = Annotated[str | None, typer.Option(metavar="NAME", help="Only this deployment environment.")]
Limit = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="Show at most this many.")]
Format = Annotated[Listing, typer.Option("--format", case_sensitive=False, help="How to print it.")]
Command = Callable[..., None]


def selecting(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Puts the filters in place of a command's `selection` parameter, as typer has no groups of options."""
    filters = [each for each in inspect.signature(_select).parameters.values() if each.name not in without]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def selected(**options: Any) -> None:
            selection = _select(**{each.name: options.pop(each.name) for each in filters})
            command(selection=selection, **options)

        own = inspect.signature(command).parameters.values()
        parameters = [each for it in own for each in (filters if it.name == "selection" else [it])]
        selected.__dict__["__signature__"] = inspect.Signature(parameters)
        selected.__annotations__ = {each.name: each.annotation for each in parameters}
        return selected

    return decorate


def _select(
    *,
    since: Since = None,
    until: Until = None,
    tenant: Tenant = None,
    agent: Agent = None,
    rules: Rules = None,
    severity: Lowest = None,
    session: OneSession = None,
    tool: Tool = None,
    destination: Destination = None,
    user: User = None,
    environment: Environment = None,
) -> Selection:
    lowest = Severity[severity.upper()] if severity else None
    period = parse_period(since, until)
    return Selection(*period, tenant, agent, tuple(rules or ()), lowest, session, tool, destination, user, environment)


def print_listing(what: str, found: list[Any], limit: int, output_format: Listing, table: Callable[..., None]) -> None:
    """`found` holds one more than the limit if there are more. Remarks go to standard error, so JSON stays JSON."""
    if output_format is Listing.JSON:
        print_json([each.as_json() for each in found[:limit]])
    elif found:
        table(Screen(), found[:limit])
    if not found:
        print(f"No {what} match.", file=sys.stderr)
    elif len(found) > limit:
        print(f"These are the first {limit:,}. Raise --limit, or narrow the filters, for more.", file=sys.stderr)
