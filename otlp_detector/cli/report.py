"""Write the ledger's sessions and findings as one self-contained HTML page."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli import filters
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.errors import InputError
from otlp_detector.report.overview import Overview
from otlp_detector.report.page import write_page
from otlp_detector.report.queries import reading
from otlp_detector.report.selection import Selection


@filters.selecting()
def command(
    *,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write it, if not to standard output."),
    ] = None,
    selection: Selection,
    limit: filters.Limit = filters.PAGE_SESSIONS,
) -> None:
    if output is None and sys.stdout.isatty():
        raise InputError("the report is a web page; add --output report.html")
    settings = load_settings(config, overrides)
    with reading(settings) as queries:
        overview = Overview(queries, selection, limit)
        with output.open("wb") if output else nullcontext(sys.stdout.buffer) as out:
            write_page(out, overview, queries.views(overview.shown), settings, selection.in_words())
    if output:
        print(f"{overview.headline}. Wrote {output}.", file=sys.stderr)
