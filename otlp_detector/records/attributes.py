"""The attributes that a session's records and a trend's have in common."""

from otlp_detector.config.policy import Suppression
from otlp_detector.rules.base import Gap, Rule, Severity, Value
from otlp_detector.sessions.state import Binding, Cause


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


def of_rule(rule: type[Rule]) -> dict[str, Value]:
    return {
        "security_rule.name": rule.name,
        "security_rule.ruleset.name": rule.control,
        "aidefend.threats": list(rule.threats),
    }


def of_suppression(suppression: Suppression) -> dict[str, Value]:
    return {
        "aidefend.suppression.reason": suppression.reason,
        "aidefend.suppression.expires": suppression.expires.isoformat(),
    }


def of_gap(gap: Gap) -> tuple[Severity, dict[str, Value]]:
    """With the severity of its record."""
    coverage, severity = ("ERROR", Severity.WARN) if gap.error else ("INSUFFICIENT_DATA", Severity.INFO)
    return severity, {"aidefend.coverage": coverage, "aidefend.coverage.reason": gap.reason}


def _known(attributes: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in attributes.items() if value != ""}
