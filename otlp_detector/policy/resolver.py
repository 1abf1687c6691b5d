"""What one session has been approved to do: the goal that its spans match, or a task signed for it alone."""

from typing import Any

from propcache.api import cached_property

from otlp_detector.model.events import AGENT, OTHER, Event
from otlp_detector.model.findings import Gap
from otlp_detector.model.time import LAST_TIME
from otlp_detector.policy.bodies import ToolApproval, Verified
from otlp_detector.policy.goals import CompiledGoal, Goals
from otlp_detector.policy.matching import GoalMatches

UNBOUND = Gap("approval_invalid", "A signed tool approval is for a session that matches no signed goal.", error=True)


class GoalResolver:
    """Chooses one session's goal, and holds its signed tool approvals."""

    def __init__(self, goals: Goals, kept_goal: str | None = None) -> None:
        """`kept_goal` is the name of the goal that the session had before its start was forgotten."""
        self.goals, self.resumed = goals, kept_goal is not None
        self._kept = next((each for each in goals.compiled if each.goal.name == kept_goal), None)
        self._candidates = [*goals.compiled, goals.unapproved]
        self._task: CompiledGoal | None = None
        self._approvals: dict[str, Verified[ToolApproval]] = {}
        self._asked: dict[str, int] = {}  # By call: one more than its approval's revision, or 0.
        self._documents: list[Verified[Any]] = []
        self._documents_read = 0

    @cached_property
    def _matches(self) -> GoalMatches:
        return GoalMatches(self.goals)

    @property
    def goal(self) -> CompiledGoal:
        return self._task or self._kept or self._candidates[self._matches.session_goal if self.goals.compiled else 0]

    @property
    def agent_goals(self) -> list[CompiledGoal]:
        """The other goals that agents in the session have. Each still applies to its own agent's steps."""
        return [] if self._task or not self.goals.compiled else self._matches.other_goals(self.goal)

    def goals_of(self, event: Event, agent: str) -> list[CompiledGoal]:
        """`agent` is the name of the agent or sub-agent that the event belongs to."""
        return [self._candidates[index] for index in self._matches.goals_of(event, agent)]

    def consider(self, events: list[Event]) -> bool:
        """True means that earlier steps have turned out to be under another agent's goal."""
        if not self.goals.compiled:
            return False
        changed: set[int] = set()
        for event in events:
            if event.digest:
                changed |= self._matches.add(event)
        # Such a span may be the link between earlier calls and their sub-agent.
        if any(event.kind in (AGENT, OTHER) for event in events):
            changed.update(self._matches.sub_agent_goals(self.goal))
        return bool(changed) and any(self._candidates[index] in self.agent_goals for index in changed)

    def read(self, documents: list[Verified[Any]]) -> bool:
        """Take in the conversation's signed documents. True means that one bears on a call already judged."""
        late = False
        other_conversation = documents is not self._documents and (documents or self._documents)
        if other_conversation:
            late, self._task, self._approvals, self._documents_read = bool(self._asked), None, {}, 0
        self._documents = documents
        for signed in documents[self._documents_read :]:
            if signed.document.kind == "task":
                self._task = CompiledGoal(signed.body, self.goals)
            else:
                call_id = signed.document.subject.rpartition("/")[2]
                self._approvals[call_id] = signed
                late |= call_id in self._asked
        self._documents_read = len(documents)
        return late

    def faults(self) -> list[Gap]:
        unbound = self._approvals and self.goal.baseline != "signed_goal"
        return [*self.goals.faults, UNBOUND] if unbound else self.goals.faults

    def approval(self, call_id: str) -> Verified[ToolApproval] | None:
        signed = self._approvals.get(call_id)
        self._asked[call_id] = signed.document.revision + 1 if signed else 0
        return signed

    def approvals_used(self) -> int:
        """A number that changes when an approval of a judged call comes or is revised."""
        return sum(self._asked.values()) % LAST_TIME
