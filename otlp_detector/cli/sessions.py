"""List and show the sessions in the ledger."""

from typing import Annotated

import typer

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.errors import InputError
from otlp_detector.report.queries import reading
from otlp_detector.report.screen import Screen, print_json
from otlp_detector.report.selection import Selection
from otlp_detector.report.terminal import list_sessions, show_session

app = typer.Typer(no_args_is_help=True)
_MAX_CHOICES = 5


@app.command("list")
@filters.selecting(without=("session",))
def list_(
    *,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    selection: Selection,
    limit: filters.Limit = 50,
    output_format: filters.Format = Listing.TABLE,
) -> None:
    """List sessions, the last active first."""
    with reading(load_settings(config, overrides)) as queries:
        found = queries.latest_sessions(selection, limit + 1)
    filters.print_listing("sessions", found, limit, output_format, list_sessions)


@app.command()
def show(
    session: Annotated[str, typer.Argument(metavar="ID", help="A session, conversation, trace or finding id.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
    tenant: filters.Tenant = None,
    output_format: filters.Format = Listing.TABLE,
) -> None:
    """Show one session's timeline, findings and coverage."""
    with reading(load_settings(config, overrides)) as queries:
        found = queries.latest_sessions(Selection(tenant=tenant, session=session), _MAX_CHOICES)
        if not found:
            raise InputError(
                f"no session has the id {session}, or such a conversation, trace or finding; see `sessions list`"
            )
        if len(found) > 1:
            choices = ", ".join(f"{each.id} ({each.agent}, tenant {each.row.tenant})" for each in found)
            raise InputError(f"several sessions match {session}; give the id of one, as in {choices}")
        (view,) = queries.views(found)
    if output_format is Listing.JSON:
        print_json(view.as_json())
    else:
        show_session(Screen(), view)
