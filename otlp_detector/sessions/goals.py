"""Which goal a session is held to, and which rules that goal gives something to check."""

from functools import lru_cache
from hashlib import sha256

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.rules import all_rules
from otlp_detector.rules.base import Baseline, Rule
from otlp_detector.sessions.steps import StepKind
from otlp_detector.trust.signing import canonical

Labels = tuple[tuple[str, str], ...]


class Mandate:
    """A goal, made ready for judging sessions."""

    def __init__(self, goal: Goal, baseline: Baseline, policy: Policy) -> None:
        self.goal, self.baseline = goal, baseline
        self.digest = sha256(canonical(goal.model_dump(mode="json"))).hexdigest()
        rules = [
            rule
            for name, rule in all_rules().items()
            if (name not in policy.rules or policy.rules[name].enabled) and rule.applies(goal, policy)
        ]
        self.eager = [rule for rule in rules if rule.eager]
        self.watchers = {kind: [rule for rule in rules if kind in rule.watches] for kind in StepKind}
        self.blind_watchers: dict[StepKind, list[type[Rule]]] = {
            kind: [rule for rule in watchers if not rule.needs_content] for kind, watchers in self.watchers.items()
        }


class Goals:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.digest = sha256(canonical(policy.model_dump(mode="json", include=set(Policy.model_fields)))).hexdigest()
        self.mandates = [Mandate(goal, "configured_goal", policy) for goal in policy.goals]
        self.unapproved = Mandate(Goal(name=""), "first_request", policy)
        self._wanted = [{(key, _as_label(value)) for key, value in goal.match.items()} for goal in policy.goals]
        self.first_fit = lru_cache(maxsize=4096)(self._first_fit)

    def _first_fit(self, labels: Labels) -> int | None:
        """The index of the first goal that an event with these labels fits."""
        return next((index for index, wanted in enumerate(self._wanted) if wanted.issubset(labels)), None)


def _as_label(value: str | int | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
