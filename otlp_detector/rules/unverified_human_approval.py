from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.forensics.evidence import MAX_FINDINGS, PendingChecks
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.rules.shared.call_log import CallLog

UNCHECKED = Gap(
    "approval_unchecked",
    "A required approval was taken on the agent's word; set evidence::stores and evidence::operators to verify it.",
)


class UnverifiedHumanApproval(Rule):
    """A tool ran without the approval that its goal requires, or after a rejection; or an approval's signature, action
    digest or operator does not verify.
    """

    name = "unverified_human_approval"
    control = "AID-D-005.004"
    does_not_prove = "That nobody approved: an approval that names no session can fail to be joined to its call."
    runbook = (
        "Find the call in the approval service's own records, and ask the operator. Undo it if they did not agree."
    )
    threats = ("AML.T0053", "LLM03:2026", "ASI02", "ASI03")
    severity = Severity.ERROR
    watches = (StepKind.EVIDENCE, StepKind.EXECUTION)
    needs_evidence = True
    eager = True  # An agent that skips the approval may log nothing at all.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._active = bool(context.goal.require.human_approval)
        self._log = context.shared(CallLog)
        self._approvals = PendingChecks("An approval does not verify", "invalid_approval")
        self._has_approval = False
        self._used: dict[str, Step] = {}
        self._unused: dict[str, dict[Step, None]] = {}  # Approvals that no run has relied on, by action digest.
        self._reported: set[LoggedCall] = set()

    def observe(self, step: Step) -> Iterable[Finding]:
        if step.forensic_type == "human_decision":
            self._active = True
            unused = self._unused.setdefault(step.facts.get("action_digest", ""), {})
            if step.facts.get("decision") != "REJECTED":
                unused[step] = None
                self._check_at(step, step.event.start)
            else:  # It uses up the approvals before it, so that no copy of one can undo it.
                for approval in unused:
                    self._check_at(approval, approval.event.start, self._used)
                unused.clear()
        elif self._active and step.action is not None and (call := self._log.see(step)) and call.began is not None:
            if call.decision and call.approved:
                self._unused.get(call.digest, {}).pop(call.decision, None)
                self._check_at(call.decision, call.began, self._used)
            elif call.rejected and step is call.result:
                self._reported.add(call)
                return [_finding(call)]
        return ()

    def settle(self) -> Iterator[Finding | Gap]:
        if not self._active:
            return
        yield from (_finding(call) for call in islice(self._log.unapproved, MAX_FINDINGS) if call not in self._reported)
        yield from self._approvals.settle()
        required = self._has_approval and self.context.goal.require.human_approval
        if required and not self.context.evidence.verifies_approvals:
            yield UNCHECKED

    def report(self) -> dict[str, Value]:
        if not self._active or not (self._log.unapproved or self._has_approval):
            return {}
        outcome = self._approvals.outcome(checked=self.context.evidence.verifies_approvals, failed=self._log.unapproved)
        return {"aidefend.completeness.approvals": outcome}

    def _check_at(self, approval: Step, time: int, used: dict[str, Step] | None = None) -> None:
        self._has_approval = True
        check = self.context.evidence.check_approval
        self._approvals.add(approval, partial(check, tenant=self.context.tenant, at=time, used=used))


def _finding(call: LoggedCall) -> Finding:
    reason, what = ("rejected", "a person had rejected") if call.rejected else ("no_approval", "nobody had approved")
    evidence = [call.decision, *call.stages] if call.decision else call.stages
    attributes = {**call.attributes(), "aidefend.reason": reason}
    return Finding(call.cause, f"A tool ran although {what} the call.", evidence=evidence, attributes=attributes)
