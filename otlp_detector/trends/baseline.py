"""What a series is compared with. It comes from the policy or a signed document, and never from traffic."""

from functools import cached_property
from hashlib import sha256

from otlp_detector.config.policy import Policy
from otlp_detector.config.trends import Trends
from otlp_detector.policy.store import PolicyStore
from otlp_detector.rules.trends import PersistentGoalDeviation, WorkflowDrift
from otlp_detector.trends.distances import Calls, examples_of
from otlp_detector.trends.samples import Key
from otlp_detector.trust.documents import Document
from otlp_detector.trust.signing import canonical

_SECTIONS = {PersistentGoalDeviation.name: "deviation", WorkflowDrift.name: "workflow"}


class TrendBaseline:
    """A goal's `trends` section, with its digest."""

    def __init__(self, trends: Trends, signed: Document | None = None) -> None:
        self.trends, self.signed = trends, signed
        self.body = canonical(trends.model_dump(mode="json"))
        self.digest = sha256(self.body).hexdigest()
        self.longest_gap = round(trends.longest_gap * 1e9)

    @cached_property
    def examples(self) -> list[Calls]:
        return examples_of(self.trends.workflow) if self.trends.workflow else []


class BaselineResolver:
    """Finds the baseline and the reset that are in force for a series."""

    def __init__(self, policies: PolicyStore) -> None:
        self.policies = policies
        self._cache: dict[tuple[str, str], tuple[tuple[str, Document | None], TrendBaseline | None]] = {}

    def baseline(self, key: Key) -> TrendBaseline | None:
        """None if that revision of the goal is no longer in force, or has nothing to compare."""
        goals = self.policies.goals(key.tenant)
        goal = next((compiled.goal for compiled in goals.compiled if compiled.digest == key.revision), None)
        if goal is None:
            return None
        signed = self.policies.documents(key.tenant, "baseline").get(key.goal)
        name, sources = (key.tenant if signed else "", key.revision), (goals.digest, signed)
        if name not in self._cache or self._cache[name][0] != sources:
            trends = enabled(Trends.model_validate(signed.body) if signed else goal.trends, goals.policy)
            self._cache[name] = sources, TrendBaseline(trends, signed) if trends.deviation or trends.workflow else None
        return self._cache[name][1]

    def reset(self, key: Key, now: int) -> Document | None:
        signed = self.policies.documents(key.tenant, "reset").get(f"{key.goal}/{key.agent}")
        return None if signed is None or signed.expired(now) else signed


def enabled(trends: Trends, policy: Policy) -> Trends:
    """Without the sections of the rules that the policy switches off."""
    off = [section for rule, section in _SECTIONS.items() if rule in policy.rules and not policy.rules[rule].enabled]
    return trends.model_copy(update=dict.fromkeys(off))
