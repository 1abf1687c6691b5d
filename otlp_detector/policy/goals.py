"""Which goal a session is held to, and which rules that goal gives something to check."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from otlp_detector.config.policy import Goal, Policy, SignedGoal, Suppression
from otlp_detector.model.findings import Baseline, Gap
from otlp_detector.model.steps import StepKind
from otlp_detector.rules import all_rules
from otlp_detector.rules.base import Rule
from otlp_detector.trust.signing import canonical

if TYPE_CHECKING:
    from otlp_detector.policy.bodies import ResourceCatalogue, Verified

Labels = tuple[tuple[str, str], ...]
DISTRUSTED = Gap(
    "document_distrusted",
    "A stored policy, goal or catalogue is signed by no key that is trusted now, and was not applied; sign it again.",
    error=True,
)


class CompiledGoal:
    """A goal, made ready for judging sessions."""

    def __init__(self, goal: Goal, goals: Goals) -> None:
        self.digest = _digest(goal)
        self.baseline: Baseline = "configured_goal" if goal.name else "first_request"
        self._expiries = dict(goals.expiries)
        if isinstance(goal, SignedGoal):
            self.baseline, self._expiries["goal"] = "signed_goal", goal.expires
        if goals.catalogue:
            sensitive = [*(goal.sensitive_resources or ()), *goals.catalogue.sensitive]
            goal = goal.model_copy(update={"sensitive_resources": sensitive})
        self.goal = goal
        self.wanted = {(key, _as_label(value)) for key, value in goal.match.items()}
        settings = goals.policy.rules
        rules = [
            rule
            for name, rule in all_rules().items()
            if (name not in settings or settings[name].enabled) and rule.applies(goal, goals.policy)
        ]
        self.eager = [rule for rule in rules if rule.eager]
        self.watchers = {kind: [rule for rule in rules if kind in rule.watches] for kind in StepKind}
        self.blind_watchers: dict[StepKind, list[type[Rule]]] = {
            kind: [rule for rule in watchers if not rule.needs_content or kind is StepKind.EVIDENCE]
            for kind, watchers in self.watchers.items()
        }

    def lapses(self, at: int) -> list[Gap]:
        """An expired document is still checked against, as nothing better is known."""
        return [
            Gap(f"expired_{kind}", f"The signed {kind} has expired; sign a new revision.", error=True)
            for kind, expires in self._expiries.items()
            if expires.timestamp() * 1e9 <= at
        ]


class Goals:
    """The policy as it applies to one tenant."""

    def __init__(
        self,
        policy: Policy,
        goals: Sequence[Goal] | None = None,
        exceptions: Sequence[Suppression] = (),
        catalogue: Verified[ResourceCatalogue] | None = None,
        *,
        expires: datetime | None = None,
        distrusted: bool = False,
    ) -> None:
        self.policy, self.expires = policy, expires
        self.digest = policy_digest(policy)
        self.suppressions = [*policy.suppressions, *exceptions]
        self.catalogue = catalogue.body if catalogue else None
        expiries = {"policy": expires, "catalogue": catalogue.document.expires if catalogue else None}
        self.expiries = {kind: at for kind, at in expiries.items() if at}
        self.mandates = [CompiledGoal(goal, self) for goal in (policy.goals if goals is None else goals)]
        revisions = [(each.digest, getattr(each.goal, "revision", 0)) for each in self.mandates]
        self.terms = sha256(canonical([revisions, catalogue and catalogue.document.revision])).hexdigest()[:16]
        self.faults = [DISTRUSTED] * distrusted
        self.unapproved = CompiledGoal(Goal(name=""), self)
        self.first_fit = lru_cache(maxsize=4096)(self._first_fit)

    def _first_fit(self, labels: Labels) -> int | None:
        """The index of the first goal that an event with these labels fits."""
        return next((index for index, mandate in enumerate(self.mandates) if mandate.wanted.issubset(labels)), None)


def policy_digest(policy: Policy) -> str:
    return _digest(policy, include=set(Policy.model_fields))


def _digest(section: Goal | Policy, include: set[str] | None = None) -> str:
    """Defaults are left out, so that a version which adds a key changes no digest."""
    return sha256(canonical(section.model_dump(mode="json", include=include, exclude_defaults=True))).hexdigest()


def _as_label(value: str | int | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
