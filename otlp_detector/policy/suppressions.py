"""The severity of a finding, after the policy's overrides and suppressions. Sessions and trends both use it."""

from collections.abc import Sequence
from typing import NamedTuple

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import Goal, Suppression
from otlp_detector.model.findings import Severity, Value
from otlp_detector.policy.goals import Goals
from otlp_detector.toolcalls.addresses import Destination
from otlp_detector.toolcalls.allowlist import allowlist


class Subject(NamedTuple):
    """What a finding is about. A trend has no tool or destination, so only a suppression of its whole goal fits."""

    rule: str
    goal: Goal
    time: int  # The later of event time and arrival, so that backdating a span revives no expired suppression.
    tool: str | None = None
    destinations: Sequence[Destination] = ()


def effective_severity(goals: Goals, subject: Subject, severity: Severity) -> tuple[Severity, dict[str, Value]]:
    """Also returns the attributes that name the suppression, if one applies."""
    for suppression in goals.suppressions:
        if _fits(suppression, subject):
            return Severity.INFO, {
                "aidefend.suppression.reason": suppression.reason,
                "aidefend.suppression.expires": suppression.expires.isoformat(),
            }
    if severity >= Severity.WARN and subject.rule in subject.goal.severities:
        return Severity[subject.goal.severities[subject.rule]], {}
    settings = goals.policy.rules.get(subject.rule)
    return Severity[settings.severity] if settings and settings.severity else severity, {}


def _fits(suppression: Suppression, subject: Subject) -> bool:
    if suppression.rule != subject.rule or suppression.goal not in (None, subject.goal.name):
        return False
    if subject.time >= suppression.expires.timestamp() * 1e9:
        return False
    if suppression.tool is not None and (subject.tool is None or not glob(suppression.tool).match(subject.tool)):
        return False
    return suppression.destination is None or _covers(suppression.destination, subject)


def _covers(pattern: str, subject: Subject) -> bool:
    accepted, allowed = allowlist((pattern,)), allowlist(tuple(subject.goal.allowed_destinations or ()))
    found = subject.destinations
    return any(map(accepted.allows, found)) and all(accepted.allows(each) or allowed.allows(each) for each in found)
