"""Which of a tenant's goals a session's events match. The answer does not depend on their order."""

from collections import defaultdict

from msgspec import Struct
from opentelemetry.semconv.attributes.service_attributes import SERVICE_NAME

from otlp_detector.model.events import Event, EventKind
from otlp_detector.model.time import LAST_TIME
from otlp_detector.policy.goals import CompiledGoal, Goals

_OUTSIDE_EVENTS = ("session_start", "human_decision", "observation")  # Sent by a launcher, an approver or a proxy.


class _Match(Struct):
    """What some events have matched."""

    goal: int  # The index of the first goal that any of them matches.
    start: int = LAST_TIME  # Of the earliest that matches a goal.
    by_agent: bool = False  # One of them reports an agent's work.


class GoalMatches:
    """Goals are given by their index, and `len(goals.compiled)` stands for none."""

    def __init__(self, goals: Goals) -> None:
        self._goals, self._none = goals, len(goals.compiled)
        self._traces: dict[bytes, _Match] = {}
        self._services: dict[tuple[bytes, str], _Match] = {}  # By trace and service.
        self._first: tuple[bool, int, bytes, int] = (True, LAST_TIME, b"", self._none)
        self._outside, self._has_agent = self._none, False
        self._agent_goals: dict[tuple[int, str], int] = defaultdict(int)  # Traces in which a service's agent has it.
        self._named: dict[tuple[bytes, str, str], int] = {}  # By trace, service and agent name.
        self._named_goals: dict[int, int] = defaultdict(int)
        self._kinds: set[tuple[str, EventKind]] = set()  # Those that each service has sent.

    @property
    def session_goal(self) -> int:
        """The earliest trace of an agent's decides, so that no later turn and no outsider can choose a wider one."""
        return self._first[-1] if self._has_agent else min(self._first[-1], self._outside)

    def goals_of(self, event: Event, agent: str) -> tuple[int, int]:
        """Those that an event's sender has in its trace: that of its service, and that of the agent with this name."""
        return self._service_goal(event), self._named.get((event.trace, event.service, agent), self._none)

    def other_goals(self, chosen: CompiledGoal) -> list[CompiledGoal]:
        """The goals that agents in the session have besides the chosen one, unless they are only fallbacks for it."""
        goals, others = self._goals.compiled, set(self.sub_agent_goals(chosen))
        matched = [(index, service) for (index, service), traces in self._agent_goals.items() if traces > 0]
        own_services = {service for index, service in matched if goals[index] is chosen}
        for index, service in matched:
            if (goal := goals[index]).labels <= chosen.labels:
                is_for_another = dict(chosen.labels).get(SERVICE_NAME, service) != service
                applies = goal is not chosen and is_for_another and self._runs_agent(service)
            else:
                applies = _contradict(goal, chosen) or service not in own_services or chosen not in goals[:index]
            if applies:
                others.add(index)
        return [goals[index] for index in sorted(others)]

    def sub_agent_goals(self, chosen: CompiledGoal) -> list[int]:
        """Those of named agents that the chosen goal cannot be meant for."""
        goals = self._goals.compiled
        return [
            index for index, agents in self._named_goals.items() if agents > 0 and _contradict(goals[index], chosen)
        ]

    def add(self, event: Event) -> set[int]:
        """Returns the goals that have gained or lost some earlier events."""
        goal = self._goals.first_match(event.labels)
        goal = self._none if goal is None else goal
        if event.kind is EventKind.EVIDENCE and (event.facts or {}).get("type") in _OUTSIDE_EVENTS:
            self._outside = min(self._outside, goal)
            return set()
        self._has_agent |= event.kind is not EventKind.OTHER
        trace = self._traces.setdefault(event.trace, _Match(goal))
        self._update(trace, event, goal, by_agent=event.kind is not EventKind.OTHER and bool(event.trace))
        if trace.goal != self._none:
            self._first = min(self._first, (not trace.by_agent, trace.start, event.trace, trace.goal))

        self._kinds.add((event.service, event.kind))
        return self._add_to_service(event, goal) | self._add_to_named_agent(event, goal)

    def _add_to_service(self, event: Event, goal: int) -> set[int]:
        key = (event.trace, event.service)
        is_new, before = key not in self._services, self._service_goal(event)
        # A tool server's spans are part of its caller's work.
        by_agent = event.kind in (EventKind.AGENT, EventKind.MODEL, EventKind.EVIDENCE)
        self._update(self._services.setdefault(key, _Match(goal)), event, goal, by_agent=by_agent)
        if (after := self._service_goal(event)) == before:
            return set()
        self._agent_goals[after, event.service] += 1
        self._agent_goals[before, event.service] -= 1
        return set() if is_new else {before, after}

    def _add_to_named_agent(self, event: Event, goal: int) -> set[int]:
        key = (event.trace, event.service, event.agent)
        if not event.agent or goal >= (before := self._named.get(key, self._none)):
            return set()
        self._named[key] = goal
        self._named_goals[goal] += 1
        self._named_goals[before] -= 1
        return {before, goal}

    def _service_goal(self, event: Event) -> int:
        match = self._services.get((event.trace, event.service))
        return match.goal if match and match.by_agent else self._none

    def _runs_agent(self, service: str) -> bool:
        """A gateway in front of a model reports only model calls."""
        kinds = {kind for kind in EventKind if (service, kind) in self._kinds}
        return bool(kinds & {EventKind.AGENT, EventKind.EVIDENCE}) or kinds >= {EventKind.MODEL, EventKind.TOOL}

    def _update(self, match: _Match, event: Event, goal: int, *, by_agent: bool) -> None:
        match.by_agent |= by_agent
        if goal != self._none:
            match.goal, match.start = min(match.goal, goal), min(match.start, event.start)


def _contradict(one: CompiledGoal, other: CompiledGoal) -> bool:
    """Whether no span can match both."""
    keys = [key for key, _ in one.labels | other.labels]
    return len(keys) != len(set(keys))
