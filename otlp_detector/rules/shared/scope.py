"""Follows where a session's calls send and what they read, however many times each call is reported."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice

from msgspec import Struct, field

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import Goal
from otlp_detector.model.findings import Gap, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, StepMeasure
from otlp_detector.toolcalls import Destination, ToolCall, tool_call
from otlp_detector.toolcalls.allowlist import Allowlist, allowlist
from otlp_detector.toolcalls.resources import SensitiveResources

REPORTS = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)
MAX_PER_CALL = 16  # For one call and rule. Each finding says how many there are in all.

COMPUTED = Gap(
    "destination_unresolved",
    "A command or program computes its destination as it runs. Have the tool report resolved destination ids.",
)
UNLISTED = Gap("resource_not_catalogued", "A call read a resource that the complete catalogue lacks. Add it there.")


class CallScope(Struct, eq=False):
    """Where one call sends and what it reads, by all its reports so far."""

    step: Step
    tool: str
    outside: set[Destination] = field(default_factory=set)
    reads: dict[str, str] = field(default_factory=dict)  # Each sensitive resource, with its catalogue entry.
    known: bool = False  # Some report had arguments or resolved ids.
    runs_script: bool = False  # A script can read a file and fail later.
    tool_scope: str = "unchecked"
    destination_scope: str = "unchecked"


class ScopeUpdate(Struct):
    """What one report adds to what is known of its call."""

    call: CallScope
    tool_outside: bool = False
    outside: list[Destination] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)  # Catalogue entries.
    gaps: list[Gap] = field(default_factory=list)


class Scope(StepMeasure[ScopeUpdate | None]):
    """Compares each call with the goal's lists of tools, destinations and sensitive resources."""

    watches = REPORTS

    @classmethod
    def applies(cls, goal: Goal) -> bool:
        return goal.limits_tools or (goal.allowed_destinations, goal.sensitive_resources) != (None, None)

    def __init__(self, context: Context) -> None:
        allowed = context.goal.allowed_destinations
        self._digest, self._declared = context.digest, context.goal.destination_arguments
        self._tools = tool_scope(context.goal) if context.goal.limits_tools else None
        self._allowed = None if allowed is None else allowlist(tuple(allowed))
        self._catalogue = None if context.goal.sensitive_resources is None else catalogue(context)
        self._calls: dict[Step, CallScope] = {}
        self._readers: dict[CallScope, None] = {}

    def measure(self, step: Step) -> ScopeUpdate | None:
        if step.kind is StepKind.EVIDENCE and step.forensic_type != "action_proposed":
            return None
        call = step.call or step
        return self._update(step, self._calls.get(call) or self._calls.setdefault(call, CallScope(call, call.tool)))

    def is_outside(self, step: Step) -> bool:
        """Whether the step shows a tool or a destination that the goal does not allow."""
        update = self.see(step)
        return update is not None and (update.tool_outside or bool(update.call.outside))

    def latest_readers(self) -> list[CallScope]:
        """The calls that read something sensitive and did not fail, latest first."""
        return list(islice(reversed(self._readers), MAX_PER_CALL))

    def describe(self, update: ScopeUpdate, destination: Destination) -> dict[str, Value]:
        return {
            "aidefend.tool.name": update.call.tool,
            **destination_attributes(destination, self._digest),
            "aidefend.destination.count": len(update.call.outside),
        }

    def _update(self, step: Step, scope: CallScope) -> ScopeUpdate:
        update, facts = ScopeUpdate(scope), step.facts
        repeats_tool = step.call and step.call.tool == step.tool
        if self._tools and step.tool and step.kind is not StepKind.EVIDENCE and not repeats_tool:
            update.tool_outside = not self._tools(step.tool)
            scope.tool_scope = "outside" if update.tool_outside else "within"
            step.note(tool_scope=scope.tool_scope)
        has_arguments = step.text is not None or "destination_ids" in facts or "resource_ids" in facts
        if has_arguments and (self._allowed or self._catalogue):
            self._check_arguments(update, tool_call(step))
        if self._allowed:
            known = scope.known and not update.gaps
            scope.destination_scope = "outside" if scope.outside else "within" if known else "unknown"
            step.note(destination_scope=scope.destination_scope)
        if scope.reads:
            step.note(resource=next(iter(scope.reads.values())))
            if step.failed and not scope.runs_script:
                self._readers.pop(scope, None)
            else:
                self._readers[scope] = None
        return update

    def _check_arguments(self, update: ScopeUpdate, call: ToolCall) -> None:
        update.call.known = True
        update.call.runs_script |= len(call.operations) > 1
        update.gaps += call.gaps
        if self._allowed:
            self._check_destinations(update, call.destinations_with(self._declared), self._allowed)
        if self._catalogue:
            self._check_resources(update, call.resources, self._catalogue)

    def _check_destinations(self, update: ScopeUpdate, destinations: list[Destination], allowed: Allowlist) -> None:
        for destination in destinations:
            if destination in update.call.outside or allowed.allows(destination):
                continue
            if destination.unresolved:
                update.gaps.append(COMPUTED)
            else:
                update.call.outside.add(destination)
                update.outside.append(destination)

    def _check_resources(self, update: ScopeUpdate, resources: dict[str, bool], known: SensitiveResources) -> None:
        for resource, certain in resources.items():
            if entry := known.sensitive_entry(resource, certain):
                if resource not in update.call.reads:
                    update.call.reads[resource] = entry
                    update.reads.append(entry)
            elif certain and known.complete and not known.lists(resource):
                update.gaps.append(UNLISTED)


def destination_attributes(destination: Destination, digest: Callable[[str], str]) -> dict[str, Value]:
    return {
        "aidefend.destination": destination.shown,
        "aidefend.destination.kind": destination.kind,
        "aidefend.destination.digest": digest(destination.name),
    }


def catalogue(context: Context) -> SensitiveResources:
    """The goal's sensitive resources, with the rest of the tenant's signed catalogue if it has one."""
    sensitive, signed = tuple(context.goal.sensitive_resources or ()), context.catalogue
    return _catalogue(sensitive, tuple(signed.ordinary), signed.complete) if signed else _catalogue(sensitive)


_catalogue = lru_cache(maxsize=1024)(SensitiveResources)


def tool_scope(goal: Goal) -> Callable[[str], bool]:
    """Whether the goal lets the agent call a tool. `denied_tools` wins over `allowed_tools`."""
    allowed, denied = glob(*(["*"] if goal.allowed_tools is None else goal.allowed_tools)), glob(*goal.denied_tools)
    return lambda tool: bool(allowed.match(tool)) and not denied.match(tool)
