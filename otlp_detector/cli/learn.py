"""`otlp-detector learn`"""

from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Traces of good sessions, as OTLP/JSON.")],
    output: Annotated[Path, typer.Option(metavar="FILE", help="Where the new configuration is written.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
    false_alarm_rate: Annotated[
        float, typer.Option(min=0.0001, max=0.2, help="The share of good sessions that may alert.")
    ] = 0.01,
    bad: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Traces of bad sessions, to measure recall. Repeatable.")
    ] = None,
) -> None:
    """Write a configuration with the tools, destinations, thresholds and baselines that good sessions show."""
    from otlp_detector.config.loader import load, merged
    from otlp_detector.learning.proposal import propose, trial
    from otlp_detector.learning.runs import observe
    from otlp_detector.receiver.files import read_requests

    settings = load(config, overrides).processors.agent_drift
    good, harmful = ([request for path in paths for request in read_requests(path)] for paths in (files, bad or ()))
    proposal = propose(settings, merged(config, overrides, expand=False), good, false_alarm_rate)
    # A secret that the base holds in clear is copied, so the copy is as private as the base.
    private = any(path.exists() and not path.stat().st_mode & 0o004 for path in config or ())
    output.touch()
    if private:
        output.chmod(0o600)
    output.write_text(proposal.text, encoding="utf-8")
    print(*proposal.remarks, sep="\n")

    learned = load([output]).processors.agent_drift
    print(*trial("False alarms on the same sessions", observe(learned, good)), sep="\n")
    if bad:
        print(*trial("Recall on the bad sessions", observe(learned, harmful)), sep="\n")
    print(f"Wrote {output}. Review it before you use or sign it.")
