"""Gathers what the steps of a session say of each call, for expressions to read."""

from typing import Any

from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure, Rule
from otlp_detector.toolcalls import ToolCall, tool_call


class Call:
    """One tool call, from its first report to its result."""

    def __init__(self, step: Step, number: int) -> None:
        self.step, self.number = step, number
        self.tool, self.parsed = step.tool, tool_call(step)
        self.has_new_arguments = True  # The current step gave them.
        self.result: str | None = None
        self.is_reviewed = False  # A person approved or refused it.
        self.failed: bool | None = None
        self.values: dict[str, Any] = {}  # The variables that expressions have needed so far.
        self.waiting: dict[type[Rule], None] = {}  # The rules that need a value which a later step may give.
        self.gaps: set[Gap] = set()  # Why a variable's value may be incomplete.

    def update(self, step: Step) -> None:
        """Take in a person's decision on it, its execution or its result."""
        self.has_new_arguments = step.kind is StepKind.EXECUTION and step.text is not None
        if step.kind in (StepKind.APPROVAL, StepKind.REFUSAL):
            self.is_reviewed = True
            return
        self.failed = bool(self.failed or step.failed)
        self.values.pop("call.failed", None)
        if self.has_new_arguments:  # What ran is not what was proposed, or the proposal had no arguments.
            self.tool, self.parsed, self.values = step.tool or self.tool, tool_call(step), {}
        elif step.kind is StepKind.RESULT:
            self.result = step.text

    @property
    def content(self) -> ToolCall | None:
        """None when the arguments were not sent."""
        return None if self.parsed.text is None else self.parsed


class Calls(Measure[Call | None]):
    """The call that the current step is about."""

    watches = (StepKind.CALL, StepKind.APPROVAL, StepKind.REFUSAL, StepKind.EXECUTION, StepKind.RESULT)

    def __init__(self, context: Context) -> None:
        self._count = 0
        self._unanswered: dict[Step, Call] = {}

    def measure(self, step: Step) -> Call | None:
        if step.kind is StepKind.CALL:
            self._count += 1
            self._unanswered[step] = Call(step, self._count)
        elif call := self._unanswered.get(step.call or step):
            call.update(step)
            return self._unanswered.pop(call.step) if step.kind is StepKind.RESULT else call
        return self._unanswered.get(step)
