"""`otlp-detector report`"""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli import filters
from otlp_detector.cli.options import ConfigFiles, Overrides
from otlp_detector.errors import InputError


def command(
    config: ConfigFiles = None,
    overrides: Overrides = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write it, if not to standard output."),
    ] = None,
    since: filters.Since = None,
    until: filters.Until = None,
    tenant: filters.Tenant = None,
    agent: filters.Agent = None,
    rules: filters.Rules = None,
    severity: filters.Lowest = None,
    session: filters.OneSession = None,
    limit: filters.Limit = filters.PAGE_SESSIONS,
) -> None:
    """Write the ledger's sessions and findings as one self-contained HTML page."""
    from otlp_detector.config.loader import load
    from otlp_detector.report.overview import Overview
    from otlp_detector.report.page import write_page
    from otlp_detector.report.queries import reading

    if output is None and sys.stdout.isatty():
        raise InputError("the report is a web page; add --output report.html")
    selection = filters.select(since, until, tenant, agent, rules, severity, session)
    settings = load(config, overrides).processors.agent_drift
    with reading(settings.storage) as queries:
        overview = Overview(queries, selection, limit)
        with output.open("wb") if output else nullcontext(sys.stdout.buffer) as out:
            write_page(out, overview, queries.stories(overview.shown), settings, selection.in_words())
    if output:
        print(f"{overview.headline}. Wrote {output}.", file=sys.stderr)
