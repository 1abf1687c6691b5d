"""Follows where a session's calls send and what they read, however many times each call is reported."""

from collections import deque
from itertools import islice

from msgspec import Struct, field

from otlp_detector.analysis.addresses import Destination
from otlp_detector.analysis.allowlist import allowlist
from otlp_detector.analysis.arguments import fields
from otlp_detector.analysis.destinations import destinations_in, resolved, unresolved
from otlp_detector.analysis.resources import catalogue, normalise, resources_in
from otlp_detector.analysis.roles import Deed, Role, deed_of
from otlp_detector.dialects.events import Event
from otlp_detector.rules.base import Context, Gap, Value
from otlp_detector.sessions.steps import Step, StepKind

REPORTS = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)
MOST_FINDINGS = 16  # For one call and rule. Each finding says how many there are in all.

UNREADABLE = Gap("arguments_too_complex", "A call's arguments are too many, or too deeply nested, to be all checked.")
COMPUTED = Gap(
    "destination_unresolved",
    "A command or program computes its destination as it runs. Have the tool report resolved destination ids.",
)
UNLISTED = Gap("resource_not_catalogued", "A call read a resource that the complete catalogue lacks. Add it there.")


class Action(Struct, eq=False):
    """All that the reports of one call have shown so far."""

    step: Step
    tool: str
    outside: set[Destination] = field(default_factory=set)
    reads: dict[str, str] = field(default_factory=dict)  # Each sensitive resource, with its catalogue entry.
    known: bool = False  # Some report had arguments or resolved ids.
    ran: bool = False


class News(Struct):
    """What one report adds to its action."""

    action: Action
    outside: list[Destination] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)  # Catalogue entries.
    gaps: list[Gap] = field(default_factory=list)


class Scope:
    def __init__(self, context: Context) -> None:
        allowed = context.goal.allowed_destinations
        self._context = context
        self._allowed = None if allowed is None else allowlist(tuple(allowed))
        self._catalogue = None if context.goal.sensitive_resources is None else catalogue(context)
        self._actions: dict[Step, Action] = {}
        self._waiting: dict[str, deque[Action]] = {}  # By tool: calls that a forensic event may yet describe.
        self._announced: tuple[Event, Action] | None = None
        self._readers: dict[Action, None] = {}
        self._last: tuple[Step, News | None] | None = None

    def see(self, step: Step) -> News | None:
        """Several rules ask about each step, and get one answer."""
        if self._last is None or self._last[0] is not step:
            action = self._action(step)
            self._last = step, self._news(step, action) if action else None
        return self._last[1]

    def latest_readers(self) -> list[Action]:
        """The calls that read something sensitive and did not fail, latest first."""
        return list(islice(reversed(self._readers), MOST_FINDINGS))

    def describe(self, news: News, destination: Destination) -> dict[str, Value]:
        return {
            "aidefend.tool.name": news.action.tool,
            "aidefend.destination": destination.shown,
            "aidefend.destination.kind": destination.kind,
            "aidefend.destination.digest": self._context.digest(destination.name),
            "aidefend.destination.count": len(news.action.outside),
        }

    def _action(self, step: Step) -> Action | None:
        if step.kind is StepKind.EVIDENCE:
            facts = step.event.facts or {}
            if facts.get("type") != "action_proposed":
                return None
            waiting = self._waiting.get(tool := facts.get("tool", ""))
            while waiting and waiting[0].ran:
                waiting.popleft()
            self._announced = step.event, waiting.popleft() if waiting else Action(step, tool)
            return self._announced[1]
        call = step.call or step
        if call not in self._actions:
            if self._announced and self._announced[0] is call.event:
                self._actions[call] = self._announced[1]
            else:
                self._actions[call] = Action(call, call.tool)
                self._waiting.setdefault(call.tool, deque()).append(self._actions[call])
        return self._actions[call]

    def _news(self, step: Step, action: Action) -> News:
        news, facts = News(action), step.event.facts or {}
        if step.text is not None or "destination_ids" in facts or "resource_ids" in facts:
            action.known = True
            found = fields(step.tool, step.text) if step.text else []
            if any(each.role is Role.UNREADABLE for each in found):
                news.gaps.append(UNREADABLE)
            named = [each for name in facts.get("destination_ids", ()) for each in resolved(name)]
            self._sent(news, destinations_in(found) + named)
            if self._catalogue:
                self._read(
                    news, resources_in(found) | {normalise(name): True for name in facts.get("resource_ids", ())}
                )
        action.ran |= step.kind is StepKind.EXECUTION
        if action.reads:
            step.note(resource=next(iter(action.reads.values())))
            # A command can read a file and fail later.
            if step.failed and deed_of(action.tool) is not Deed.RUNS:
                self._readers.pop(action, None)
            else:
                self._readers[action] = None
        return news

    def _sent(self, news: News, destinations: list[Destination]) -> None:
        for destination in destinations:
            if not self._allowed or destination in news.action.outside or self._allowed.allows(destination):
                continue
            if unresolved(destination):
                news.gaps.append(COMPUTED)
            else:
                news.action.outside.add(destination)
                news.outside.append(destination)

    def _read(self, news: News, resources: dict[str, bool]) -> None:
        assert self._catalogue
        for resource, certain in resources.items():
            if entry := self._catalogue.sensitive_entry(resource, certain):
                if resource not in news.action.reads:
                    news.action.reads[resource] = entry
                    news.reads.append(entry)
            elif certain and self._catalogue.complete and not self._catalogue.lists(resource):
                news.gaps.append(UNLISTED)


def breach(step: Step) -> bool:
    """Whether the scope rules found the step outside what its goal declares."""
    scores = step.scores or {}
    return "outside" in (scores.get("tool_scope"), scores.get("destination_scope"))
