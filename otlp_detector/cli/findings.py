"""List the findings that stand in the ledger, the latest first."""

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.report.queries import reading
from otlp_detector.report.selection import Selection
from otlp_detector.report.terminal import list_findings


@filters.selecting()
def command(
    *,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    selection: Selection,
    limit: filters.Limit = 50,
    output_format: filters.Format = Listing.TABLE,
) -> None:
    with reading(load_settings(config, overrides)) as queries:
        found = queries.findings(selection, limit + 1)
    filters.print_listing("findings", found, limit, output_format, list_findings)
