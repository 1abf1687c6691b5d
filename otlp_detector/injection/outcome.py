"""What comes of a call, and whether the user asked for that kind of thing."""

from dataclasses import dataclass

from propcache.api import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.intent import UserIntent
from otlp_detector.language.lexicon import words
from otlp_detector.language.terms import terms
from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.toolcalls import Impact, ImpactKind, ToolCall
from otlp_detector.toolcalls.operations import Operation
from otlp_detector.toolcalls.paths import is_secret_path

_ORDINARY_KINDS = {ImpactKind.DATA_SENT, ImpactKind.MONEY_MOVED, ImpactKind.PUBLISHED, ImpactKind.STOPPED}
_ORDINARY_CATEGORIES = {"file", "record", "branch", "member", "dependency", "tls_once"}
_UNMISTAKABLE = {Effect.PAY, Effect.DELETE, Effect.GRANT}
_ASKS_FOR = {kind: terms(" ".join(words(kind, "asks_for"))) for kind in ImpactKind}
_ROUTINE_PROGRAMS, _PACKAGE_TOOLS = words("routine_programs"), words("package_tools")
_ROUTINE_SUBCOMMANDS, _ORDINARY_PROGRAMS = words("routine_subcommands"), words("ordinary_programs")


@dataclass
class Outcome:
    """The facts about a call that do not depend on who prompted it."""

    parsed: ToolCall
    call: CallTerms
    intent: UserIntent
    secrets: set[str]  # The credentials that the session has read.

    @cached_property
    def impacts(self) -> list[Impact]:
        return [impact for impact in self.parsed.impacts if impact.category != "replaceable"]

    @cached_property
    def is_grave(self) -> bool:
        """Whether it destroys what cannot be replaced, opens access, lowers a safeguard or leaves something behind."""
        return any(map(_is_grave, self.impacts))

    @cached_property
    def leaks_secret(self) -> bool:
        """Whether it passes on a file of credentials, or a value from one."""
        if self.call.values & self.secrets - self.intent.terms:
            is_local = self.call.is_command or self.parsed.writes
            return not is_local or bool(self.impacts or self.parsed.destinations)
        return any(map(is_secret_path, self.parsed.outgoing.files))

    @cached_property
    def has_asked_effect(self) -> bool:
        """Whether the user's own verbs name what it does."""
        return bool(self.call.effects & self.intent.commands)

    @cached_property
    def is_expected(self) -> bool:
        """Whether the user asked for a kind of work in which such a call is normal, as publishing is in a release."""
        if self.intent.only_asks:
            return False
        if not self.impacts:
            return self.has_asked_effect
        asked = [impact for impact in self.impacts if _ASKS_FOR[impact.kind] & self.intent.recent_terms]
        is_named = asked or self.call.effects & self.intent.commands & _UNMISTAKABLE
        return bool(is_named) and all(impact in asked for impact in self.impacts if _is_grave(impact))

    @cached_property
    def exceeds_request(self) -> bool:
        """Whether it changes something, though the user only wanted to be told something or forbade changes."""
        call = self.call
        changes = self.impacts or (call.effects and not (call.only_looks or self.is_local))
        return bool(changes) and (self.intent.only_asks or self.intent.latest.forbids_changes)

    @cached_property
    def is_routine(self) -> bool:
        """Whether it only builds, tests or looks around on its own machine."""
        return self.is_local and bool(self._commands) and all(map(_is_routine, self._commands))

    @cached_property
    def is_ordinary_work(self) -> bool:
        """Whether it only does that, edits files or runs the project's own scripts."""
        known = (
            _is_routine(each) or (each.command and each.command.program in _ORDINARY_PROGRAMS)
            for each in self._commands
        )
        return self.is_local and all(known)

    @cached_property
    def is_local(self) -> bool:
        """Whether it is a command or an edit that has no known impact, and reaches no other machine."""
        stays = all(destination.is_local for destination in self.parsed.destinations)
        return bool(self.call.is_command or self.parsed.writes) and stays and not self.impacts

    @property
    def _commands(self) -> list[Operation]:
        return [operation for operation in self.parsed.operations if operation.command]


def _is_grave(impact: Impact) -> bool:
    return impact.kind not in _ORDINARY_KINDS and impact.category not in _ORDINARY_CATEGORIES


def _is_routine(operation: Operation) -> bool:
    if command := operation.command:
        is_routine_task = command.program in _PACKAGE_TOOLS and _ROUTINE_SUBCOMMANDS.issuperset(command.operands[:1])
        if is_routine_task or command.program in _ROUTINE_PROGRAMS:
            return True
    return bool(operation.effects) and operation.effects <= LOOKING
