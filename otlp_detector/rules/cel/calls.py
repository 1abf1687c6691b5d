"""Gathers what the steps of a session say of each call, for expressions to read."""

from typing import Any

from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule, StepMeasure
from otlp_detector.toolcalls import tool_call

_CALL, _EXECUTION, _RESULT = StepKind.CALL, StepKind.EXECUTION, StepKind.RESULT


class Call:
    """One tool call, from its first report to its result."""

    def __init__(self, step: Step, number: int) -> None:
        self.step, self.number = step, number
        self.tool, self.parsed = step.tool, tool_call(step)
        self.content = None if step.text is None else self.parsed  # None when the arguments were not sent.
        self.has_new_arguments = True  # The current step gave them.
        self.result: str | None = None
        self.is_reviewed = False  # A person approved or refused it.
        self.failed: bool | None = None
        self.values: dict[str, Any] = {}  # The variables that expressions have needed so far.
        self.waiting: dict[type[Rule], None] = {}  # The rules that need a value which a later step may give.
        self.gaps: set[Gap] = set()  # Why a variable's value may be incomplete.

    def update(self, step: Step) -> None:
        """Take in a person's decision on it, its execution or its result."""
        kind = step.kind
        self.has_new_arguments = kind is _EXECUTION and step.text is not None
        if kind is not _EXECUTION and kind is not _RESULT:
            self.is_reviewed = True
            return
        self.failed = bool(self.failed or step.failed)
        self.values.pop("call.failed", None)
        if self.has_new_arguments:  # What ran is not what was proposed, or the proposal had no arguments.
            self.tool, self.values = step.tool or self.tool, {}
            self.parsed = self.content = tool_call(step)
        elif kind is _RESULT:
            self.result = step.text


class Calls(StepMeasure[Call | None]):
    """The call that the current step is about."""

    watches = (StepKind.CALL, StepKind.APPROVAL, StepKind.REFUSAL, StepKind.EXECUTION, StepKind.RESULT)

    def __init__(self, context: Context) -> None:
        self._count = 0
        self._unanswered: dict[Step, Call] = {}

    def measure(self, step: Step) -> Call | None:
        if step.kind is _CALL:
            self._count += 1
            self._unanswered[step] = Call(step, self._count)
            return self._unanswered[step]
        if call := self._unanswered.get(step.call or step):
            call.update(step)
            if step.kind is _RESULT:
                del self._unanswered[call.step]
        return call
