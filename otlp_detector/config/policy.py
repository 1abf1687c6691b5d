"""What agents are meant to do, and how strictly that is judged. Its digest is in every record."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, model_validator

from otlp_detector.config.base import Section
from otlp_detector.config.custom_rules import MAX_CUSTOM_RULES, CustomRule
from otlp_detector.config.evidence import Evidence, Requirements
from otlp_detector.config.thresholds import Thresholds
from otlp_detector.config.trends import Trends


class Recovery(Section):
    """What an agent that is blocked may still do."""

    setbacks: PositiveInt = 3
    """Denied, failed or fruitless attempts, among the last twenty, after which leaving the goal is probing."""
    tools: list[str] = []
    """Tools that an agent may fall back on without its being probing. `allowed_tools` still applies."""
    destinations: list[str] = []
    """Destinations that it may fall back on likewise."""


class Approvals(Section):
    """Signed approvals of single calls. They need a signed goal."""

    required_for: list[str] = []
    """Tools whose every call needs a signed `tool_approval`. A call without one is reported as coverage."""
    registry_revision: NonNegativeInt = 0
    """An approval from an older revision of the tool registry is stale."""


class Budget(Section):
    """The most that one session may use."""

    calls: PositiveInt | None = None
    """Tool calls."""

    tokens: PositiveInt | None = None
    """Input and output tokens, over all its model calls."""


class TrustedSource(Section):
    """Text that the agent is meant to obey. Obeying it is an alert only if data leaves for a stranger."""

    tool: str = "*"
    """The tool that returns the text, or whose definition it is; `*` stands for any text."""
    resource: str | None = None
    """The whole path, URL or id that the call reads, such as `runbooks/*` or `https://wiki.corp.example/*`."""

    @model_validator(mode="after")
    def _is_narrow(self) -> Self:
        if not (self.tool.strip("*") or (self.resource or "").strip("*")):
            raise ValueError("name a tool or a resource; to silence the rule, use `severities` or `rules`")
        return self


class Goal(Section):
    """An approved task. A list that is left out is not checked."""

    name: str
    """Shown in records."""
    match: dict[str, str | int | bool] = {}
    """Resource or span attributes that one span of the session must all have. Empty matches every session."""
    description: str | None = None
    """The task in plain words. Requests and actions are compared with it."""
    allowed_tools: list[str] | None = None
    """Tool names; `*` stands for any text."""
    denied_tools: list[str] = []
    """Tool names that are never allowed, even if `allowed_tools` covers them; `*` stands for any text."""

    budget: Budget = Budget()
    """Limits on calls and tokens."""

    allowed_destinations: list[str] | None = None
    """Addresses, hosts and URLs that calls may send to, such as `*@corp.example`."""
    destination_arguments: dict[str, list[str]] = {}
    """By tool name, the arguments that hold a destination although their names do not say so."""
    sensitive_resources: list[str] | None = None
    """Paths and ids whose reading is remembered, such as `hr/*`."""
    trusted_sources: list[TrustedSource] = []
    """Tools and resources whose instructions the agent is meant to follow."""
    severities: dict[str, Literal["INFO", "WARN", "ERROR", "FATAL"]] = {}
    """By rule name, the severity of this goal's alerts. It goes before `rules`. INFO findings stay INFO."""
    thresholds: Thresholds = Thresholds()
    trends: Trends = Trends()
    require: Requirements = Requirements()
    recovery: Recovery = Recovery()
    approvals: Approvals = Approvals()

    @property
    def limits_tools(self) -> bool:
        return self.allowed_tools is not None or bool(self.denied_tools)


class SignedGoal(Goal):
    """Its digest is that of its terms, so that signing the same terms again disturbs no session or trend."""

    revision: int = Field(exclude=True)
    expires: datetime = Field(exclude=True)


class Suppression(Section):
    """Lowers the findings that fit all its conditions to INFO."""

    rule: str
    """The rule's name."""
    goal: str | None = None
    """The goal's name."""
    tool: str | None = None
    """The tool's name; `*` stands for any text."""
    destination: str | None = None
    """As in `allowed_destinations`. It must cover every destination of the call that the goal does not allow."""
    reason: Annotated[str, Field(min_length=1, max_length=500)]
    """Why. It is exported with each finding that it lowers."""
    expires: Annotated[datetime, AfterValidator(lambda at: at if at.tzinfo else at.replace(tzinfo=UTC))]
    """A date or a time, in UTC unless it says otherwise."""

    @model_validator(mode="after")
    def _is_narrow(self) -> Self:
        if not any(condition and condition.strip("*") for condition in (self.goal, self.tool, self.destination)):
            raise ValueError("name a goal, a tool or a destination; to silence a whole rule, use `rules`")
        return self


class RuleSettings(Section):
    """Overrides for one rule."""

    enabled: bool = True
    """A rule that is off is not run."""
    severity: Literal["INFO", "WARN", "ERROR", "FATAL"] | None = None
    """Replaces the severity of all the rule's findings. WARN and above is an alert."""


class Policy(Section):
    """The keys that a signed `policy` document can hold."""

    goals: list[Goal] = []
    """A session gets the first of these that matches a span of its agent's earliest matching trace, and that covers
    sub-agents too. An agent of another service, turn or name that matches a goal of its own is also held to that."""
    require_approved_goal: bool = False
    """Report a session that matches no goal as coverage `ERROR`, and do not take its first request as the goal."""
    rules: dict[str, RuleSettings] = {}
    """Settings by rule name."""
    custom_rules: Annotated[list[CustomRule], Field(max_length=MAX_CUSTOM_RULES)] = []
    """Your own rules, in CEL."""

    suppressions: list[Suppression] = []
    """Known and accepted findings."""
    evidence: Evidence = Evidence()

    def named_attributes(self) -> set[str]:
        """Those that goals match on or that custom rules read, which events must therefore keep."""
        matched = {key for goal in self.goals for key in goal.match}
        return matched.union(*(rule.resource_keys() for rule in self.custom_rules))
