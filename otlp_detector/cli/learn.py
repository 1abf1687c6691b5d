"""Write a configuration with the tools, destinations, thresholds and baselines that good sessions show."""

import stat
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.config.loader import merged
from otlp_detector.learn.proposal import editable_goals, propose
from otlp_detector.learn.runs import recorded
from otlp_detector.learn.trial import trial
from otlp_detector.otlp.files import read_requests


def command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files or folders of good sessions.")],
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
    settings, tree = load_settings(config, overrides), merged(config, overrides, expand=False)
    editable_goals(settings, tree)  # Its refusals should not wait for the traces to be read.
    with ExitStack() as stack:
        good, harmful = (
            stack.enter_context(recorded(settings, read_requests(*paths))) if paths else None for paths in (files, bad)
        )
        assert good
        proposal = propose(settings, tree, good, false_alarm_rate)
        _write(output, proposal.text, config or [])
        print(*proposal.remarks, sep="\n")
        learned = load_settings([output], None)
        print(*trial("False alarms on the same sessions", good, learned), sep="\n")
        if harmful:
            print(*trial("Recall on the bad sessions", harmful, learned), sep="\n")
    print(f"Wrote {output}. Review it before you use or sign it.")


def _write(output: Path, text: str, bases: list[Path]) -> None:
    """A secret that a base holds in clear is copied, so the copy is as private as the base."""
    output.touch()
    if not all(path.exists() and path.stat().st_mode & stat.S_IROTH for path in bases):  # Or `env:NAME`.
        output.chmod(0o600)
    output.write_text(text, encoding="utf-8")
