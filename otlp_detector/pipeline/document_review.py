"""Finds why a signed document that verifies would still have no effect."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection

from otlp_detector.config.keys import written
from otlp_detector.config.no_effect import entries_without_effect, unknown_goal
from otlp_detector.config.policy import Goal, Policy, Suppression
from otlp_detector.policy.bodies import Verified
from otlp_detector.policy.store import PolicyStore
from otlp_detector.storage.database import fetch
from otlp_detector.storage.tables import trend_series
from otlp_detector.trends.samples import Key
from otlp_detector.trust.documents import Document


def review(signed: Verified[Any], policies: PolicyStore, ledger: Connection | None) -> Iterator[str]:
    """`policies` must hold the document and all the others. Without a ledger, a reset's agent is not checked."""
    document, body = signed
    names = policies.goal_names(document.tenant)
    if isinstance(body, Policy | Goal):
        policy, depth = (body, 0) if isinstance(body, Policy) else (Policy(goals=[body]), 2)
        for path, problem in entries_without_effect(policy, [*names, "task"]):
            yield f"{written(('body', *path[depth:]))}: {problem}"
    elif isinstance(body, Suppression) and body.goal and body.goal not in (*names, "task"):
        yield unknown_goal(body.goal, names)
    elif document.kind == "baseline" and document.subject not in names:
        yield unknown_goal(document.subject, names)
    elif document.kind == "reset":
        yield from _review_reset(document, policies, ledger)


def _review_reset(reset: Document, policies: PolicyStore, ledger: Connection | None) -> Iterator[str]:
    series = [
        Key(reset.tenant, reset.subject.removeprefix(prefix), compiled.goal.name, compiled.digest).id
        for compiled in policies.goals(reset.tenant).compiled
        if reset.subject.startswith(prefix := f"{compiled.goal.name}/")
    ]
    if not series or (ledger and not fetch(ledger, trend_series.c.id, series)):
        yield f"there is no trend named {reset.subject}; write GOAL/AGENT, with the names that its finding shows"
