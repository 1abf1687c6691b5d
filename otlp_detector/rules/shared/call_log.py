"""A session's calls, each followed through its stages, and those among them that lack something."""

from collections import defaultdict, deque

from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.toolcalls.globs import glob

STAGES = frozenset({"goal_accepted", "action_proposed", "policy_verdict", "tool_result", "goal_complete"})
"""A session that sends any of these is held to all the stages of each call."""

Calls = dict[LoggedCall, None]  # A set with a stable order.


class CallLog(Measure[LoggedCall | None]):
    """Follows each action through proposal, verdict, approval, span and result."""

    watches = (StepKind.EVIDENCE, StepKind.EXECUTION)

    def __init__(self, context: Context) -> None:
        require = context.goal.require
        self.logged = require.forensic_log  # Whether every call must have all its stages.
        self.executed: Calls = {}
        self.unallowed: Calls = {}
        self.incomplete: Calls = {}
        self.unapproved: Calls = {}
        self._needs_approval = glob(*require.human_approval).match
        # Most sessions have no forensic events, so their spans are only put aside.
        self._unread: list[Step] | None = None if require.forensic_log or require.human_approval else []
        self._calls: dict[int | None, LoggedCall] = defaultdict(LoggedCall)  # By action.
        self._last_end: dict[str, int] = {}  # By tool.
        self._allowed: list[LoggedCall] = []
        self._proposed: dict[str, LoggedCall] = {}  # By action digest, as are the decisions.
        self._decisions: dict[str, deque[Step]] = defaultdict(deque)

    def measure(self, step: Step) -> LoggedCall | None:
        """Returns the call that the step belongs to."""
        if self._unread is not None and not step.forensic_type:
            self._unread.append(step)
            return None
        steps, self._unread = [*(self._unread or ()), step], None
        for each in steps:
            if call := self._take(each):
                self._classify(call)
        return call

    def _take(self, step: Step) -> LoggedCall | None:
        self.logged = self.logged or step.forensic_type in STAGES
        match step.forensic_type:
            case "action_proposed":
                return self._propose(step, self._calls[step.action])
            case "policy_verdict":
                return self._judge(step, self._calls[step.action])
            case "tool_result":
                return self._finish(step, self._calls[step.action])
            case "human_decision":
                return self._decide(step)
            case "goal_complete":
                while self._allowed:
                    call = self._allowed.pop()
                    call.overdue = True
                    self._classify(call)
        return None if step.action is None else self._run(step, self._calls[step.action])

    def _run(self, span: Step, call: LoggedCall) -> LoggedCall:
        event = span.event
        call.span, call.tool = call.span or span, span.tool
        if "action_id" in span.facts:
            self._start(call, event.start)
        elif not call.concluded_since(event.start):  # Otherwise it is a framework's span around a decorated tool.
            # Spans that overlap may be paired with each other's events, so only their ends can be held against them.
            self._start(call, event.end if event.start < self._last_end.get(span.tool, 0) else event.start)
            self._last_end[span.tool] = event.end
        return call

    def _propose(self, step: Step, call: LoggedCall) -> LoggedCall:
        call.proposal, call.tool = step, call.tool or step.facts.get("tool", "")
        self._proposed[call.digest] = call
        return call

    def _judge(self, step: Step, call: LoggedCall) -> LoggedCall:
        if not (call.ran and call.verdict):
            call.verdict = step
        if "action_id" in step.facts:
            self._allowed.append(call)  # Our library's caller may wait for hours, such as for a person.
        else:
            call.overdue = not self._needs_approval(call.tool)
        return call

    def _finish(self, step: Step, call: LoggedCall) -> LoggedCall:
        judged = call.digest
        call.result, call.tool = step, step.facts.get("tool", call.tool)
        if call.digest != judged:
            call.decision = None
        if step.facts.get("outcome") != "skipped":
            self._start(call, step.event.start)
        if step.event.failed and call.decision and call.approved:
            self._decisions[call.digest].appendleft(call.decision)  # A failed call may be tried again.
        return call

    def _decide(self, step: Step) -> LoggedCall | None:
        digest, decision = step.facts.get("action_digest"), step.facts.get("decision")
        if not digest or decision not in ("APPROVED", "REJECTED"):
            return None
        standing = self._decisions[digest]
        if standing and standing[0].facts["decision"] != decision:
            standing.clear()
        standing.append(step)
        return self._proposed.get(digest)

    def _start(self, call: LoggedCall, began: int) -> None:
        """One approval covers one call, and a rejection stands until it is overruled."""
        call.began = began if call.began is None else min(call.began, began)
        standing = self._decisions.get(call.digest)
        if standing and not call.decision and call.follows(standing[0]):
            call.decision = standing[0]
            if not call.rejected:
                standing.popleft()

    def _classify(self, call: LoggedCall) -> None:
        ran, standing = call.ran, self._decisions.get(call.digest)
        refused = standing and standing[0].facts["decision"] == "REJECTED"
        due = ran or (call.overdue and call.allowed and not refused)
        for calls, belongs in (
            (self.executed, ran),
            (self.unallowed, ran and not call.allowed),
            (self.incomplete, due and call.missing()),
            (self.unapproved, ran and (call.rejected or (not call.approved and self._needs_approval(call.tool)))),
        ):
            if belongs:
                calls[call] = None
            else:
                calls.pop(call, None)
