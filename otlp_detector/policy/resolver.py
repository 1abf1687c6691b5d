"""What one session has been approved to do: the goal that its spans fit, or a task signed for it alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from otlp_detector.model.events import Event
from otlp_detector.model.findings import Gap
from otlp_detector.model.time import LAST_TIME
from otlp_detector.policy.goals import CompiledGoal, Goals

if TYPE_CHECKING:
    from otlp_detector.policy.bodies import ToolApproval, Verified

UNBOUND = Gap("approval_invalid", "A signed tool approval is for a session that matches no signed goal.", error=True)


class GoalResolver:
    def __init__(self, goals: Goals, kept_goal: str | None = None) -> None:
        """`kept_goal` is the name of the goal that the session had before its start was forgotten."""
        self.goals, self.resumed = goals, kept_goal is not None
        self._kept = next((each for each in goals.mandates if each.goal.name == kept_goal), None)
        self._fits: dict[bytes, tuple[int, bytes, int]] = {}  # By trace: start, trace and goal.
        self._best_fit: tuple[int, bytes, int] | None = None
        self._task: CompiledGoal | None = None
        self._approvals: dict[str, Verified[ToolApproval]] = {}
        self._asked: dict[str, int] = {}  # By call: one more than its approval's revision, or 0.
        self._papers: list[Verified[Any]] = []
        self._papers_read = 0

    @property
    def mandate(self) -> CompiledGoal:
        fitted = self.goals.mandates[self._best_fit[2]] if self._best_fit else self.goals.unapproved
        return self._task or self._kept or fitted

    def consider(self, events: list[Event]) -> None:
        """The earliest trace that fits any goal decides, so no later turn can choose a wider one."""
        for event in events if self.goals.mandates else ():
            if event.digest and (goal := self.goals.first_fit(event.labels)) is not None:
                start, _, best = self._fits.get(event.trace, (LAST_TIME, b"", goal))
                fit = self._fits[event.trace] = (min(start, event.start), event.trace, min(best, goal))
                self._best_fit = min(self._best_fit or fit, fit)

    def read(self, papers: list[Verified[Any]]) -> bool:
        """Take in the conversation's signed documents. True means that one bears on a call already judged."""
        late = False
        if papers is not self._papers and (papers or self._papers):  # The session has another conversation id now.
            late, self._task, self._approvals, self._papers_read = bool(self._asked), None, {}, 0
        self._papers = papers
        for paper in papers[self._papers_read :]:
            if paper.document.kind == "task":
                self._task = CompiledGoal(paper.body, self.goals)
            else:
                call_id = paper.document.subject.rpartition("/")[2]
                self._approvals[call_id] = paper
                late |= call_id in self._asked
        self._papers_read = len(papers)
        return late

    def faults(self) -> list[Gap]:
        unbound = self._approvals and self.mandate.baseline != "signed_goal"
        return [*self.goals.faults, UNBOUND] if unbound else self.goals.faults

    def approval(self, call_id: str) -> Verified[ToolApproval] | None:
        paper = self._approvals.get(call_id)
        self._asked[call_id] = paper.document.revision + 1 if paper else 0
        return paper

    def approvals_used(self) -> int:
        """A number that changes when an approval of a judged call comes or is revised."""
        return sum(self._asked.values()) % LAST_TIME
