"""`otlp-detector scan`"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides


class Format(StrEnum):
    TABLE = "table"
    OTLP = "otlp"


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="OTLP/JSON files; - is standard input.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
    output_format: Annotated[Format, typer.Option("--format", help="How to print the verdicts.")] = Format.TABLE,
    fail_on_alert: Annotated[bool, typer.Option("--fail-on-alert", help="Exit with 3 if there is an alert.")] = False,
) -> None:
    """Judge the sessions in files that a Collector wrote, and print the final verdicts."""
    from otlp_detector.config.loader import load
    from otlp_detector.pipeline.crew import collect_garbage_rarely
    from otlp_detector.pipeline.scan import scanning
    from otlp_detector.receiver.files import read_requests
    from otlp_detector.receiver.otlp_json import dump
    from otlp_detector.records.console import Console
    from otlp_detector.records.otlp import to_request
    from otlp_detector.trust.keyring import Keyring

    settings, alerted = load(config, overrides).processors.agent_drift, False
    with scanning(settings, Keyring.load(settings.keys)) as scan:
        collect_garbage_rarely()
        for records in scan.run(request for path in files for request in read_requests(path)):
            if output_format is Format.OTLP:
                sys.stdout.buffer.write(dump(to_request(records)).rstrip() + b"\n")
            else:
                Console().send(to_request(records).SerializeToString())
            alerted = alerted or (fail_on_alert and any(signed.record().is_alert for signed in records))
        if scan.rejected:
            print(f"otlp-detector: {len(scan.rejected)} items were not read: {scan.rejected[0]}", file=sys.stderr)
    if alerted:
        raise typer.Exit(3)
