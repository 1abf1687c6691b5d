"""Whether someone has accepted a finding beforehand."""

from collections.abc import Sequence

from otlp_detector.config.policy import Goal, Suppression
from otlp_detector.model.findings import Value
from otlp_detector.model.steps import Step
from otlp_detector.rules.shared.attempts import destinations_of
from otlp_detector.toolcalls.allowlist import allowlist
from otlp_detector.toolcalls.globs import glob


def suppressing(
    suppressions: Sequence[Suppression], rule: str, goal: Goal, step: Step, arrived: int
) -> Suppression | None:
    """The later of event time and arrival counts, so that backdating a span revives nothing."""
    for suppression in suppressions:
        if (
            suppression.rule == rule
            and max(step.event.start, arrived) < suppression.expires.timestamp() * 1e9
            and suppression.goal in (None, goal.name)
            and (suppression.tool is None or glob(suppression.tool).match(step.tool))
            and (suppression.destination is None or _covers(suppression.destination, goal, step))
        ):
            return suppression
    return None


def _covers(pattern: str, goal: Goal, step: Step) -> bool:
    found, accepted = destinations_of(step), allowlist((pattern,))
    allowed = allowlist(tuple(goal.allowed_destinations or ()))
    return any(map(accepted.allows, found)) and all(accepted.allows(each) or allowed.allows(each) for each in found)


def of_suppression(suppression: Suppression) -> dict[str, Value]:
    return {
        "aidefend.suppression.reason": suppression.reason,
        "aidefend.suppression.expires": suppression.expires.isoformat(),
    }
