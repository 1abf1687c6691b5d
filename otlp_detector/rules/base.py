"""What a rule is, what it is given and what it returns."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, field

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.embedding import Embedder
from otlp_detector.forensics.evidence import EvidenceResolver
from otlp_detector.model.findings import Baseline, Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.policy.bodies import ResourceCatalogue, ToolApproval, Verified
from otlp_detector.policy.decisions import TenantDecisions

Shared = TypeVar("Shared")


class Context(Struct):
    """All that rules know of a session besides its steps. It stays the same while they run."""

    tenant: str
    conversation: str
    policy: Policy
    goal: Goal  # An unnamed goal that restricts nothing, when none matches.
    baseline: Baseline
    baseline_text: str | None  # The goal's description, or else the first request.
    embedder: Embedder
    digest: Callable[[str], str]  # Keyed, for naming content without revealing it.
    catalogue: ResourceCatalogue | None = None  # The tenant's signed one. The goal has its sensitive entries too.
    approval: Callable[[str], Verified[ToolApproval] | None] = lambda _: None  # The signed fact for a call's id.
    policy_digest: str = ""
    evidence: EvidenceResolver = field(default_factory=EvidenceResolver)
    resumed: bool = False  # The session's earlier steps have been dropped, as after its expiry.
    decisions: TenantDecisions = field(default_factory=TenantDecisions)  # From triage. Each has a period.
    arrived: int = 0  # When the session's first span came.
    has_content: bool = True  # Some step has text. When the first one comes, the rules start again.
    steps: list[Step] = field(default_factory=list)  # The whole session, which may run ahead of the current step.
    _shared: dict[Any, Any] = field(default_factory=dict)

    def shared(self, make: Callable[[Self], Shared]) -> Shared:
        """The session's one instance of something that several rules use. It must not keep the context."""
        made: Shared | None = self._shared.get(make)
        if made is None:
            made = self._shared[make] = make(self)
        return made


class Watcher:
    """Which of a session's steps a measure or a rule is shown."""

    watches: ClassVar[tuple[StepKind, ...]]
    needs_content: ClassVar[bool] = False  # It sees no step without text, except forensic events and decisions.
    needs_baseline: ClassVar[bool] = False  # It has nothing to do without content or a goal's description.
    # It starts at the first forensic event, unless the goal requires such events. A measure then catches up.
    needs_evidence: ClassVar[bool] = False


class Measure(Watcher):
    """Works out something about a session, for the stored results and for any rule that asks.

    It sees each step before the rules do, whichever of them are enabled. A rule gets it from `Context.shared`.
    """

    def __init__(self, context: Context) -> None:
        raise NotImplementedError

    @classmethod
    def applies(cls, goal: Goal) -> bool:
        """Whether the goal gives it anything to measure."""
        return True

    def see(self, step: Step) -> object:
        raise NotImplementedError


class StepMeasure(Measure, Generic[Shared]):
    """A measure with an answer for each step. Several rules ask about the current step, and get one answer."""

    _step: Step | None = None
    _answer: Shared

    def see(self, step: Step) -> Shared:
        if self._step is not step:
            self._answer, self._step = self.measure(step), step
        return self._answer

    def measure(self, step: Step) -> Shared:
        raise NotImplementedError


class Rule(Watcher):
    """One instance follows one session, step by step.

    It reads no clock, no other rule, and no file: `Context.evidence` does that.
    When a late span changes the past, a new instance is shown the session from its start.
    """

    name: ClassVar[str]
    control: ClassVar[str]
    summary: ClassVar[str]  # Its docstring, unless it is set.
    does_not_prove: ClassVar[str]
    runbook: ClassVar[str]
    threats: ClassVar[tuple[str, ...]]
    severity: ClassVar[Severity]
    measures: ClassVar[tuple[type[Measure], ...]] = ()  # Those that need to run only for this rule.
    eager: ClassVar[bool] = False  # Start with the session, and not at the first step that it watches.

    def __init_subclass__(cls) -> None:
        if "summary" not in vars(cls):
            cls.summary = " ".join((cls.__doc__ or "").split())

    def __init__(self, context: Context) -> None:
        self.context = context

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        """Whether the configuration gives this rule anything to check."""
        return True

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        """Judge a step by what came before it. The cost must not grow with the session's length."""
        raise NotImplementedError

    def settle(self) -> Iterable[Finding | Gap]:
        """What would stand if the session ended here. It changes nothing, and is reported only at idle."""
        return ()

    def report(self) -> dict[str, Value]:
        """Attributes to add to the session's signed summary."""
        return {}


def rule_attributes(rule: type[Rule]) -> dict[str, Value]:
    return {
        "security_rule.name": rule.name,
        "security_rule.ruleset.name": rule.control,
        "aidefend.threats": list(rule.threats),
    }
