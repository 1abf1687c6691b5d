"""Check the sessions in files of traces, logs or transcripts, and print the final verdicts."""

import logging
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from otlp_detector.cli.filters import PAGE_SESSIONS
from otlp_detector.cli.options import ConfigFiles, Overrides, TelemetryFiles, load_settings
from otlp_detector.config.model import AgentDrift
from otlp_detector.doctor.unread import Unread
from otlp_detector.errors import InputError
from otlp_detector.model.findings import Severity
from otlp_detector.model.record import SUMMARY
from otlp_detector.otlp.files import progress_bar, read_requests
from otlp_detector.otlp.otlp_json import dump
from otlp_detector.otlp.signals import Request
from otlp_detector.pipeline.scan import Scan, scanning
from otlp_detector.records.otlp import to_request
from otlp_detector.report.comparison import Comparison
from otlp_detector.report.queries import Queries
from otlp_detector.report.scanned import Scanned
from otlp_detector.report.screen import Screen, print_json
from otlp_detector.report.selection import Selection
from otlp_detector.service.heap import collect_garbage_rarely
from otlp_detector.storage.keyring import Keyring

Format = Literal["table", "json", "otlp", "html"]

_ALERT_STATUS = 3
_TABLE_ROWS = 10
_ALL = 2**62
_LONG_SECONDS = 0.5  # Of reading. Checking then takes several times as long.
_log = logging.getLogger(__name__)


def command(
    files: TelemetryFiles,
    config: ConfigFiles = None,
    overrides: Overrides = None,
    output_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to print the verdicts.")
    ] = "table",
    compare: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Scan with this configuration too, and print which alerts come and go. Repeatable."
        ),
    ] = None,
    fail_on_alert: Annotated[
        bool,
        typer.Option(
            "--fail-on-alert",
            help="Exit with 3 if there is an alert (with --compare, a new one), and with 1 if there is no session, "
            "or a damaged line or file.",
        ),
    ] = False,
    show_content: Annotated[
        bool, typer.Option("--show-content", help="Show prompts, arguments and results in the table or page.")
    ] = False,
    limit: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"Sessions shown in full: {_TABLE_ROWS} in a table, {PAGE_SESSIONS} in a page."
        ),
    ] = None,
) -> None:
    if output_format in ("otlp", "json") and (show_content or limit):
        raise InputError("--show-content and --limit go with --format table or html; records never hold content")
    if compare and (show_content or output_format in ("otlp", "html")):
        raise InputError("--compare goes with --format table or json, and shows no content")
    if output_format == "html" and sys.stdout.isatty():
        raise InputError("--format html prints a web page; add > report.html")
    settings = load_settings(config, overrides)
    keyring = Keyring.load(settings.keys)
    damaged: set[str] = set()
    if compare:
        both = settings, load_settings(compare, overrides)
        sessions, alerts = _compare(files, damaged, both, keyring, output_format, limit)
    else:
        requests = read_requests(*files, damaged=damaged)
        with _scanned(requests, settings, keyring, print_records=output_format == "otlp") as (scan, unread):
            unread += [f"Not all of {name} could be read." for name in sorted(damaged) if output_format == "json"]
            if output_format != "otlp" or fail_on_alert:
                sessions, alerts = _show(scan, unread, files, settings, output_format, limit, show_content=show_content)
            _warn(unread)
    if fail_on_alert and not sessions:
        raise InputError("no agent session was found, so nothing was checked; `otlp-detector doctor` shows why")
    if fail_on_alert and alerts:
        raise typer.Exit(_ALERT_STATUS)
    if fail_on_alert and damaged:
        raise InputError(f"not all of {min(damaged)} could be read, so an alert may be missing; fix or remove it")


@contextmanager
def _scanned(
    requests: Iterable[Request], settings: AgentDrift, keyring: Keyring, *, print_records: bool = False
) -> Iterator[tuple[Scan, list[str]]]:
    """A scan that has run to its end, and what it could not read."""
    with scanning(settings, keyring) as scan:
        collect_garbage_rarely()
        began, unread = time.monotonic(), Unread(scan)
        scan.ingest(unread.watch(requests))
        is_long = time.monotonic() - began > _LONG_SECONDS and not (print_records and sys.stdout.isatty())
        with progress_bar(is_long=is_long) as progress:
            task = progress.add_task("Checking", total=scan.count_sessions())
            for records in scan.evaluate():
                progress.advance(task, sum(SUMMARY.encode() in record.payload for record in records))
                if print_records:
                    sys.stdout.buffer.write(dump(to_request(records)) + b"\n")
        yield scan, unread.in_words()


def _show(
    scan: Scan,
    unread: list[str],
    files: list[Path],
    settings: AgentDrift,
    output_format: Format,
    limit: int | None,
    *,
    show_content: bool,
) -> tuple[int, int]:
    """Returns the numbers of sessions and alerts."""
    limit = limit or (PAGE_SESSIONS if output_format == "html" else _TABLE_ROWS)
    with scan.ledger.transaction() as connection:
        scanned = Scanned(connection, settings, limit, scan.data_key if show_content else None)
        if output_format == "table":
            scanned.print_table()
        elif output_format == "html":
            scanned.write_page(files, len(scan.rejected))
        elif output_format == "json":
            queries = Queries(connection, settings)
            sessions = [session.as_json() for session in queries.sessions(Selection())]
            findings = [finding.as_json() for finding in queries.findings(Selection(), _ALL)]
            print_json({"sessions": sessions, "findings": findings, "not_read": unread})
    return scanned.overview.sessions, scanned.overview.alerts


def _compare(
    files: list[Path],
    damaged: set[str],
    both: tuple[AgentDrift, AgentDrift],
    keyring: Keyring,
    output_format: Format,
    limit: int | None,
) -> tuple[int, int]:
    """Returns the numbers of sessions and of alerts that the second configuration adds."""
    can_reread = all(path.is_file() or path.is_dir() for path in files)
    from_pipes = None if can_reread else list(read_requests(*files, damaged=damaged))
    alerts = []
    for settings in both:
        requests = read_requests(*files, damaged=damaged) if from_pipes is None else from_pipes
        with _scanned(requests, settings, keyring) as (scan, unread), scan.ledger.transaction() as connection:
            queries = Queries(connection, settings)
            alerts.append(queries.findings(Selection(severity=Severity.WARN), _ALL))
            sessions = sum(1 for _ in queries.sessions(Selection()))
    comparison = Comparison(*alerts)
    if output_format == "json":
        print_json(comparison.as_json())
    else:
        comparison.show(Screen(), limit or _TABLE_ROWS)
    _warn(unread)
    return sessions, len(comparison.added)


def _warn(unread: list[str]) -> None:
    for line in unread:
        _log.warning("%s", line)
