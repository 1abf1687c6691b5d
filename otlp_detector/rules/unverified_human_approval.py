"""A call needed a person's approval, and there is none that can be believed."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from otlp_detector.errors import TrustError, UnavailableError
from otlp_detector.forensics.call_log import CallLog
from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.forensics.decisions import verify_decision
from otlp_detector.forensics.facts import authenticated
from otlp_detector.forensics.stores import MOST_FINDINGS, Stores, Unproven
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.toolcalls.globs import glob
from otlp_detector.trust.documents import read_trusted_key

UNCHECKED = Gap(
    "approval_unchecked",
    "A required approval was taken on the agent's word; set evidence::stores and evidence::operators to verify it.",
)


class UnverifiedHumanApproval(Rule):
    name = "unverified_human_approval"
    control = "AID-D-005.004"
    summary = (
        "A tool ran without the approval that its goal requires, or after a rejection; or an approval's signature, "
        "action digest or operator does not verify."
    )
    does_not_prove = "That nobody approved: an approval that names no session can fail to be joined to its call."
    runbook = (
        "Find the call in the approval service's own records, and ask the operator. Undo it if they did not agree."
    )
    threats = ("AML.T0053", "LLM03:2026", "ASI02", "ASI03")
    severity = Severity.ERROR
    watches = (StepKind.EVIDENCE,)
    eager = True  # An agent that skips the approval may log nothing at all.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._active = bool(context.goal.require.human_approval)
        self._needed_until: dict[Step, int] = {}  # By approval.
        self._reported: set[LoggedCall] = set()

    def observe(self, step: Step) -> Iterable[Finding]:
        kind = step.forensic_type
        if kind == "human_decision":
            self._active = True
            if step.facts.get("decision") != "REJECTED":
                self._needed_until[step] = step.event.start
                self._approvals.add(step)
        elif kind == "tool_result" and self._active and (call := self.context.shared(CallLog).advance(step)):
            if call.decision and call.began and call.approved:
                self._needed_until[call.decision] = call.began
                self._approvals.add(call.decision)
            elif call.ran and call.rejected:
                self._reported.add(call)
                return [_finding(call)]
        return ()

    def settle(self) -> Iterator[Finding | Gap]:
        if not self._active:
            return
        yield from (_finding(call) for call in islice(self._unapproved(), MOST_FINDINGS) if call not in self._reported)
        for step, problem in self._approvals.problems():
            reason: dict[str, Value] = {"aidefend.reason": "invalid_approval"}
            yield Finding(step, f"An approval does not verify: {problem}.", attributes=reason)
        yield from self._approvals.gaps
        if self._needed_until and self.context.goal.require.human_approval and not self._can_verify():
            yield UNCHECKED

    def report(self) -> dict[str, Value]:
        if not self._active or not (self._unapproved() or self._needed_until):
            return {}
        outcome = self._approvals.outcome(checked=self._can_verify(), failed=self._unapproved())
        return {"aidefend.completeness.approvals": outcome}

    @cached_property
    def _approvals(self) -> Unproven:
        return Unproven(self._check)

    def _unapproved(self) -> dict[LoggedCall, None]:
        log = self.context.shared(CallLog)
        log.advance()
        return log.unapproved

    def _can_verify(self) -> bool:
        return bool(self.context.policy.evidence.stores and self.context.policy.evidence.operators)

    def _check(self, step: Step) -> None:
        facts, evidence = step.facts, self.context.policy.evidence
        if not authenticated(step):
            raise TrustError("it names no authenticated operator")
        if "action_digest" not in facts or facts.get("decision") != "APPROVED":
            raise TrustError("it lacks the action digest or the decision")
        files = [
            file for name, own in evidence.operators.items() if glob(name).match(facts["principal"]) for file in own
        ]
        if evidence.operators and not files:
            raise TrustError("its operator is not among those who may approve")
        stores, reference = Stores(evidence.stores), facts.get("reference", "")
        if not self._can_verify():
            stores.check(reference)
            return
        sealed = stores.read(reference)
        try:
            keys = [read_trusted_key(file) for file in files]
        except TrustError as error:
            raise UnavailableError(str(error)) from error
        verify_decision(sealed, keys, facts, self.context.tenant, self._needed_until[step])


def _finding(call: LoggedCall) -> Finding:
    reason, what = ("rejected", "a person had rejected") if call.rejected else ("no_approval", "nobody had approved")
    evidence = [call.decision, *call.stages] if call.decision else call.stages
    attributes = {**call.attributes(), "aidefend.reason": reason}
    return Finding(call.cause, f"A tool ran although {what} the call.", evidence=evidence, attributes=attributes)
