"""List the findings that stand in the ledger, the latest first."""

import json
from typing import Annotated, Literal

import typer

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.records.ocsf import detection_finding
from otlp_detector.report.model import Finding
from otlp_detector.report.queries import reading
from otlp_detector.report.screen import Screen
from otlp_detector.report.selection import Selection
from otlp_detector.report.terminal import list_findings


@filters.selecting()
def command(
    *,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    selection: Selection,
    limit: filters.Limit = 50,
    output_format: Annotated[
        Literal["table", "json", "ocsf"], typer.Option("--format", case_sensitive=False, help="How to print it.")
    ] = "table",
) -> None:
    with reading(load_settings(config, overrides)) as queries:
        found = queries.findings(selection, limit + 1)
    if output_format == "ocsf":
        filters.print_listing("findings", found, limit, Listing.TABLE, _print_ocsf)
    else:
        filters.print_listing("findings", found, limit, Listing(output_format), list_findings)


def _print_ocsf(_: Screen, findings: list[Finding]) -> None:
    for finding in findings:
        print(json.dumps(detection_finding(finding.record, finding.definition)))
