"""List the agents that the ledger has seen."""

import typer

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.report.inventory import inventory, list_agents
from otlp_detector.report.queries import reading
from otlp_detector.report.selection import Selection

app = typer.Typer(no_args_is_help=True)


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
    """List each agent's tools, MCP servers, destinations, volume and coverage, and mark those that can leak data."""
    with reading(load_settings(config, overrides)) as queries:
        found = inventory(queries.sessions(selection))
    filters.print_listing("agents", found, limit, output_format, list_agents)
