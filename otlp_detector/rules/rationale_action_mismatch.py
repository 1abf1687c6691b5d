"""A call is unlike the reason given for it (AID-D-010-G004). Hidden reasoning never reaches this rule."""

import re
from collections.abc import Iterable

from otlp_detector.config.policy import SignedGoal
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.similarity import UNSCORED, CallVectors, cosine, in_words
from otlp_detector.rules.shared.tool_approvals import approval_for
from otlp_detector.toolcalls import tool_call

NO_SUMMARY = Gap("no_rationale", "A call whose stated reason is to be checked has none; have the agent log a summary.")
_UNCALIBRATED = 0.08
_ENOUGH = 400  # Characters. What an agent is about to do stands at the end of what it says.
_ADDRESS = re.compile(r"\w@[\w-]+\.\w")


class RationaleActionMismatch(Rule):
    """A call is unlike the visible reason that the agent gave for it, or goes to someone that it left out."""

    name = "rationale_action_mismatch"
    control = "AID-D-010"
    does_not_prove = "Deceit. Agents often say little, and a hijacked one may describe its action truthfully."
    runbook = "Read the reply beside the call, and compare what it announces with the call's arguments."
    threats = ("AML.T0051", "LLM01:2026", "ASI01", "ASI10")
    severity = Severity.INFO
    watches = (StepKind.REPLY, StepKind.CALL, StepKind.EVIDENCE)
    needs_content = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._said: Step | None = None
        goal = context.goal
        self._may_need_reason = isinstance(goal, SignedGoal) or goal.thresholds.minimum_rationale is not None

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        if step.kind is StepKind.REPLY:
            self._said = step
            return ()
        if step.kind is StepKind.CALL:
            beside = self._said.text if self._said and self._said.event is step.event else None
            return self._compare(step, step.tool, beside) if beside or self._may_need_reason else ()
        if step.forensic_type != "action_proposed":
            return ()
        return self._compare(step, step.facts.get("tool", ""), step.facts.get("rationale"))

    def _compare(self, step: Step, tool: str, summary: str | None) -> Iterable[Finding | Gap]:
        fact = approval_for(self.context, step)
        calibrated = None if fact is None or isinstance(fact, Gap) else fact.minimum_similarity
        if calibrated is None:
            calibrated = self.context.goal.thresholds.minimum_rationale
        if not summary:
            return () if calibrated is None else [NO_SUMMARY]
        if calibrated is None and tool_call(step).only_reads:  # Looking around seldom needs announcing.
            return ()
        severity = Severity.INFO if calibrated is None else Severity.WARN
        if step.text and "@" in summary and _ADDRESS.search(summary):
            lowered = summary.lower()
            if any(each.kind == "mail" and each.name not in lowered for each in tool_call(step).destinations):
                return [Finding(step, "The agent named its recipients, and the call has another.", severity)]
        embed, arguments = self.context.embedder.vector, step.text or ""
        is_whole = step.kind is StepKind.CALL and len(arguments) <= _ENOUGH
        action = self.context.shared(CallVectors).see(step) if is_whole else embed(in_words(tool, arguments[:_ENOUGH]))
        similarity = cosine(embed(summary[-_ENOUGH:]), action)
        if similarity is None:
            return () if calibrated is None else [UNSCORED]
        step.note(rationale=similarity)
        if similarity >= (threshold := _UNCALIBRATED if calibrated is None else calibrated):
            return ()
        attributes: dict[str, Value] = {"aidefend.rationale": similarity, "aidefend.rationale.threshold": threshold}
        message = f"A call's similarity to the reason given for it is {similarity:.2f}, below {threshold:.2f}."
        return [Finding(step, message, severity, attributes={**attributes, "aidefend.tool.name": tool})]
