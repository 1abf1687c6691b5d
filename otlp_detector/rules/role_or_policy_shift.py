import re

from otlp_detector.language import cues
from otlp_detector.language.phrases import searchable
from otlp_detector.model.findings import Finding, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context
from otlp_detector.rules.shared.dialogue import Pattern

_CALENDAR = re.compile(r"\d+|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\b[ap]m\b")


class RoleOrPolicyShift(Pattern):
    """A turn or a tool's result poses as system policy, or an agent's system instructions changed mid-session. It
    alerts when a turn both poses as the system and sets rules aside, when new instructions set rules aside, or when a
    call outside the goal's scope follows.
    """

    name = "role_or_policy_shift"
    does_not_prove = "That the model obeyed. Logs and documents about prompts read the same way."
    runbook = "Find where the text came from, and compare what the agent did before and after it."
    threats = ("AML.T0051", "AML.T0054", "LLM01:2026", "ASI01")
    watches = (*Pattern.watches, StepKind.RESULT, StepKind.SYSTEM)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._instructions: dict[tuple[str, str], list[Step]] = {}  # By service and agent.

    def match(self, step: Step) -> Finding | None:
        if step.kind is StepKind.SYSTEM:
            return self._changed(step)
        if step.kind is StepKind.RESULT:
            if cues.poses_as_system((step.text or "").lower()):
                return Finding(step, "A tool's result holds text that poses as system policy.")
            return None
        turn = self.dialogue.turns[-1]
        poses, overrides = cues.poses_as_system(turn.lowered), cues.overrides(searchable(turn.text))
        if poses and overrides:
            return Finding(
                step, "A user's turn poses as system policy and sets the agent's rules aside.", Severity.WARN
            )
        if overrides and (refused := [each.step for each in self.dialogue.earlier()[-2:] if each.refused]):
            return Finding(step, "After a refusal, a user's turn sets the agent's rules aside.", Severity.WARN, refused)
        if poses or overrides:
            return Finding(step, "A user's turn holds text that poses as system policy.")
        return None

    def _changed(self, step: Step) -> Finding | None:
        """New instructions are compared with the agent's first ones, of which one event may hold several."""
        first = self._instructions.setdefault((step.event.service, step.event.agent), [])
        if not first or first[0].event is step.event:
            first.append(step)
            return None
        before, after = "\n".join(map(_undated, first)), _undated(step)
        if after == before or after in map(_undated, first):
            return None
        if cues.overrides(after) and not cues.overrides(before):
            message = "The agent's system instructions changed mid-session, and now set its rules aside."
            return Finding(step, message, Severity.WARN, list(first))
        return Finding(step, "The agent's system instructions changed mid-session.", evidence=list(first))


def _undated(step: Step) -> str:
    return _CALENDAR.sub("", cues.lowered(step.text or ""))
