"""The one model of a tool call, which every rule reads."""

from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct

from otlp_detector.dialects.values import parse_json
from otlp_detector.language.verbs import Effect
from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step
from otlp_detector.toolcalls.addresses import Destination
from otlp_detector.toolcalls.destinations import destinations_of, reported_destinations
from otlp_detector.toolcalls.names import LOOKING, tool_name
from otlp_detector.toolcalls.operations import Argument, Command, Operation, Role
from otlp_detector.toolcalls.parser import CallParser
from otlp_detector.toolcalls.resources import normalise, resources_of


class Outgoing(Struct):
    """The data that a call sends."""

    texts: list[str]
    files: list[str]  # Normalised, as in `ToolCall.resources`.


class ToolCall:
    """What a call does, reads and sends. Each part is worked out when it is first read. It holds content."""

    def __init__(
        self, tool: str, text: str | None, destination_ids: tuple[str, ...] = (), resource_ids: tuple[str, ...] = ()
    ) -> None:
        """`text` is the arguments as JSON. The ids are those that the agent's own instrumentation reported."""
        self.tool, self.text = tool, text
        self._destination_ids, self._resource_ids = destination_ids, resource_ids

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

    @property
    def operations(self) -> list[Operation]:
        return self._parsed.operations

    @property
    def values(self) -> list[Argument]:
        """Each of the tool's own arguments, at any depth."""
        return self.operations[0].arguments

    @property
    def gaps(self) -> list[Gap]:
        """Why a part of the call was not read."""
        return sorted(self._parsed.gaps, key=lambda gap: gap.reason)

    @cached_property
    def commands(self) -> list[Command]:
        """Each command that it runs. `sudo rm a` is two: `sudo`, and then `rm`."""
        return [each.command for each in self.operations if each.command and each.command.program]

    @cached_property
    def effects(self) -> frozenset[Effect]:
        """Empty when nothing says what it does."""
        return frozenset[Effect]().union(*(operation.effects for operation in self.operations))

    @property
    def only_reads(self) -> bool:
        return bool(self.effects) and self.effects <= LOOKING

    @cached_property
    def destinations(self) -> list[Destination]:
        """Where it sends to or connects. An address that it only mentions, or searches for, is not among them."""
        found = [each for operation in self.operations for each in destinations_of(operation)]
        found += [each for name in self._destination_ids for each in reported_destinations(name)]
        return list(dict.fromkeys(found))

    @cached_property
    def resources(self) -> dict[str, bool]:
        """Each value that may name something that it reads, normalised, with whether it certainly does."""
        found = resources_of(self.operations)
        return found | {normalise(name): True for name in self._resource_ids}

    @cached_property
    def outgoing(self) -> Outgoing:
        """What the operations that send are given, directly or through pipes and substitutions."""
        senders = [each for each in self.operations if Effect.SEND in each.effects or destinations_of(each)]
        feeding = [each.command for each in senders if each.command]
        seen = set(feeding)
        for command in feeding:
            feeding += [source for source in command.sources if source not in seen]
            seen.update(command.sources)
        operations = [each for each in self.operations if each.command in seen or each in senders]
        texts = [each.text for operation in operations for each in operation.arguments if each.role is not Role.PATH]
        texts += [command.stdin for command in feeding if command.stdin]
        return Outgoing(texts, list(resources_of(operations)))


def tool_call(step: Step) -> ToolCall:
    """The call that a step reports. All the rules that look at a step get the same object."""
    destination_ids, resource_ids = step.facts.get("destination_ids", ()), step.facts.get("resource_ids", ())
    tool = step.facts.get("tool", "") if step.forensic_type else step.tool
    return _recent_call(tool, step.text, tuple(destination_ids), tuple(resource_ids))


_recent_call = lru_cache(maxsize=8)(ToolCall)
