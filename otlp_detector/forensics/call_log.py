"""A session's calls, each followed through its stages, and those among them that lack something."""

from collections import defaultdict, deque

from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.forensics.facts import facts, forensic_type
from otlp_detector.forensics.join import Join
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context
from otlp_detector.toolcalls.globs import glob

STAGES = frozenset({"goal_accepted", "action_proposed", "policy_verdict", "tool_result", "goal_complete"})
"""A session that sends any of these is held to all the stages of each call."""

Calls = dict[LoggedCall, None]  # A set with a stable order.


class CallLog:
    """Rules share one. It reads the session's steps itself, so that a rule need not watch them all."""

    def __init__(self, context: Context) -> None:
        self.logged = context.goal.require.forensic_log
        self.executed: Calls = {}
        self.unallowed: Calls = {}
        self.incomplete: Calls = {}
        self.unapproved: Calls = {}
        self._context = context
        self._join = Join()
        self._read = 0
        self._last: LoggedCall | None = None
        self._allowed: list[LoggedCall] = []
        self._proposed: dict[str, LoggedCall] = {}
        self._decisions: dict[str, deque[Step]] = defaultdict(deque)

    def advance(self, until: Step | None = None) -> LoggedCall | None:
        """Read up to a step, or else to the end. Returns the call that the step belongs to."""
        steps = self._context.steps
        while self._read < len(steps) and not (self._read and steps[self._read - 1] is until):
            self._last = self._take(steps[self._read])
            self._read += 1
            if self._last:
                self._file(self._last)
        return self._last

    def _take(self, step: Step) -> LoggedCall | None:
        if step.kind is StepKind.EXECUTION:
            call, began = self._join.of_span(step)
            call.span, call.tool = call.span or step, step.tool
            if began is not None:
                self._start(call, began)
            return call
        kind = forensic_type(step)
        self.logged = self.logged or kind in STAGES
        match kind:
            case "action_proposed":
                return self._propose(step)
            case "policy_verdict":
                return self._judge(step)
            case "tool_result":
                return self._finish(step)
            case "human_decision":
                return self._decide(step)
            case "goal_complete":
                while self._allowed:
                    call = self._allowed.pop()
                    call.overdue = True
                    self._file(call)
        return None

    def _propose(self, step: Step) -> LoggedCall:
        call = self._join.of_event(step)
        call.proposal, call.tool = step, call.tool or facts(step).get("tool", "")
        self._proposed[call.digest] = call
        return call

    def _judge(self, step: Step) -> LoggedCall:
        call = self._join.of_event(step)
        if not (call.ran and call.verdict):
            call.verdict = step
        if "action_id" in facts(step):
            self._allowed.append(call)  # Our library's caller may wait for hours, such as for a person.
        else:
            call.overdue = not self._needs_approval(call)
        return call

    def _finish(self, step: Step) -> LoggedCall:
        call = self._join.of_event(step)
        judged = call.digest
        call.result, call.tool = step, facts(step).get("tool", call.tool)
        if call.digest != judged:
            call.decision = None
        if facts(step).get("outcome") != "skipped":
            self._start(call, step.event.start)
        if step.event.failed and call.decision and call.approved:
            self._decisions[call.digest].appendleft(call.decision)  # A failed call may be tried again.
        return call

    def _decide(self, step: Step) -> LoggedCall | None:
        digest, decision = facts(step).get("action_digest"), facts(step).get("decision")
        if not digest or decision not in ("APPROVED", "REJECTED"):
            return None
        standing = self._decisions[digest]
        if standing and facts(standing[0])["decision"] != decision:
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

    def _needs_approval(self, call: LoggedCall) -> bool:
        return bool(glob(*self._context.goal.require.human_approval).match(call.tool))

    def _file(self, call: LoggedCall) -> None:
        self._join.requeue(call)
        ran, standing = call.ran, self._decisions.get(call.digest)
        refused = standing and facts(standing[0])["decision"] == "REJECTED"
        due = ran or (call.overdue and call.allowed and not refused)
        for calls, belongs in (
            (self.executed, ran),
            (self.unallowed, ran and not call.allowed),
            (self.incomplete, due and call.missing()),
            (self.unapproved, ran and (call.rejected or (not call.approved and self._needs_approval(call)))),
        ):
            if belongs:
                calls[call] = None
            else:
                calls.pop(call, None)
