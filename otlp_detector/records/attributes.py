"""The attributes that a session's records and a trend's have in common."""

from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.state import Binding, Cause


def of_owner(tenant: str, agent: str, goal: str, goal_digest: str) -> dict[str, Value]:
    return _known(
        {
            "aidefend.tenant": tenant,
            "gen_ai.agent.name": agent,
            "aidefend.goal.name": goal,
            "aidefend.goal.sha256": goal_digest,
        }
    )


def of_cause(cause: Cause, conversation: str, service: str, binding: Binding) -> dict[str, Value]:
    return _known(
        {
            "gen_ai.conversation.id": conversation,
            "aidefend.service.name": service,
            "aidefend.baseline": binding.baseline,
            "aidefend.policy.sha256": binding.policy,
            "aidefend.model.sha256": binding.model,
            "aidefend.source.digest": cause.digest.hex(),
            "aidefend.source.time_unix_nano": cause.time,
        }
    )


def of_gap(gap: Gap) -> tuple[Severity, dict[str, Value]]:
    """With the severity of its record."""
    coverage, severity = ("ERROR", Severity.WARN) if gap.error else ("INSUFFICIENT_DATA", Severity.INFO)
    return severity, {"aidefend.coverage": coverage, "aidefend.coverage.reason": gap.reason}


def _known(attributes: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in attributes.items() if value != ""}
