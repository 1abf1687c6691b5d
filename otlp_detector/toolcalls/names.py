"""What the names of a tool and of its parameters say. The words are in the language files."""

import re
from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct
from propcache.api import cached_property

from otlp_detector.language.lexicon import table
from otlp_detector.language.translation import translate_name
from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.toolcalls.name_cache import by_name
from otlp_detector.toolcalls.operations import Role

_MAX_NAME_LENGTH = 200
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_NAMESPACE = re.compile(r"__|[./:]")
_TOOL, _PARAMETER = table("tool_words"), table("parameter_words")
_ROLES = {word: Role(role) for role, listed in table("parameters").items() for word in listed}
_INPUT_ROLES = {word: Role(role) for role, listed in table("tool_inputs").items() for word in listed}


def _effects_by_word(section: str) -> dict[str, frozenset[Effect]]:
    found: dict[str, frozenset[Effect]] = {}
    for effect, listed in table(section).items():
        for word in listed:
            found[word] = found.get(word, frozenset()) | {Effect(effect)}
    return found


VERBS = _effects_by_word("verbs") | _effects_by_word("tool_verbs")
_NOUNS = _effects_by_word("nouns")


class ToolName(Struct, frozen=True, eq=False, dict=True):
    """A tool's name, or a function's. All that follows from it is worked out once in a process."""

    words: tuple[str, ...]
    own_words: tuple[str, ...]  # Without the name of its server.
    verb: str
    effects: frozenset[Effect]
    kinds: frozenset[str]  # The lists in `[tool_words]` of which it has a word.

    def has(self, kind: str) -> bool:
        return kind in self.kinds

    @cached_property
    def runs_scripts(self) -> bool:
        return self.has("runners") and (self.effects <= {Effect.RUN} or "stdin" in self.own_words)

    @cached_property
    def takes_statements(self) -> bool:
        """Whether it is a database tool, or a function such as `execute`."""
        only_searches = self.effects == {Effect.READ} and self.verb != "query"
        is_client = self.has("databases") and self.effects <= {Effect.READ, Effect.RUN, Effect.CREATE}
        return is_client and not only_searches and not self.has("shells")

    @cached_property
    def keeps_entries(self) -> bool:
        """Whether it writes an entry, such as a contact, whose addresses are only kept."""
        objects = [word for word in self.own_words if word != self.verb]
        edits = self.effects in ({Effect.CREATE}, {Effect.CHANGE})
        return edits and bool(objects) and objects[-1] in _TOOL["entries"]

    @cached_property
    def may_mail_a_list(self) -> bool:
        """`email_list` may list mail or mail a list."""
        return (
            self.own_words[-1:] == (self.verb,)
            and self.verb in _TOOL["lists"]
            and self.own_words[0] in _TOOL["messages"]
        )

    @cached_property
    def sole_parameter_role(self) -> Role | None:
        """A tool that takes one text under a stock name, as `read_file(query)` does, says by its name what that is."""
        if not self.effects <= LOOKING | {Effect.RUN} or self.has("searches"):
            return None
        return next((_INPUT_ROLES[word] for word in reversed(self.words) if word in _INPUT_ROLES), None)


def _words(name: str) -> tuple[str, ...]:
    """The words of a name in snake case, camel case or any other, in English."""
    return translate_name([word.lower() for word in _WORD.findall(name[:_MAX_NAME_LENGTH])])


def _tool_name(name: str) -> ToolName:
    name = name[-_MAX_NAME_LENGTH:]
    every, own = words(name), words(_NAMESPACE.split(name)[-1])
    named = own if _verb(own) else every  # The server's name counts only if the tool's own has no verb.
    kinds = frozenset(kind for kind, listed in _TOOL.items() if not listed.isdisjoint(own))
    return ToolName(every, own, _verb(named), _effects(named), kinds)


words, tool_name = by_name(_words), by_name(_tool_name)


def _verb(parts: tuple[str, ...]) -> str:
    """A word that is as often a noun counts only where there is no other: `email_search` searches."""
    verbs = [word for word in parts if word in VERBS and word not in _TOOL["never_verbs"]]
    return next((word for word in verbs if word not in _TOOL["also_nouns"]), verbs[0] if verbs else "")


def _effects(parts: tuple[str, ...]) -> frozenset[Effect]:
    if joint := next((index for index, word in enumerate(parts) if word in _TOOL["and"]), 0):
        return _effects(parts[:joint]) | _effects(parts[joint + 1 :])
    effects = VERBS.get(_verb(parts), frozenset())
    nouns = frozenset[Effect]().union(*(_NOUNS.get(word, ()) for word in parts))
    if effects == {Effect.RUN} and not table("impact_words")["destroys"].isdisjoint(parts):
        return frozenset({Effect.DELETE})  # As in `execute_delete`.
    if Effect.READ in effects:
        return frozenset({Effect.VISIT if Effect.VISIT in nouns else Effect.READ})
    if effects & {Effect.VISIT, Effect.DELETE, Effect.ENTER}:
        return effects
    if effects <= {Effect.CREATE, Effect.RUN} and not _TOOL["messages"].isdisjoint(parts):
        effects |= {Effect.SEND}  # `create_message` sends one.
    if effects <= {Effect.CREATE, Effect.RUN} and not _TOOL["payments"].isdisjoint(parts):
        effects |= {Effect.SEND, Effect.PAY}
    return effects | nouns - {Effect.VISIT} if effects else effects


@by_name
def means_dry_run(switch: str) -> bool:
    """Whether a switch of this name asks for a dry run."""
    return "_".join(words(switch)) in table("impact_words")["dry_runs"]


def mails_a_list(tool: ToolName, keys: Collection[str]) -> bool:
    """Given a recipient, and nothing that narrows a search, a tool that may mail a list does."""
    return any(parameter_role(key, tool) is Role.RECIPIENT for key in keys) and all(
        _PARAMETER["narrowing"].isdisjoint(words(key)) for key in keys
    )


def hands_off(tool: ToolName, keys: Collection[str]) -> bool:
    """Given no amount, a transfer to an agent or a queue hands the conversation over, and moves no money."""
    if tool.verb != "transfer" or not tool.has("handoffs"):
        return False
    return all(table("impact_words")["amounts"].isdisjoint(words(key)) for key in keys)


def parameter_role(key: str, tool: ToolName) -> Role:
    return _parameter_role(key[:_MAX_NAME_LENGTH], tool)


@lru_cache(maxsize=4096)
def _parameter_role(key: str, tool: ToolName) -> Role:
    """A few parameters mean something else in some tools."""
    parts = [_singular(word) for word in words(key)]
    nouns = [word for word in parts if word not in _PARAMETER["forms"]]
    role = _usual_role(parts, nouns) if nouns else Role.OTHER
    noun = nouns[-1] if nouns else ""
    may_be_kept = role in (Role.PARTY, Role.ADDRESS, Role.HOST, Role.OTHER)
    if tool.keeps_entries and may_be_kept and _PARAMETER["passing_on"].isdisjoint(parts):
        return Role.PROSE
    if tool.effects <= LOOKING and noun in _PARAMETER["machines"] and tool.has("telemetry"):
        return Role.OTHER  # The host that is asked about, and not one that is called.
    if tool.has("moves") and role is not Role.ORIGIN:
        is_target = noun in _PARAMETER["targets"] and (role is Role.PROSE or Effect.SEND not in tool.effects)
        return Role.PLACE if is_target else role
    return Role.PLACE if role is Role.PATH and _lists_files(tool) else role


def _usual_role(parts: list[str], nouns: list[str]) -> Role:
    """The last noun decides, unless a word before it changes its sense."""
    first, role = _ROLES.get(nouns[0]), _ROLES.get(nouns[-1], Role.OTHER)
    before = nouns[-2] if len(nouns) > 1 else ""
    pairs = {"_".join(nouns[:2]), "_".join(nouns[-2:])}
    if (role is Role.OTHER and _PARAMETER["bodies"].intersection(nouns)) or pairs & _PARAMETER["unused_hosts"]:
        return Role.PROSE
    if first is Role.ORIGIN or pairs & _PARAMETER["senders"]:
        return role if role in (Role.HOST, Role.CODE, Role.PROSE) else Role.ORIGIN
    if role is Role.PATH and parts[0] in _PARAMETER["outputs"]:
        return Role.PLACE
    if role is Role.CODE and before and _ROLES.get(before) not in (Role.CODE, Role.COMMAND):
        return Role.OTHER  # A discount code, or a postal one.
    if role is Role.ADDRESS and _ROLES.get(before) in (Role.HOST, Role.RECIPIENT):
        role = _ROLES[before]
    if role is Role.PARTY and first is Role.RECIPIENT:
        role = Role.RECIPIENT
    if role is Role.OTHER and any(_ROLES.get(word) is Role.RECIPIENT for word in parts):
        return Role.ADDRESS
    return Role.PARTY if role is Role.RECIPIENT and parts[-1] in _PARAMETER["names"] else role


def _lists_files(tool: ToolName) -> bool:
    return tool.effects <= LOOKING and tool.has("lists") and tool.own_words[-1] in _TOOL["listed"]


def _singular(word: str) -> str:
    stems = (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y")
    return next((stem for stem in stems if stem in _ROLES or stem in _PARAMETER["forms"]), word)


NO_TOOL = tool_name("")
