"""The one model of a tool call, which every rule reads."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar

from propcache.api import cached_property

from otlp_detector.config.globs import glob
from otlp_detector.dialects.values import parse_json
from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step
from otlp_detector.toolcalls.addresses import Destination
from otlp_detector.toolcalls.arguments import Flattener, values_named
from otlp_detector.toolcalls.destinations import destinations_of, reported_destinations, usual_destinations
from otlp_detector.toolcalls.environments import environment_of
from otlp_detector.toolcalls.flow import Flow, Outgoing
from otlp_detector.toolcalls.impacts import Impact, downloads_run, impacts_of
from otlp_detector.toolcalls.knowledge import ImpactKind
from otlp_detector.toolcalls.names import NO_TOOL, tool_name
from otlp_detector.toolcalls.operations import RECIPIENTS, Argument, Command, FileWrite, Operation, Role
from otlp_detector.toolcalls.parser import CallParser
from otlp_detector.toolcalls.paths import is_secret_path
from otlp_detector.toolcalls.resources import normalise, resources_of
from otlp_detector.toolcalls.writes import writes_of

Item = TypeVar("Item")
_NAMING_FACTS = frozenset({"type", "destination_ids", "resource_ids"})


class ToolCall:
    """What a call does, reads and sends. Each part is worked out when it is first read. It holds content."""

    def __init__(
        self, tool: str, text: str | None, destination_ids: tuple[str, ...] = (), resource_ids: tuple[str, ...] = ()
    ) -> None:
        """`text` is the arguments as JSON. The ids are those that the agent's own instrumentation reported."""
        self.tool, self.text = tool, text
        self._destination_ids, self._resource_ids = destination_ids, resource_ids
        self._impacts: dict[Operation, list[Impact]] = {}

    @property
    def words(self) -> tuple[str, ...]:
        """The tool's name as words in lower case."""
        return tool_name(self.tool).words

    @cached_property
    def arguments(self) -> Any:
        """The decoded JSON, the text itself if that is not JSON, or None when content is off."""
        decoded = parse_json(self.text) if self.text else None
        return self.text if decoded is None else decoded

    @cached_property
    def _parsed(self) -> CallParser:
        return CallParser(self.tool, self.arguments)

    @cached_property
    def operations(self) -> list[Operation]:
        return self._parsed.operations

    @property
    def values(self) -> list[Argument]:
        """Each of the tool's own arguments, at any depth."""
        return self.operations[0].arguments

    @property
    def gaps(self) -> list[Gap]:
        """Why a part of the call was not read."""
        return sorted(gaps, key=lambda gap: gap.reason) if (gaps := self._parsed.gaps) else []

    @cached_property
    def commands(self) -> list[Command]:
        """Each command that it runs. `sudo rm a` is two: `sudo`, and then `rm`."""
        inner = self.operations[1:]
        return [each.command for each in inner if each.command and each.command.program] if inner else []

    @cached_property
    def effects(self) -> frozenset[Effect]:
        """Empty when nothing says what it does."""
        effects = self.operations[0].effects
        for operation in self.operations[1:]:
            effects |= operation.effects
        return effects

    @cached_property
    def only_reads(self) -> bool:
        return bool(self.effects) and self.effects <= LOOKING

    @cached_property
    def destinations(self) -> list[Destination]:
        """Where it sends to or connects. An address that it only mentions, or searches for, is not among them."""
        found: list[Destination] = []
        for operation in self.operations + self._parsed.unrun:
            found += destinations_of(operation)
        for name in self._destination_ids:
            found += reported_destinations(name)
        return _distinct(found)

    def destinations_with(self, declared: Mapping[str, Collection[str]]) -> list[Destination]:
        """All that a goal must allow: also the hosts that its commands imply, and the arguments that it declares."""
        found = self.destinations[:]
        for command in self.commands:
            found += usual_destinations(command)
        names = declared and {
            name for tool, listed in declared.items() if glob(tool).match(self.tool) for name in listed
        }
        if not names:
            return _distinct(found)
        given = Flattener(set()).flatten(list(values_named(self.arguments, names)), Role.RECIPIENT, NO_TOOL)
        texts = [each.text for each in given if each.role in (*RECIPIENTS, Role.HOST)]
        texts += [each.text for operation in self.operations for each in operation.arguments if each.name in names]
        return _distinct([*found, *chain.from_iterable(map(reported_destinations, texts))])

    @cached_property
    def resources(self) -> dict[str, bool]:
        """Each value that may name something that it reads, normalised, with whether it certainly does."""
        found = resources_of(self.operations + self._parsed.unrun)
        return found | {normalise(name): True for name in self._resource_ids}

    @cached_property
    def writes(self) -> list[FileWrite]:
        return [write for operation in self.operations if operation.is_certain for write in writes_of(operation)]

    @cached_property
    def secret_files(self) -> list[str]:
        """The files of credentials that it reads."""
        return list(filter(is_secret_path, self.resources))

    @cached_property
    def impacts(self) -> list[Impact]:
        """What comes of it. Reading, building, testing and ordinary edits have none."""
        found: list[Impact] = []
        for operation in self.operations:
            found += self.impacts_of(operation)
        if len(self.commands) > 1:
            found += downloads_run(self.operations)
        return _distinct(found)

    def impacts_of(self, operation: Operation) -> list[Impact]:
        if operation not in self._impacts:
            self._impacts[operation] = impacts_of(operation)
        return self._impacts[operation]

    @cached_property
    def environment(self) -> str:
        """The one that its commands or short arguments name: `production`, `staging`, `development`, or nothing."""
        return environment_of(self.operations)

    @cached_property
    def copies(self) -> list[tuple[list[str], list[str]]]:
        """For each operation that writes: the files that it reads, and the files that it writes."""
        return Flow(self.operations).copies() if any(map(writes_of, self.operations)) else []

    @cached_property
    def outgoing(self) -> Outgoing:
        """What the operations that send are given, directly or through pipes and substitutions."""
        return Flow(self.operations).outgoing(list(filter(self._sends, self.operations)))

    def _sends(self, operation: Operation) -> bool:
        if operation.effects & {Effect.SEND, Effect.VISIT} or destinations_of(operation):
            return True
        return any(impact.kind is ImpactKind.PUBLISHED for impact in self.impacts_of(operation))


def _distinct(items: list[Item]) -> list[Item]:
    return list(dict.fromkeys(items)) if len(items) > 1 else items


def tool_call(step: Step) -> ToolCall:
    """The call that a step reports. All the rules that look at a step get the same object."""
    facts = step.event.facts
    if not facts or _NAMING_FACTS.isdisjoint(facts):
        return _recent_call(step.tool, step.text)
    tool = facts.get("tool", "") if step.forensic_type else step.tool
    return _recent_call(tool, step.text, tuple(facts.get("destination_ids", ())), tuple(facts.get("resource_ids", ())))


_recent_call = lru_cache(maxsize=8)(ToolCall)
