"""Check agents' forensic events against independent evidence."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from otlp_detector.agent.digests import Digester
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.errors import ConfigError, TrustError
from otlp_detector.forensics.audit import check_retrievals, check_starts, forensic_events, read_export
from otlp_detector.forensics.evidence import EvidenceResolver
from otlp_detector.trust.attestation import Registry, measure

app = typer.Typer(no_args_is_help=True)

Files = Annotated[
    list[Path], typer.Argument(metavar="FILE...", dir_okay=False, help="The agents' log records, as OTLP/JSON.")
]


@app.command()
def retrievals(
    files: Files,
    export: Annotated[Path, typer.Option(metavar="FILE", help="The retriever's audit export, as JSON Lines.")],
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    """Recompute query and document digests with the key in AIDEFEND_EVIDENCE_HMAC_KEY. Exits with 1 if any differs."""
    digest, settings = Digester(), load_settings(config, overrides)
    events = forensic_events(files, settings, "retrieval")
    _conclude(check_retrievals(events, read_export(export), digest), "retrievals")


@app.command()
def attestations(
    files: Files,
    bundle: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Code that may have been launched. Repeatable.")
    ] = None,
    config: ConfigFiles = None,
    overrides: Overrides = None,
) -> None:
    """Verify each attestation against the keys that were in force at its launch. Exits with 1 if any fails."""
    settings = load_settings(config, overrides)
    evidence = settings.evidence
    if not (evidence.attestation_registry and evidence.stores):
        raise ConfigError("set attestation_registry and stores under processors::agent_drift::evidence")
    registry, bundles = Registry.load(evidence.attestation_registry), set(map(measure, bundle or ()))
    events = forensic_events(files, settings, "session_start")
    _conclude(check_starts(events, registry, EvidenceResolver(evidence), bundles), "attestations")


def _conclude(checks: Iterable[tuple[str, str]], things: str) -> None:
    problems = []
    for session, problem in checks:
        problems.append(problem)
        if problem:
            print(f"session {session!r}: {problem}")  # Quoted, so that an id cannot drive the terminal.
    if not problems:
        raise TrustError(f"there are no {things} to verify")
    if failed := sum(map(bool, problems)):
        raise TrustError(f"{failed} of {len(problems)} {things} do not verify")
    print(f"All {len(problems)} {things} verify.")
