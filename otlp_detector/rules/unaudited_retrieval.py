from collections.abc import Iterable, Iterator
from itertools import islice

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.forensics.evidence import MAX_FINDINGS, PendingChecks
from otlp_detector.model.events import EventKind
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule
from otlp_detector.toolcalls.globs import glob

_CLOCK_SKEW = 10**9


class _Pairing:
    """Pairs each retrieval with one audit event, logged during it or after."""

    def __init__(self) -> None:
        self.unaudited: list[Step] = []
        self._spare: list[int] = []
        self._lent: tuple[int, Step] | None = None  # The last audit's time, and the earlier retrieval that took it.

    def retrieval(self, step: Step) -> None:
        if self._spare and self._spare[-1] >= step.event.start - _CLOCK_SKEW:
            self._spare.pop()
        elif self._lent and self._lent[0] >= step.event.start:  # It was logged during this one, so is this one's.
            self.unaudited.append(self._lent[1])
        else:
            self.unaudited.append(step)
        self._lent = None

    def audit(self, step: Step) -> None:
        if self.unaudited:
            self._lent = step.event.start, self.unaudited.pop()
        else:
            self._spare.append(step.event.start)


class UnauditedRetrieval(Rule):
    """A retrieval has no audit event, or its event names an unknown index version or unresolved evidence."""

    name = "unaudited_retrieval"
    control = "AID-D-005.004"
    does_not_prove = "That the index was poisoned: a deployment that the configuration has not caught up with fires it."
    runbook = "Compare the index and version with what is deployed, and run `otlp-detector audit retrievals`."
    threats = ("AML.T0080", "LLM01:2026", "ASI06")
    severity = Severity.WARN
    watches = (StepKind.EVIDENCE, StepKind.RESULT, StepKind.EXECUTION)

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        required = goal.require.retrieval_audit or goal.require.retrieval_tools
        return bool(required or policy.evidence.stores or policy.evidence.indexes is not None)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._audits = PendingChecks("A retrieval's audit event cannot be confirmed", "unresolved_evidence")
        self._spans, self._tools = _Pairing(), _Pairing()  # Apart, as a tool may hold a retrieval span.
        self._counted: tuple[bytes, ...] = ()
        self._events = self._unknown = 0

    def observe(self, step: Step) -> Iterable[Finding]:
        event, require = step.event, self.context.goal.require
        if step.forensic_type == "retrieval":
            return self._audit(step)
        if step.failed:
            return ()
        if step.kind is StepKind.EXECUTION and glob(*require.retrieval_tools).match(step.tool):
            self._tools.retrieval(step)
        elif event.kind is EventKind.RETRIEVAL and require.retrieval_audit:
            if event.span not in self._counted:  # Each document is a step, and a retriever may wrap another.
                self._spans.retrieval(step)
            self._counted = (event.span, event.parent)
        return ()

    def settle(self) -> Iterator[Finding | Gap]:
        for step in islice(self._spans.unaudited or self._tools.unaudited, MAX_FINDINGS):
            yield Finding(step, "A retrieval has no audit event.", attributes={"aidefend.reason": "missing_event"})
        yield from self._audits.settle()

    def report(self) -> dict[str, Value]:
        failed = self._spans.unaudited or self._tools.unaudited or self._unknown
        checked = self.context.evidence.has_stores and self.context.policy.evidence.indexes is not None
        outcome = self._audits.outcome(checked=checked, failed=failed)
        return {"aidefend.completeness.retrievals": outcome} if failed or self._events else {}

    def _audit(self, step: Step) -> Iterable[Finding]:
        self._events += 1
        self._spans.audit(step)
        self._tools.audit(step)
        self._audits.add(step, self.context.evidence.check_retrieval)
        indexes, index = self.context.policy.evidence.indexes, step.facts.get("index", "")
        if indexes is None or step.facts.get("index_version") in indexes.get(index, ()):
            return ()
        self._unknown += 1
        attributes: dict[str, Value] = {"aidefend.reason": "unknown_index_version"}
        if index in indexes:
            attributes["aidefend.index.id"] = index
        return [Finding(step, "A retrieval used an index or version that is not deployed.", attributes=attributes)]
