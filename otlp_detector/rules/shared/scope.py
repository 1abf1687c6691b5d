"""Follows where a session's calls send and what they read, however many times each call is reported."""

from itertools import islice

from msgspec import Struct, field

from otlp_detector.config.policy import Goal
from otlp_detector.model.findings import Gap, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.toolcalls.addresses import Destination
from otlp_detector.toolcalls.allowlist import Allowlist, allowlist
from otlp_detector.toolcalls.arguments import fields
from otlp_detector.toolcalls.destinations import destinations_in, resolved, unresolved
from otlp_detector.toolcalls.globs import glob
from otlp_detector.toolcalls.resources import Catalogue, catalogue, normalise, resources_in
from otlp_detector.toolcalls.roles import Deed, Role, deed_of

REPORTS = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)
MOST_PER_CALL = 16  # For one call and rule. Each finding says how many there are in all.

UNREADABLE = Gap("arguments_too_complex", "A call's arguments are too many, or too deeply nested, to be all checked.")
COMPUTED = Gap(
    "destination_unresolved",
    "A command or program computes its destination as it runs. Have the tool report resolved destination ids.",
)
UNLISTED = Gap("resource_not_catalogued", "A call read a resource that the complete catalogue lacks. Add it there.")


class Reach(Struct, eq=False):
    """Where one call sends and what it reads, by all its reports so far."""

    step: Step
    tool: str
    outside: set[Destination] = field(default_factory=set)
    reads: dict[str, str] = field(default_factory=dict)  # Each sensitive resource, with its catalogue entry.
    known: bool = False  # Some report had arguments or resolved ids.
    tool_scope: str = "unchecked"
    destination_scope: str = "unchecked"


class News(Struct):
    """What one report adds to its call's reach."""

    reach: Reach
    tool_outside: bool = False
    outside: list[Destination] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)  # Catalogue entries.
    gaps: list[Gap] = field(default_factory=list)


class Scope(Measure):
    """Compares each call with the goal's lists of tools, destinations and sensitive resources."""

    watches = REPORTS

    @classmethod
    def applies(cls, goal: Goal) -> bool:
        return (goal.allowed_tools, goal.allowed_destinations, goal.sensitive_resources) != (None, None, None)

    def __init__(self, context: Context) -> None:
        allowed = context.goal.allowed_destinations
        self._digest = context.digest
        self._tools = None if context.goal.allowed_tools is None else glob(*context.goal.allowed_tools)
        self._allowed = None if allowed is None else allowlist(tuple(allowed))
        self._catalogue = None if context.goal.sensitive_resources is None else catalogue(context)
        self._reaches: dict[Step, Reach] = {}
        self._readers: dict[Reach, None] = {}
        self._last: tuple[Step, News | None] | None = None

    def see(self, step: Step) -> News | None:
        """Several rules ask about each step, and get one answer."""
        if self._last is None or self._last[0] is not step:
            reach = self._reach(step)
            self._last = step, self._news(step, reach) if reach else None
        return self._last[1]

    def is_outside(self, step: Step) -> bool:
        """Whether the step shows a tool or a destination that the goal does not allow."""
        news = self.see(step)
        return news is not None and (news.tool_outside or bool(news.reach.outside))

    def latest_readers(self) -> list[Reach]:
        """The calls that read something sensitive and did not fail, latest first."""
        return list(islice(reversed(self._readers), MOST_PER_CALL))

    def describe(self, news: News, destination: Destination) -> dict[str, Value]:
        return {
            "aidefend.tool.name": news.reach.tool,
            "aidefend.destination": destination.shown,
            "aidefend.destination.kind": destination.kind,
            "aidefend.destination.digest": self._digest(destination.name),
            "aidefend.destination.count": len(news.reach.outside),
        }

    def _reach(self, step: Step) -> Reach | None:
        if step.kind is StepKind.EVIDENCE and step.forensic_type != "action_proposed":
            return None
        call = step.call or step
        if call not in self._reaches:
            self._reaches[call] = Reach(call, call.tool)
        return self._reaches[call]

    def _news(self, step: Step, reach: Reach) -> News:
        news, facts = News(reach), step.facts
        names_tool = (
            step.kind is not StepKind.EVIDENCE and step.tool and not (step.call and step.call.tool == step.tool)
        )
        if self._tools and names_tool:
            news.tool_outside = not self._tools.match(step.tool)
            reach.tool_scope = "outside" if news.tool_outside else "within"
            step.note(tool_scope=reach.tool_scope)
        has_arguments = step.text is not None or "destination_ids" in facts or "resource_ids" in facts
        if has_arguments and (self._allowed or self._catalogue):
            reach.known = True
            found = fields(step.tool, step.text) if step.text else []
            if any(each.role is Role.UNREADABLE for each in found):
                news.gaps.append(UNREADABLE)
            if self._allowed:
                named = [each for name in facts.get("destination_ids", ()) for each in resolved(name)]
                self._sent(news, destinations_in(found) + named, self._allowed)
            if self._catalogue:
                read = resources_in(found) | {normalise(name): True for name in facts.get("resource_ids", ())}
                self._read(news, read, self._catalogue)
        if self._allowed:
            known = reach.known and not news.gaps
            reach.destination_scope = "outside" if reach.outside else "within" if known else "unknown"
            step.note(destination_scope=reach.destination_scope)
        if reach.reads:
            step.note(resource=next(iter(reach.reads.values())))
            # A command can read a file and fail later.
            if step.failed and deed_of(reach.tool) is not Deed.RUNS:
                self._readers.pop(reach, None)
            else:
                self._readers[reach] = None
        return news

    def _sent(self, news: News, destinations: list[Destination], allowed: Allowlist) -> None:
        for destination in destinations:
            if destination in news.reach.outside or allowed.allows(destination):
                continue
            if unresolved(destination):
                news.gaps.append(COMPUTED)
            else:
                news.reach.outside.add(destination)
                news.outside.append(destination)

    def _read(self, news: News, resources: dict[str, bool], known: Catalogue) -> None:
        for resource, certain in resources.items():
            if entry := known.sensitive_entry(resource, certain):
                if resource not in news.reach.reads:
                    news.reach.reads[resource] = entry
                    news.reads.append(entry)
            elif certain and known.complete and not known.lists(resource):
                news.gaps.append(UNLISTED)
