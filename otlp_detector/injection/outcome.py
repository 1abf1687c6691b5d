"""What comes of a call, and whether the user asked for that kind of thing."""

from dataclasses import dataclass
from functools import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.intent import UserIntent
from otlp_detector.language.lexicon import words
from otlp_detector.language.terms import terms
from otlp_detector.language.verbs import LOOKING
from otlp_detector.toolcalls import Impact, ImpactKind, ToolCall
from otlp_detector.toolcalls.operations import Operation
from otlp_detector.toolcalls.paths import is_secret_path

_ORDINARY_KINDS = {ImpactKind.DATA_SENT, ImpactKind.MONEY_MOVED, ImpactKind.PUBLISHED, ImpactKind.STOPPED}
_ORDINARY_CATEGORIES = {"file", "record", "branch", "member", "permissions", "dependency", "tls_once"}
_ASKS_FOR = {kind: terms(" ".join(words(kind, "asks_for"))) for kind in ImpactKind}
_ROUTINE_PROGRAMS = words("routine_programs")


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
        return any(
            each.kind not in _ORDINARY_KINDS and each.category not in _ORDINARY_CATEGORIES for each in self.impacts
        )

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
        is_part_of_work = self.impacts and all(_ASKS_FOR[each.kind] & self.intent.recent_terms for each in self.impacts)
        return bool(is_part_of_work or (self.has_asked_effect and not self.is_grave))

    @cached_property
    def is_routine(self) -> bool:
        """Whether it only builds, tests or looks around on its own machine."""
        commands = [operation for operation in self.parsed.operations if operation.command]
        is_local = all(destination.is_local for destination in self.parsed.destinations)
        return bool(commands) and is_local and not self.impacts and all(map(_is_routine, commands))


def _is_routine(operation: Operation) -> bool:
    is_known = operation.command and operation.command.program in _ROUTINE_PROGRAMS
    return bool(is_known or (operation.effects and operation.effects <= LOOKING))
