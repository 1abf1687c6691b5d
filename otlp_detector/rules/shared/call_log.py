"""A session's calls, each followed through its stages, and those among them that lack something."""

from collections import defaultdict
from collections.abc import Callable

from otlp_detector.config.globs import glob
from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.forensics.decisions import Decisions
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, StepMeasure

STAGES = frozenset({"goal_accepted", "action_proposed", "policy_verdict", "tool_result", "goal_complete"})
"""A session that sends any of these is held to all the stages of each call."""

MAX_OPEN_RUNS = 64  # Runs of one action that may wait for their span or their result.
_MILLISECOND = 1_000_000

Calls = dict[LoggedCall, None]  # A set with a stable order.


class CallLog(StepMeasure[LoggedCall | None]):
    """Follows each action through proposal, verdict and approval, and each of its runs through span and result."""

    watches = (StepKind.EVIDENCE, StepKind.EXECUTION)
    needs_evidence = True

    def __init__(self, context: Context) -> None:
        require = context.goal.require
        self.logged = require.forensic_log  # Whether every call must have all its stages.
        self.executed: Calls = {}
        self.unallowed: Calls = {}
        self.incomplete: Calls = {}
        self.unapproved: Calls = {}
        self._needs_approval = glob(*require.human_approval).match
        self._runs: dict[int | None, list[LoggedCall]] = defaultdict(lambda: [LoggedCall()])  # By action.
        self._verdicts: dict[int | None, Step] = {}  # The latest, by action.
        self._last_end: dict[str, int] = {}  # By tool.
        self._allowed: list[LoggedCall] = []
        self._proposed: dict[str, LoggedCall] = {}  # By action digest.
        self._decisions = Decisions()
        self._principals: set[str] = set()  # Those that accepted a goal, and the ids of those goals.
        self._goal_ids: set[str] = set()
        self.foreign_endings: list[Step] = []  # Events that complete a goal which the session did not accept.

    def measure(self, step: Step) -> LoggedCall | None:
        """Returns the call that the step belongs to."""
        if call := self._take(step):
            self._classify(call)
        return call

    def _take(self, step: Step) -> LoggedCall | None:
        self.logged = self.logged or step.forensic_type in STAGES
        match step.forensic_type:
            case "goal_accepted":
                self._principals.update(filter(None, [step.facts.get("principal")]))
                self._goal_ids.update(filter(None, [step.facts.get("goal_id")]))
            case "action_proposed":
                return self._propose(step)
            case "policy_verdict":
                return self._judge(step)
            case "tool_result":
                return self._finish(step)
            case "human_decision":
                self._decisions.add(step)
                return self._proposed.get(step.facts.get("action_digest", ""))
            case "goal_complete":
                self._complete(step)
        return None if step.action is None else self._run(step)

    def _propose(self, step: Step) -> LoggedCall:
        call = self._runs[step.action][-1]
        call.proposal, call.tool, call.foreign = step, call.tool or step.facts.get("tool", ""), self._foreign(step)
        self._proposed[call.digest] = call
        return call

    def _foreign(self, step: Step) -> tuple[str, ...]:
        """What an event names that the session has not accepted."""
        accepted = (("principal", "principal", self._principals), ("goal", "goal_id", self._goal_ids))
        return tuple(what for what, fact, ids in accepted if ids and fact in step.facts and step.facts[fact] not in ids)

    def _judge(self, step: Step) -> LoggedCall:
        call, self._verdicts[step.action] = self._runs[step.action][-1], step
        if not (call.ran and call.verdict):
            call.verdict = step
        if "action_id" in step.facts:
            self._allowed.append(call)  # Our library's caller may wait for hours, such as for a person.
        else:
            call.overdue = not self._needs_approval(call.tool)
        return call

    def _run(self, span: Step) -> LoggedCall:
        event, latest = span.event, self._runs[span.action][-1]
        if "action_id" not in span.facts and latest.concluded_since(event.start):
            latest.span = latest.span or span  # A framework's span around a decorated tool, which may not have run.
            return latest
        call = self._run_without(span, lambda run: run.span)
        call.span, call.tool, began = span, span.tool, event.start
        if "action_id" not in span.facts:
            # Spans that overlap may be paired with each other's events, so only their ends can be held against them.
            began = event.end if event.start < self._last_end.get(span.tool, 0) else event.start
            self._last_end[span.tool] = event.end
        return self._start(call, began)

    def _finish(self, step: Step) -> LoggedCall:
        if step.facts.get("outcome") == "skipped":
            call = self._runs[step.action][-1]
            call.result = call.result or step
            return call
        call = self._run_without(step, lambda run: run.ran and run.result)
        call.result, call.tool = step, step.facts.get("tool", call.tool)
        lasted = max(step.facts.get("milliseconds", 0) - 1, 0) * _MILLISECOND  # It is rounded.
        return self._start(call, step.event.start - lasted)

    def _run_without(self, step: Step, stage: Callable[[LoggedCall], object]) -> LoggedCall:
        """Each span and each result is of one run. Once every run has such a stage, the action has run again."""
        runs = self._runs[step.action]
        if stage(last := runs[-1]):
            runs.append(LoggedCall(last.tool, last.proposal, self._verdicts.get(step.action), foreign=last.foreign))
        return next(run for run in runs[-MAX_OPEN_RUNS:] if not stage(run))

    def _start(self, call: LoggedCall, began: int) -> LoggedCall:
        call.began = began if call.began is None else min(call.began, began)
        call.decision = self._decisions.take(call)
        return call

    def _complete(self, step: Step) -> None:
        if self._foreign(step):
            self.foreign_endings.append(step)
        while self._allowed:
            call = self._allowed.pop()
            call.overdue = True
            self._classify(call)

    def _classify(self, call: LoggedCall) -> None:
        ran = call.ran
        due = ran or (call.overdue and call.allowed and not self._decisions.rejects(call.digest))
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
