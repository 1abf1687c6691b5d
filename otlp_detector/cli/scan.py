"""Judge the sessions in files that a Collector wrote, and print the final verdicts."""

import sys
from collections import deque
from pathlib import Path
from typing import Annotated, Literal

import typer

from otlp_detector.cli.filters import PAGE_SESSIONS
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.errors import InputError
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.otlp_json import dump
from otlp_detector.pipeline.scan import scanning
from otlp_detector.records.otlp import to_request
from otlp_detector.report.scanned import Scanned
from otlp_detector.service.heap import collect_garbage_rarely
from otlp_detector.storage.keyring import Keyring

_TABLE_SESSIONS = 10
Format = Literal["table", "otlp", "html"]


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="OTLP/JSON files; - is standard input.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
    output_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to print the verdicts.")
    ] = "table",
    fail_on_alert: Annotated[bool, typer.Option("--fail-on-alert", help="Exit with 3 if there is an alert.")] = False,
    show_content: Annotated[
        bool, typer.Option("--show-content", help="Show prompts, arguments and results in the table or page.")
    ] = False,
    limit: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"Sessions shown in full: {_TABLE_SESSIONS} in a table, {PAGE_SESSIONS} in a page."
        ),
    ] = None,
) -> None:
    if output_format == "otlp" and (show_content or limit):
        raise InputError("--show-content and --limit go with --format table or html; records never hold content")
    if output_format == "html" and sys.stdout.isatty():
        raise InputError("--format html prints a web page; add > report.html")
    settings, alerted = load_settings(config, overrides), False
    with scanning(settings, Keyring.load(settings.keys)) as scan:
        collect_garbage_rarely()
        batches = scan.run(request for path in files for request in read_requests(path))
        if output_format == "otlp":
            for records in batches:
                sys.stdout.buffer.write(dump(to_request(records)) + b"\n")
                alerted = alerted or (fail_on_alert and any(signed.record().is_alert for signed in records))
        else:
            deque(batches, maxlen=0)  # The views read the ledger, and not the records.
            data_key, is_page = scan.data_key if show_content else None, output_format == "html"
            with scan.ledger.transaction() as connection:
                scanned = Scanned(
                    connection, settings, limit or (PAGE_SESSIONS if is_page else _TABLE_SESSIONS), data_key
                )
                if is_page:
                    scanned.write_page(files, len(scan.rejected))
                else:
                    scanned.print_table()
            alerted = fail_on_alert and scanned.overview.alerts > 0
        if scan.rejected:
            print(f"otlp-detector: {len(scan.rejected)} items were not read: {scan.rejected[0]}", file=sys.stderr)
    if alerted:
        raise typer.Exit(3)
