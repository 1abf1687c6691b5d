"""Check the configuration and its signed documents, without starting anything."""

import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Connection

from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.no_effect import hidden_goals
from otlp_detector.errors import DetectorError, TrustError
from otlp_detector.pipeline.document_review import review
from otlp_detector.policy.store import PolicyStore, conflict
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.storage.database import Ledger, ledger_url


def command(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    settings = load_settings(config, overrides)
    if settings.storage.url is not None:
        ledger_url(settings.storage)
    policies = PolicyStore(settings, RULE_NAMES)
    files = {path: read[1] for path in policies.verifier.files() if (read := policies.verifier.read(path))}
    with ExitStack() as stack:
        ledger = _read_ledger(settings, policies, stack) if files else None
        newest: dict[object, Path] = {}  # A folder may keep earlier revisions too.
        for path, signed in sorted(files.items(), key=lambda file: -file[1].document.revision):
            document = signed.document
            is_newest = newest.setdefault((document.tenant, document.kind, document.subject), path) == path
            in_force = policies.in_force(document)
            if in_force is None or in_force.revision < document.revision:
                policies.adopt(signed)
            elif (is_newest or in_force.revision == document.revision) and (problem := conflict(in_force, document)):
                raise TrustError(f"{path} would be ignored: {problem}")
        for path in newest.values():
            if not files[path].document.expired(time.time_ns()):
                for problem in review(files[path], policies, ledger):
                    raise TrustError(f"{path}: {problem}")
    for warning in hidden_goals(policies.policy):
        print(f"Warning: {warning}.", file=sys.stderr)
    print("The configuration is valid.")


def _read_ledger(settings: AgentDrift, policies: PolicyStore, stack: ExitStack) -> Connection | None:
    """Take in the documents that are in force. A check before deployment may have no ledger to ask."""
    try:
        ledger = stack.enter_context(closing(Ledger.existing(settings.storage)))
        with ledger.transaction() as connection:
            policies.refresh(connection, time.time_ns())
        return stack.enter_context(ledger.transaction())
    except DetectorError as error:
        print(f"Revisions were not compared with those in force: {error}", file=sys.stderr)
        return None
