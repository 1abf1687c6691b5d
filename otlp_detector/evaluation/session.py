"""A session in memory: its distinct events, and the assessment that follows from the set of them."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from otlp_detector.dialects.conventions.codex import is_reply_or_usage
from otlp_detector.embedding import Embedder
from otlp_detector.evaluation.runner import AgentEvaluation, Evaluation, Fired
from otlp_detector.forensics.evidence import EvidenceResolver
from otlp_detector.model.events import MODEL, Event
from otlp_detector.model.findings import Gap, Severity, Value
from otlp_detector.model.state import Result, Results, results_of
from otlp_detector.model.steps import StepKind
from otlp_detector.policy.bodies import Verified
from otlp_detector.policy.decisions import TenantDecisions
from otlp_detector.policy.goals import CompiledGoal, Goals
from otlp_detector.policy.resolver import GoalResolver
from otlp_detector.rules.base import Context
from otlp_detector.rules.shared.passages import PassagesRead
from otlp_detector.storage.packing import PartTable
from otlp_detector.timeline import Timeline

CONFLICT = Gap(
    "conflicting_duplicate",
    "One span id arrived twice with different bytes; both were checked. Find what rewrites or forges spans.",
    error=True,
)
NO_GOAL = Gap(
    "no_approved_goal",
    "No approved goal matches this session, and require_approved_goal is set; add a goal that matches it.",
    error=True,
)


class Assessment(Struct):
    """What the rules say of a session after its latest events."""

    evaluation: Evaluation
    closing: Fired  # What stands only if the session ends here.
    report: dict[str, Value]
    results: Results | None  # Those that are new or changed.
    replay_seconds: float | None  # The CPU time that it took, if the past had changed.
    goals_digest: str
    approvals: int
    session_policy_digest: str  # Changes only with what bears on this session.


class Session:
    """One session's events, its timeline, and the state of its rules."""

    def __init__(
        self,
        tenant: str,
        resolver: GoalResolver,
        embedder: Embedder,
        digest: Callable[[str], str],
        decisions: TenantDecisions,
    ) -> None:
        self.parts = PartTable()
        self.events: dict[tuple[bytes, bytes], Event] = {}
        self.timeline = Timeline()
        self.results: list[Result] = []
        self.first: Event | None = None  # The earliest event of the agent's.
        self.named: Event | None = None  # The earliest with a conversation id.
        self.agent: Event | None = None  # The earliest with an agent's name.
        self.ended = 0
        self.decisions = decisions
        self._tenant, self._resolver, self._embedder, self._digest = tenant, resolver, embedder, digest
        self._variants: dict[tuple[bytes, bytes], dict[bytes, Event]] = {}
        self._evaluation: Evaluation | None = None
        self._goals: list[CompiledGoal] = []  # Those of that evaluation: the session's, and then its agents'.
        self._conflicted = False  # The timeline lacks a second version of an event.
        self._past_changed = False  # The rules must start again.
        self._has_content = False
        self._first_request = 0  # An index into the steps, or their length.

    @property
    def instructions(self) -> int:
        """How many sentences of untrusted text the rules keep."""
        return self._evaluation.context.shared(PassagesRead).count if self._evaluation and self._has_content else 0

    @property
    def conversation(self) -> str:
        return self.named.conversation if self.named else ""

    @property
    def tool_calls(self) -> int:
        return self.timeline.tool_calls - (self._evaluation.recalled_calls if self._evaluation else 0)

    def all_events(self) -> list[Event]:
        return [event for key, only in self.events.items() for event in self._variants.get(key, {b"": only}).values()]

    def add(self, events: list[Event]) -> list[Event]:
        """Returns the events that were new."""
        new, known_events = [], self.events
        for event in events:
            key = (event.trace, event.id)
            if (known := known_events.get(key)) is None:
                known_events[key] = event
            elif known.digest == event.digest or event.digest in self._variants.get(key, ()):
                continue
            else:
                self._variants.setdefault(key, {known.digest: known})[event.digest] = event
                self._conflicted = True
            new.append(event)
        if new:
            self._describe(new)
            self._past_changed |= self._resolver.consider(new)
            if not self._conflicted:
                self.timeline.extend(new)
            if self._evaluation is None:
                self._rebuild_timeline()
        return new

    def _rebuild_timeline(self) -> None:
        if self._conflicted:
            self.timeline, self._conflicted = Timeline(), False
            self.timeline.add(self._every_version())
        elif not self.timeline.outdated or self.timeline.rebuild():
            return
        self._past_changed, self._first_request = True, 0

    def _every_version(self) -> list[Event]:
        """Every version of a reused id is checked, so that a harmless one cannot hide another."""
        events = [event for key, event in self.events.items() if key not in self._variants]
        for versions in self._variants.values():
            least, *others = (versions[digest] for digest in sorted(versions))
            events += [least, *(msgspec.structs.replace(other, id=other.id + other.digest) for other in others)]
        return events

    def _describe(self, events: list[Event]) -> None:
        first, named, agent, ended = self.first, self.named, self.agent, self.ended
        for event in events:
            start = event.start
            if event.kind and not (event.kind is MODEL and is_reply_or_usage(event)):
                if first is None or start <= first.start:
                    first = _earlier(first, event)
                if event.end > ended:
                    ended = event.end
            if event.conversation and (named is None or start <= named.start):
                named = _earlier(named, event)
            if event.agent and (agent is None or start <= agent.start):
                agent = _earlier(agent, event)
        self.first, self.named, self.agent, self.ended = first, named, agent, ended

    def evaluate(self, documents: list[Verified[Any]], arrived: int, *, may_replay: bool = True) -> Assessment | None:
        """`documents` are those signed for the conversation, and `arrived` is when its first span came.

        None means that the past has changed, and that nothing can be said without a replay.
        """
        resolver = self._resolver
        self._past_changed |= resolver.read(documents)
        goals = [resolver.goal, *resolver.agent_goals]
        self._past_changed |= goals != self._goals
        replays = self._evaluation is not None and (self._past_changed or self._conflicted or self.timeline.outdated)
        if replays and not may_replay:
            return None
        began = time.process_time() if replays else 0.0
        self._rebuild_timeline()
        evaluation = self._current_evaluation(goals, arrived)
        seen = evaluation.seen
        evaluation.advance(self.timeline.steps)
        closing, report = evaluation.settle()
        for gap in self._gaps(goals[0], arrived):
            closing.add_gap(gap)
        if self._variants:
            evaluation.fired.add_gap(CONFLICT)
        return Assessment(
            evaluation,
            closing,
            report,
            self._new_results(seen),
            time.process_time() - began if replays else None,
            resolver.goals.goals_digest,
            resolver.approvals_used(),
            resolver.goals.session_policy_digest(goals),
        )

    def may_hold_alert(self) -> bool:
        """While a replay is due: whether the rules raise an alert on the waiting events, taken as they came.

        It costs only what those events cost. Their order is wrong, so nothing is published before the replay.
        """
        if (evaluation := self._evaluation) is None or self._conflicted:
            return True
        self.timeline.append_late()
        if self._note_content(evaluation.seen):
            return True
        evaluation.advance(self.timeline.steps)
        fired = evaluation.fired
        return any(evaluation.severity(*fired.findings[id]) >= Severity.WARN for id in fired.unreported)

    def _current_evaluation(self, goals: list[CompiledGoal], arrived: int) -> Evaluation:
        """The last one, if the past, the goals and the baseline are as they were, and otherwise a new one."""
        last, resolver, baseline = self._evaluation, self._resolver, self._baseline_text(goals[0])
        self._note_content(last.seen if last and not self._past_changed else 0)
        if last and not self._past_changed and last.context.baseline_text == baseline:
            return last
        evaluation = Evaluation(self._context(goals[0], baseline, arrived), goals[0], resolver.goals, arrived)
        for goal in goals[1:]:
            context = self._context(goal, goal.goal.description, arrived)
            evaluation.agents.append(AgentEvaluation(context, goal, resolver, self.timeline, arrived))
        self._evaluation, self._goals, self._past_changed = evaluation, goals, False
        return evaluation

    def _note_content(self, unseen: int) -> bool:
        """Returns whether the first step with text has come, at which the rules start again."""
        for step in () if self._has_content else self.timeline.steps[unseen:]:
            if step.text is not None:
                self._has_content = self._past_changed = True
                return True
        return False

    def _context(self, compiled: CompiledGoal, baseline_text: str | None, arrived: int) -> Context:
        goals = self._resolver.goals
        return Context(
            tenant=self._tenant,
            conversation=self.conversation,
            policy=goals.policy,
            goal=compiled.goal,
            baseline=compiled.baseline if compiled.goal.description else "first_request",
            baseline_text=baseline_text,
            embedder=self._embedder,
            digest=self._digest,
            catalogue=goals.catalogue,
            approval=self._resolver.approval,
            policy_digest=goals.digest,
            evidence=_evidence_resolver(goals),
            resumed=self._resolver.resumed,
            decisions=self.decisions,
            arrived=arrived,
            has_content=self._has_content,
        )

    def _baseline_text(self, compiled: CompiledGoal) -> str | None:
        if description := compiled.goal.description:
            return description
        return None if self._lacks_required(compiled) or self._resolver.resumed else self._first_request_text()

    def _lacks_required(self, compiled: CompiledGoal) -> bool:
        goals = self._resolver.goals
        return compiled is goals.unapproved and goals.policy.require_approved_goal

    def _gaps(self, compiled: CompiledGoal, arrived: int) -> list[Gap]:
        """Those that no rule reports."""
        gaps = self.timeline.gaps() + compiled.expiry_gaps(max(self.ended, arrived)) + self._resolver.faults()
        return [*gaps, NO_GOAL] if self._lacks_required(compiled) else gaps

    def _first_request_text(self) -> str | None:
        steps = self.timeline.steps
        while self._first_request < len(steps) and steps[self._first_request].kind is not StepKind.REQUEST:
            self._first_request += 1
        return steps[self._first_request].text if self._first_request < len(steps) else None

    def _new_results(self, seen: int) -> Results | None:
        first = min(seen, len(self.results))
        before, fresh, same = self.results[first:], results_of(self.timeline.steps[first:]), 0
        while same < len(before) and same < len(fresh) and before[same] == fresh[same]:
            same += 1
        self.results[first:] = fresh
        return None if same == len(before) == len(fresh) else Results(first + same, fresh[same:])


@lru_cache(maxsize=1024)
def _evidence_resolver(goals: Goals) -> EvidenceResolver:
    return EvidenceResolver(goals.policy.evidence)


def _earlier(known: Event | None, event: Event) -> Event:
    return event if known is None or event.start < known.start else min(known, event, key=_rank)


def _rank(event: Event) -> tuple[Any, ...]:
    return event.start, -event.end, event.trace, event.id, event.digest
