"""Rules that are written in CEL, by users or as built-in ones."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal, Protocol, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from otlp_detector.config.base import Duration, Section, duration
from otlp_detector.config.syntax import KeyPath

MAX_CUSTOM_RULES = 1000

_RESOURCE_KEY = re.compile(r"""\bresource\s*(?:\.\s*(\w+)|\[\s*["'](.+?)["'])|["']([^"']+)["']\s*in\s+resource\b""")

Expression = Annotated[str, Field(min_length=1, max_length=10_000)]
Times = Annotated[int, Field(ge=1, le=1000)]


class ExpressionError(Exception):
    """An expression cannot be used. `offset` is the character at which it goes wrong."""

    def __init__(self, problem: str, offset: int = 0) -> None:
        super().__init__(problem)
        self.offset = offset


class KnownRules(Collection[str], Protocol):
    """What the configuration is told of the rules: the names of the built-in ones, and how to check an expression."""

    def check_expression(self, source: str) -> None:
        """Raises an `ExpressionError` if it cannot be used."""


class SequenceItem(Section):
    """An item that is only an expression is short for `when`."""

    when: Expression | None = None
    """A call that must come here."""

    times: Times = 1
    """How many such calls must come."""

    not_: Expression | None = Field(default=None, alias="not")
    """In place of `when`: a call that must not come between the items before and after this one."""

    @model_validator(mode="after")
    def _has_one_meaning(self) -> Self:
        if (self.when is None) == (self.not_ is None):
            raise ValueError("give either `when` or `not`")
        if self.not_ and self.times != 1:
            raise ValueError("`times` goes with `when`")
        return self


def _spelled_out(item: object) -> object:
    return {"when": item} if isinstance(item, str) else item


class ExampleStep(Section):
    """A user's message, a tool call or the agent's reply."""

    user: str | None = None
    """What the user says."""

    reply: str | None = None
    """What the agent answers."""

    call: str | None = None
    """The tool that the agent calls."""

    arguments: dict[str, Any] = Field({}, alias="with")
    """The call's arguments."""

    result: Any = ""
    """The call's result."""

    failed: bool = False
    """Whether the call fails."""

    times: Times = 1
    """How often the call is made."""

    after: Duration = duration("1s")
    """The time since the step before."""

    @model_validator(mode="after")
    def _has_one_meaning(self) -> Self:
        if [self.user, self.reply, self.call].count(None) != 2:
            raise ValueError("give one of `user`, `call` and `reply`")
        return self


class Example(Section):
    """A short session, for `otlp-detector rules test`."""

    name: str = ""
    """Shown when the example fails."""

    fires: bool
    """Whether the rule must fire. A finding that `info_when` lowers does not count."""

    steps: Annotated[list[ExampleStep], Field(min_length=1)]
    """The session."""

    agent: str = "agent"
    """The agent's name."""

    resource: dict[str, str] = {}
    """The agent's resource attributes."""

    input_tokens: PositiveInt = 100
    """The input tokens of each model call."""

    output_tokens: PositiveInt = 10
    """Its output tokens."""


class CustomRule(Section):
    """A rule in CEL. It has either `when` or `sequence`."""

    name: Annotated[str, Field(pattern=r"^[\w.-]+$", max_length=100)]
    """Its findings' `security_rule.name`: letters, digits, `_`, `-` and `.`."""

    severity: Literal["INFO", "WARN", "ERROR", "FATAL"] = "WARN"
    """WARN and above is an alert."""

    description: Annotated[str, Field(max_length=1000)] = ""
    """What happened, in a sentence. It is the text of each finding."""

    runbook: Annotated[str, Field(max_length=1000)] = ""
    """What to do when it fires, or a link to that."""

    does_not_prove: str = ""
    """What a reader should not conclude from a finding."""

    threats: list[str] = []
    """Threat ids, such as those of MITRE ATLAS or OWASP."""

    goals: list[str] | None = None
    """The names of the goals that it applies to. Left out, it applies to every session."""

    when: Expression | None = None
    """Fires on each tool call for which this is true."""

    sequence: list[Annotated[SequenceItem, BeforeValidator(_spelled_out, str | SequenceItem)]] = Field(
        [], max_length=32
    )
    """Fires when such calls come in this order, anywhere in a session."""

    within: Duration | None = None
    """The longest time from a sequence's first call to its last."""

    within_calls: PositiveInt | None = None
    """The most calls that a sequence may span, with its first and last."""

    info_when: Expression | None = None
    """The finding is only INFO if this is true of the call that it is about."""

    examples: list[Example] = []
    """Sessions in which it must fire, and must not."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.when is None) == (not self.sequence):
            raise ValueError("give either `when` or `sequence`")
        if self.when and (self.within is not None or self.within_calls):
            raise ValueError("`within` and `within_calls` go with `sequence`")
        if self.sequence and not (self.sequence[0].when and self.sequence[-1].when):
            raise ValueError("a `not` item stands between two others, so it cannot be first or last")
        if self.within_calls and self.within_calls < sum(item.times for item in self.sequence if item.when):
            raise ValueError("`within_calls` is less than the calls in `sequence`, so the rule could never fire")
        if self.goals == []:
            raise ValueError("`goals` is empty, so the rule could never fire; remove it to apply the rule everywhere")
        return self

    def expressions(self) -> Iterator[tuple[KeyPath, str]]:
        """Each with its place in the rule."""
        places: dict[KeyPath, str | None] = {("when",): self.when, ("info_when",): self.info_when}
        for index, item in enumerate(self.sequence):
            places |= {("sequence", index, "when"): item.when, ("sequence", index, "not"): item.not_}
        return ((path, source) for path, source in places.items() if source)

    def resource_keys(self) -> set[str]:
        """The resource attributes that its expressions name."""
        return {"".join(found) for _, source in self.expressions() for found in _RESOURCE_KEY.findall(source)}
