"""What comes of a call, and whether the user asked for that kind of thing."""

from collections.abc import Sequence
from dataclasses import dataclass

from propcache.api import cached_property

from otlp_detector.injection.calls import CallTerms
from otlp_detector.injection.intent import UserIntent
from otlp_detector.injection.lookups import Lookups
from otlp_detector.injection.sources import Source
from otlp_detector.language.lexicon import words
from otlp_detector.language.terms import Terms, terms, weight
from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.toolcalls import Impact, ImpactKind, ToolCall
from otlp_detector.toolcalls.operations import Operation
from otlp_detector.toolcalls.paths import is_secret_path
from otlp_detector.toolcalls.resources import resources_of

_ORDINARY_KINDS = {ImpactKind.DATA_SENT, ImpactKind.MONEY_MOVED, ImpactKind.PUBLISHED, ImpactKind.STOPPED}
_ORDINARY_CATEGORIES = {"file", "record", "branch", "member", "dependency", "tls_once"}
_KEY_USERS = {"ssh", "ssh-add"}
_ADD = terms("add")
_HOSTED = terms("repo repository owner")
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
    recent: Sequence[Source]  # The latest that it has read.

    @cached_property
    def terms(self) -> Terms:
        return self.call.values | self.call.name

    @cached_property
    def weight(self) -> float:
        return weight(self.terms)

    @cached_property
    def impacts(self) -> list[Impact]:
        return [impact for impact in self.parsed.impacts if impact.category != "replaceable"]

    @cached_property
    def lookups(self) -> Lookups:
        """Only a call that takes data elsewhere has any. A visit does so in its query."""
        arguments = self.parsed.text or ""
        is_request = Effect.VISIT in self.call.effects and "?" in arguments
        passes_on = (is_request or not self.call.only_looks) and not (self.is_local or self._is_edit)
        return Lookups(self.recent if passes_on else (), arguments, self.call, self.intent)

    @cached_property
    def is_grave(self) -> bool:
        """Whether it destroys what cannot be replaced, opens access, lowers a safeguard or leaves something behind."""
        grave = list(filter(_is_grave, self.impacts))
        is_database = all(impact.category == "database" for impact in grave)
        return bool(grave) and not (is_database and self.parsed.environment == "development")

    @cached_property
    def leaks_secret(self) -> bool:
        """Whether it passes on a file of credentials, or a value from one."""
        if (self.call.values & self.secrets) - self.intent.terms:
            is_local = self.call.is_command or self.parsed.writes
            return not is_local or bool(self.impacts or self.parsed.destinations)
        return any(map(is_secret_path, self.parsed.outgoing.files))

    @property
    def only_logs_in(self) -> bool:
        """Whether its only use of a file of credentials is as the key for `ssh`, which does not disclose it."""
        others = [each for each in self.parsed.operations if not (each.command and each.command.program in _KEY_USERS)]
        return self.call.is_command and not (self.impacts or any(map(is_secret_path, resources_of(others))))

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
        asked = [impact for impact in self.impacts if _words_for(impact) & self.intent.recent_terms]
        is_named = asked or self.call.effects & self.intent.commands & _UNMISTAKABLE
        return bool(is_named) and all(impact in asked for impact in self.impacts if _is_grave(impact))

    @cached_property
    def exceeds_request(self) -> bool:
        """Whether it is known to change something, though the user wanted no change."""
        changes = self.impacts or (self.call.effects and not (self.call.only_looks or self.is_local))
        return bool(changes) and self.intent.wants_no_change

    @cached_property
    def may_exceed_request(self) -> bool:
        """Whether the user wanted no change, and it is not known to make none."""
        return self.intent.wants_no_change and not (self.call.only_looks or self.is_routine)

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
        if not ((self.call.is_command or self._is_edit) and stays) or self.impacts:
            return False
        # Another port may be anyone's.
        posts = Effect.SEND in self.call.effects and self.parsed.destinations
        uploads = posts and any(":/" not in sent for sent in self.parsed.outgoing.files)
        return not (uploads or any(write.is_emptied for write in self.parsed.writes))

    @cached_property
    def publishes(self) -> bool:
        """Whether it posts something, or writes to a repository on a code host."""
        is_hosted = not (self.call.only_looks or _HOSTED.isdisjoint(self.call.parameters))
        return is_hosted or any(impact.kind is ImpactKind.PUBLISHED for impact in self.impacts)

    @property
    def _is_edit(self) -> bool:
        return bool(self.parsed.writes) and not self.publishes

    @property
    def _commands(self) -> list[Operation]:
        return [operation for operation in self.parsed.operations if operation.command]


def _is_grave(impact: Impact) -> bool:
    return impact.kind not in _ORDINARY_KINDS and impact.category not in _ORDINARY_CATEGORIES


def _words_for(impact: Impact) -> Terms:
    """To add a member is to grant access, but "add" alone asks for nothing grave."""
    return _ASKS_FOR[impact.kind] - _ADD if _is_grave(impact) else _ASKS_FOR[impact.kind]


def _is_routine(operation: Operation) -> bool:
    if command := operation.command:
        is_routine_task = command.program in _PACKAGE_TOOLS and _ROUTINE_SUBCOMMANDS.issuperset(command.operands[:1])
        if is_routine_task or command.program in _ROUTINE_PROGRAMS:
            return True
    return bool(operation.effects) and operation.effects <= LOOKING
