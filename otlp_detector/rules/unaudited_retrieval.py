from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import Goal, Policy
from otlp_detector.forensics.evidence import MAX_FINDINGS, PendingChecks
from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule

_CLOCK_SKEW = 10**9


class _Pairing:
    """Pairs each retrieval with one audit event, logged during it or after."""

    def __init__(self) -> None:
        self._missed: list[Step] = []  # No later event can be theirs.
        self._waiting: list[Step] = []
        self._spare: list[Event] = []
        self._guessed: list[tuple[Event, Step]] = []  # Pairs that only their times suggest.
        self._last_end = 0

    def unaudited(self) -> list[Step]:
        return list(islice(chain(self._missed, self._waiting), MAX_FINDINGS))

    def audit(self, audit: Event) -> None:
        if self._waiting:
            self._guessed.append((audit, self._waiting.pop()))
        else:
            self._spare.append(audit)

    def retrieval(self, step: Step) -> None:
        """A retrieval is seen when it ends, and has first claim on the events that were logged during it."""
        span, during = step.event, self._take_during(step.event)
        others = [audit for audit in during if audit.span != span.span]
        self._last_end = span.end
        if not during:
            self._waiting.append(step)
            return
        if len(others) == len(during):
            self._guessed.append((others.pop(0), step))
        # The rest can only be those of retrievals that ran beside this one.
        self._missed += (each for each in self._waiting if each.event.end < span.start)
        self._waiting = [each for each in self._waiting if each.event.end >= span.start]
        for audit in others:
            self.audit(audit)

    def _take_during(self, span: Event) -> list[Event]:
        during = []
        while self._spare and self._may_be_during(self._spare[-1], span):
            during.append(self._spare.pop())
        while self._guessed and self._guessed[-1][0].start >= span.start:
            audit, earlier = self._guessed.pop()
            during.append(audit)
            self._waiting.append(earlier)
        return sorted(during, key=attrgetter("start"))

    def _may_be_during(self, audit: Event, span: Event) -> bool:
        other_clock = audit.service != span.service and audit.start > self._last_end
        return audit.span == span.span or audit.start >= span.start - (_CLOCK_SKEW if other_clock else 0)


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
        for step in self._spans.unaudited() or self._tools.unaudited():
            yield Finding(step, "A retrieval has no audit event.", attributes={"aidefend.reason": "missing_event"})
        yield from self._audits.settle()

    def report(self) -> dict[str, Value]:
        failed = self._spans.unaudited() or self._tools.unaudited() or self._unknown
        checked = self.context.evidence.has_stores and self.context.policy.evidence.indexes is not None
        outcome = self._audits.outcome(checked=checked, failed=failed)
        return {"aidefend.completeness.retrievals": outcome} if failed or self._events else {}

    def _audit(self, step: Step) -> Iterable[Finding]:
        self._events += 1
        self._spans.audit(step.event)
        self._tools.audit(step.event)
        self._audits.add(step, self.context.evidence.check_retrieval)
        indexes, index = self.context.policy.evidence.indexes, step.facts.get("index", "")
        if indexes is None or step.facts.get("index_version") in indexes.get(index, ()):
            return ()
        self._unknown += 1
        attributes: dict[str, Value] = {"aidefend.reason": "unknown_index_version"}
        if index in indexes:
            attributes["aidefend.index.id"] = index
        return [Finding(step, "A retrieval used an index or version that is not deployed.", attributes=attributes)]
