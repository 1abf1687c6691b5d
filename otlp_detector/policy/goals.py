"""A tenant's goals, made ready for matching sessions."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache, partial
from hashlib import sha256
from typing import Any

from otlp_detector.config.policy import Goal, Policy, SignedGoal, Suppression
from otlp_detector.model.findings import Baseline, Gap
from otlp_detector.policy.bodies import ResourceCatalogue, Verified
from otlp_detector.trust.signing import canonical

Labels = tuple[tuple[str, str], ...]
_PROSE = ("reason", "description", "runbook", "does_not_prove", "threats", "examples")  # They change no verdict.
DISTRUSTED = Gap(
    "document_distrusted",
    "A stored policy, goal or catalogue is signed by no key that is trusted now, and was not applied; sign it again.",
    error=True,
)


class CompiledGoal:
    """A goal with its digest, the labels that it matches, and the tenant's sensitive resources added."""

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
        self.labels = {(key, _as_label(value)) for key, value in goal.match.items()}

    def expiry_gaps(self, at: int) -> list[Gap]:
        """An expired document is still checked against, as nothing better is known."""
        if not self._expiries:
            return []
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
        self.compiled = [CompiledGoal(goal, self) for goal in (policy.goals if goals is None else goals)]
        revisions = [(each.digest, getattr(each.goal, "revision", 0)) for each in self.compiled]
        self.goals_digest = sha256(canonical([revisions, catalogue and catalogue.document.revision])).hexdigest()[:16]
        self.faults = [DISTRUSTED] * distrusted
        self.unapproved = CompiledGoal(Goal(name=""), self)
        self._session_digests: dict[tuple[str, ...], str] = {}
        self.first_match = lru_cache(maxsize=4096)(partial(_first_match, self.compiled))

    def session_policy_digest(self, goals: Sequence[CompiledGoal]) -> str:
        """A digest of those parts of the policy that bear on a session with these goals."""
        if (key := tuple(each.digest for each in goals)) not in self._session_digests:
            names = {each.goal.name for each in goals}
            others = {"goals"} if goals[0] is self.unapproved else {"goals", "require_approved_goal"}
            parts = self.policy.model_dump(
                mode="json", include=set(Policy.model_fields) - others, exclude_defaults=True
            )
            for section in ("suppressions", "custom_rules"):
                parts[section] = [_without_prose(entry) for entry in parts.get(section, ()) if _is_for(entry, names)]
            self._session_digests[key] = sha256(canonical([key, parts])).hexdigest()[:16]
        return self._session_digests[key]


def _without_prose(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in _PROSE}


def _is_for(entry: dict[str, Any], goals: set[str]) -> bool:
    """A suppression names one goal, and a custom rule several. An entry that names none is for all."""
    named = [entry["goal"]] if "goal" in entry else entry.get("goals")
    return not named or not goals.isdisjoint(named)


def _first_match(goals: list[CompiledGoal], labels: Labels) -> int | None:
    """The index of the first goal that an event with these labels matches."""
    return next((index for index, goal in enumerate(goals) if goal.labels.issubset(labels)), None)


def policy_digest(policy: Policy) -> str:
    return _digest(policy, include=set(Policy.model_fields))


def _digest(section: Goal | Policy, include: set[str] | None = None) -> str:
    """Defaults are left out, so that a version which adds a key changes no digest."""
    return sha256(canonical(section.model_dump(mode="json", include=include, exclude_defaults=True))).hexdigest()


def _as_label(value: str | int | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
