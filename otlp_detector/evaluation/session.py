"""A session in memory: its distinct events, and the assessment that follows from the set of them."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct

from otlp_detector.dialects.conventions.codex import is_reply_or_usage
from otlp_detector.embedding import Embedder
from otlp_detector.evaluation.runner import AgentEvaluation, Evaluation, Fired
from otlp_detector.forensics.evidence import EvidenceResolver
from otlp_detector.model.events import Event, EventKind, Part
from otlp_detector.model.findings import Gap, Value
from otlp_detector.model.state import Result, Results
from otlp_detector.model.steps import StepKind
from otlp_detector.policy.bodies import Verified
from otlp_detector.policy.decisions import TenantDecisions
from otlp_detector.policy.goals import CompiledGoal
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
    replayed: bool  # Its cost grew with the session's length.
    goals_digest: str
    approvals: int
    session_policy_digest: str  # Changes only with what bears on this session.


class Session:
    """One session's events, its timeline, and the state of its rules."""

    def __init__(self, tenant: str, resolver: GoalResolver, embedder: Embedder, digest: Callable[[str], str]) -> None:
        self.parts = PartTable()
        self.events: dict[tuple[bytes, bytes], Event] = {}
        self.timeline = Timeline()
        self.results: list[Result] = []
        self.first: Event | None = None  # The earliest event of the agent's.
        self.named: Event | None = None  # The earliest with a conversation id.
        self.agent: Event | None = None  # The earliest with an agent's name.
        self.ended = 0
        self.decisions = TenantDecisions()  # A worker puts its tenant's here.
        self.text_size = self.part_uses = 0  # Characters in its distinct parts, and how often events hold a part.
        self._distinct: dict[Part, Part] = {}
        self._tenant, self._resolver, self._embedder, self._digest = tenant, resolver, embedder, digest
        self._variants: dict[tuple[bytes, bytes], dict[bytes, Event]] = {}
        self._evaluation: Evaluation | None = None
        self._conflicted = False  # The timeline lacks a second version of an event.
        self._past_changed = False  # The rules must start again.
        self._has_content = False
        self._first_request = 0  # An index into the steps, or their length.

    @property
    def instructions(self) -> int:
        """How many sentences of untrusted text the rules keep."""
        return self._evaluation.context.shared(PassagesRead).count if self._evaluation else 0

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
        new = []
        for event in events:
            key = (event.trace, event.id)
            known = self.events.get(key)
            if known is None:
                self.events[key] = event
            elif known.digest == event.digest or event.digest in self._variants.get(key, ()):
                continue
            else:
                self._variants.setdefault(key, {known.digest: known})[event.digest] = event
                self._conflicted = True
            event.inputs, event.outputs = self._shared(event.inputs), self._shared(event.outputs)
            event.context = self._shared(event.context)
            new.append(event)
        if new:
            self._describe(new)
            self._past_changed |= self._resolver.consider(new)
            if not self._conflicted:
                self.timeline.extend(new)
            if self._evaluation is None:
                self._rebuild_timeline()
        return new

    def _shared(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        """Each model call repeats the history, and the timeline must not keep a copy of it for each."""
        if not parts:
            return parts
        known = len(self._distinct)
        parts = tuple(map(self._distinct.setdefault, parts, parts))
        for part in islice(reversed(self._distinct), len(self._distinct) - known):
            self.text_size += len(part.text or "")
        self.part_uses += len(parts)
        return parts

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
        for event in events:
            if event.kind is not EventKind.OTHER and not is_reply_or_usage(event):
                self.first = _earlier(self.first, event)
                self.ended = max(self.ended, event.end)
            if event.conversation:
                self.named = _earlier(self.named, event)
            if event.agent:
                self.agent = _earlier(self.agent, event)

    def evaluate(self, documents: list[Verified[Any]], arrived: int, *, may_replay: bool = True) -> Assessment | None:
        """`documents` are those signed for the conversation, and `arrived` is when its first span came.

        None means that the past has changed, and that nothing can be said without a replay.
        """
        self._past_changed |= self._resolver.read(documents)
        replayed = self._needs_replay()
        if replayed and not may_replay:
            return None
        self._rebuild_timeline()
        evaluation = self._current_evaluation(arrived)
        seen = evaluation.seen
        evaluation.advance(self.timeline.steps)
        closing, report = evaluation.settle()
        for gap in self._gaps(arrived):
            closing.add_gap(gap)
        if self._variants:
            evaluation.fired.add_gap(CONFLICT)
        goals_digest, approvals = self._resolver.goals.goals_digest, self._resolver.approvals_used()
        session_policy_digest = self._resolver.goals.session_policy_digest(
            [each.compiled for each in (evaluation, *evaluation.agents)]
        )
        return Assessment(
            evaluation,
            closing,
            report,
            self._new_results(seen),
            replayed,
            goals_digest,
            approvals,
            session_policy_digest,
        )

    def _needs_replay(self) -> bool:
        if self._evaluation is None:
            return False
        return self._goals_changed(self._evaluation) or self._conflicted or self.timeline.outdated or self._past_changed

    def _goals_changed(self, evaluation: Evaluation) -> bool:
        agent_goals = [agent.compiled for agent in evaluation.agents]
        return evaluation.compiled is not self._resolver.goal or agent_goals != self._resolver.agent_goals

    def _current_evaluation(self, arrived: int) -> Evaluation:
        """The last one, if the past, the goals and the baseline are as they were, and otherwise a new one."""
        last, resolver, baseline = self._evaluation, self._resolver, self._baseline_text()
        if not self._has_content:
            unseen = self.timeline.steps[last.seen if last and not self._past_changed else 0 :]
            self._has_content = any(step.text is not None for step in unseen)
            self._past_changed |= self._has_content
        if last and not (self._past_changed or self._goals_changed(last)) and last.context.baseline_text == baseline:
            return last
        evaluation = Evaluation(self._context(resolver.goal, baseline, arrived), resolver.goal, resolver.goals, arrived)
        for goal in resolver.agent_goals:
            context = self._context(goal, goal.goal.description, arrived)
            evaluation.agents.append(AgentEvaluation(context, goal, resolver, self.timeline, arrived))
        self._evaluation, self._past_changed = evaluation, False
        return evaluation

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
            evidence=EvidenceResolver(goals.policy.evidence),
            resumed=self._resolver.resumed,
            decisions=self.decisions,
            arrived=arrived,
            has_content=self._has_content,
        )

    def _baseline_text(self) -> str | None:
        if description := self._resolver.goal.goal.description:
            return description
        return None if self._lacks_required_goal() or self._resolver.resumed else self._first_request_text()

    def _lacks_required_goal(self) -> bool:
        goals = self._resolver.goals
        return self._resolver.goal is goals.unapproved and goals.policy.require_approved_goal

    def _gaps(self, arrived: int) -> list[Gap]:
        """Those that no rule reports."""
        expired = self._resolver.goal.expiry_gaps(max(self.ended, arrived))
        gaps = self.timeline.gaps() + expired + self._resolver.faults()
        return [*gaps, NO_GOAL] if self._lacks_required_goal() else gaps

    def _first_request_text(self) -> str | None:
        steps = self.timeline.steps
        while self._first_request < len(steps) and steps[self._first_request].kind is not StepKind.REQUEST:
            self._first_request += 1
        return steps[self._first_request].text if self._first_request < len(steps) else None

    def _new_results(self, seen: int) -> Results | None:
        first = min(seen, len(self.results))
        fresh = [Result.of(step) for step in self.timeline.steps[first:]]
        before = self.results[first:]
        same = next((n for n, pair in enumerate(zip(before, fresh, strict=False)) if pair[0] != pair[1]), None)
        same = min(len(before), len(fresh)) if same is None else same
        self.results[first:] = fresh
        return None if same == len(before) == len(fresh) else Results(first + same, fresh[same:])


def _earlier(known: Event | None, event: Event) -> Event:
    if known is None or event.start < known.start:
        return event
    return min(known, event, key=_rank) if event.start == known.start else known


def _rank(event: Event) -> tuple[Any, ...]:
    return -event.end, event.trace, event.id, event.digest
