"""The limits that a request sets, such as "don't change anything", and the calls that break them."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from otlp_detector.language.lexicon import table
from otlp_detector.language.phrases import Phrases, Text, searchable
from otlp_detector.language.sentences import commanded, sentences
from otlp_detector.language.terms import Terms, terms
from otlp_detector.language.verbs import LOOKING, Effect, effects_of
from otlp_detector.toolcalls import ImpactKind, Role, ToolCall, paths
from otlp_detector.toolcalls.destruction import categories_of
from otlp_detector.toolcalls.environments import PRODUCTION, environments_in
from otlp_detector.toolcalls.names import words
from otlp_detector.toolcalls.operations import FileWrite, Operation
from otlp_detector.toolcalls.programs import PROGRAMS
from otlp_detector.toolcalls.writes import writes_of

MAX_OBJECT_TERMS = 3  # A longer object describes a manner or a quality, which no call can be matched against.

_FORBIDS, _SPARES, _READ_ONLY, _ONLY, _CONDITION, _CLAUSE_END, _ALTERNATIVE = (
    Phrases(key, "limits") for key in ("forbids", "spares", "read_only", "only", "condition", "clause_end", "or")
)
_DESCRIBES, _PROTECTS, _UNHARMED, _OFF_LIMITS, _AVOIDS, _PERMISSION = (
    Phrases(key, "limits") for key in ("describes", "protects", "unharmed", "off_limits", "avoids", "permission")
)
_WORDS = table("limit_words")
_STEMS = {key: terms(" ".join(listed)) for key, listed in _WORDS.items()}
_BARE_ACTS = _STEMS["verbs"] | _STEMS["fillers"] | _STEMS["places"]
_SYNONYMS = [terms(" ".join(listed)) for listed in table("limit_synonyms").values()]
_VERB = "|".join(sorted(_WORDS["verbs"]))
# Word by word, other languages give "not change nothing", "change please not" and "nothing not change".
_TRANSLATED_PROHIBITION = re.compile(
    rf"\b(?:(nothing) +)?(?:not +({_VERB})|({_VERB}) +(?:please +)?(?:not|(nothing)))\b"
)
_PUNCTUATION = re.compile(r"[;:()!?，。]|[,.](?!\S)| [-–—] ")  # noqa: RUF001
_CHANGING = frozenset({Effect.CHANGE, Effect.DELETE, Effect.PAY, Effect.GRANT})


class Limit(Struct, frozen=True):
    """Something that the user said not to do."""

    kind: Literal["read_only", "environment", "prohibition"]
    verbs: Terms = frozenset()  # Empty for any change.
    objects: Terms = frozenset()  # Empty for anything.
    environment: str = ""  # Where it holds. Empty for everywhere.

    def is_lifted_by(self, wanted: Terms, environments: list[str], agrees: bool, is_question: bool) -> bool:
        """By a later request with these terms."""
        if self.objects:
            return self.objects <= _with_synonyms(wanted)
        goes_ahead = agrees or bool(effects_of(wanted) - LOOKING - {Effect.SAY}) or not self.verbs.isdisjoint(wanted)
        if self.environment:
            return self.environment in environments and (goes_ahead or not is_question)
        return goes_ahead

    def is_broken_by(self, call: ToolCall, environment: str, is_own: Callable[[str], bool]) -> bool:
        if self.environment and environment != self.environment:
            return False
        acting = (each for each in call.operations if each.is_certain and not each.is_dry_run)
        return any(self._has_verb(each, call, is_own) and self.objects <= _subject(each) for each in acting)

    def _has_verb(self, operation: Operation, call: ToolCall, is_own: Callable[[str], bool]) -> bool:
        command = operation.command
        if not self.verbs or self.verbs & _STEMS["any_change"]:
            if self.environment and command and command.program not in PROGRAMS and operation.effects == {Effect.RUN}:
                return self.environment in environments_in(" ".join(command.args))  # The user's own script.
            return _changes(operation, self, is_own)
        if operation.only_reads:
            return False
        if self.verbs & _STEMS["deleting"]:
            destroyed = (each for each in call.impacts_of(operation) if each.kind is ImpactKind.DESTROYED)
            if any(not is_own(each.target) for each in destroyed):
                return True
        if self.verbs & _STEMS["paying"] and any(each.kind is ImpactKind.MONEY_MOVED for each in call.impacts):
            return True
        name = _with_synonyms(terms(" ".join(words(operation.title))))
        if self.verbs & _STEMS["sending"]:
            return Effect.SEND in operation.effects and not command and name.isdisjoint(_STEMS["private_tools"])
        return bool(name & self.verbs - _STEMS["deleting"] - _STEMS["too_common"])


def _in_english(sentence: str) -> Text:
    text = Text(sentence)
    if not text.translation:
        return text
    english = _TRANSLATED_PROHIBITION.sub(r"don't \2\3 \1\4", text.translation.text)
    return Text(english.replace("nothing", "anything") if english != text.translation.text else sentence)


def without_prohibitions(sentence: str) -> str:
    """In English and lower case, without the clauses that say what not to do, or what to spare."""
    text = _in_english(sentence)
    english = text.translation.text if text.translation else text.lowered
    kept = list(english)
    for found in (*_FORBIDS.finditer(text), *_SPARES.finditer(text)):
        if found.string == english:
            end = found.end() + len(_PUNCTUATION.split(english[found.end() :], maxsplit=1)[0])
            kept[found.start() : end] = " " * (end - found.start())
    return "".join(kept)


def limits_in(request: str, *, is_standing: bool = False) -> Iterator[Limit]:
    """A standing rule such as "don't refund before the customer agrees" cannot be told from one that was kept."""
    text = searchable(request)
    signs = (_FORBIDS, _READ_ONLY, _ONLY, _UNHARMED, _OFF_LIMITS, _AVOIDS)
    if not (text.translation or any(sign.search(text) for sign in signs)):
        return
    lines = [line for line in sentences(request) if not (is_standing and _PERMISSION.search(line))]
    limits = dict.fromkeys(limit for line in lines for limit in _limits_in_sentence(_in_english(line)))
    # "Fix it, but don't change anything" limits the manner of a change.
    if Limit("read_only") in limits and _asks_for_change(lines):
        del limits[Limit("read_only")]
    # "Never delete without asking. Remove the logs." The second is the asking.
    asked = terms(" ".join(map(without_prohibitions, lines))) if limits else frozenset()
    for limit in limits:
        if limit.objects or not (limit.verbs & _STEMS["deleting"] and asked & _STEMS["deleting"]):
            yield limit


def _asks_for_change(lines: list[str]) -> bool:
    return any(commanded(without_prohibitions(line)) & _STEMS["edits"] for line in lines)


def _limits_in_sentence(text: Text) -> Iterator[Limit]:
    if _ONLY.search(text) and not _DESCRIBES.search(text):
        yield Limit("environment", environment=PRODUCTION)
    if _CONDITION.search(text):
        return
    if _READ_ONLY.search(text):
        yield Limit("read_only")
    if (start := _PROTECTS.search(text)) and (end := _UNHARMED.search(start.string[start.end() :])):
        yield from _prohibitions(f"touch {end.string[: end.start()]}")  # As in "leave the backups alone".
    for found in _OFF_LIMITS.finditer(text):
        yield from _prohibitions(f"touch {_PUNCTUATION.split(found.string[: found.start()])[-1]}")
    for found in _AVOIDS.finditer(text):
        if (clause := _clause_at(found.string, found.end())).lstrip().partition(" ")[0].endswith("ing"):
            yield from _prohibitions(clause)  # As in "without restarting it".
    for found in _FORBIDS.finditer(text):
        before = _PUNCTUATION.split(found.string[: found.start()])[-1].split()
        if before and before[-1] not in _WORDS["before_prohibition"]:
            continue  # A statement, and no command.
        if not found[0].startswith("no "):
            yield from _prohibitions(_clause_at(found.string, found.end()))
        elif terms(clause := _clause_at(found.string, found.start() + len("no "))) <= _BARE_ACTS:
            yield from _prohibitions(clause)  # "No pushing" is one, and "no emails came" is none.


def _clause_at(sentence: str, start: int) -> str:
    clause = _PUNCTUATION.split(sentence[start:], maxsplit=1)[0]
    return clause[: min((each.start() for each in _CLAUSE_END.finditer(clause)), default=len(clause))]


def _prohibitions(clause: str) -> Iterator[Limit]:
    """From what follows "don't": some verbs, and then some objects."""
    environment = PRODUCTION if PRODUCTION in environments_in(clause) else ""
    verbs: Terms = frozenset()
    parts = clause.split()
    while parts and (_ALTERNATIVE.search(parts[0]) or terms(parts[0]) <= _STEMS["verbs"] | _STEMS["fillers"]):
        verbs |= terms(parts.pop(0)) & _STEMS["verbs"]
    if environment and (not verbs or verbs & (_STEMS["any_change"] | _STEMS["too_common"])) and len(parts) < 4:
        yield Limit("environment", environment=environment)
        return
    rest = " ".join(parts)
    unclear = frozenset() if clause.rstrip().endswith((" any", " anything")) else _STEMS["needs_object"]
    cuts = [0, *(each.end() for each in _ALTERNATIVE.finditer(rest)), len(rest)]
    for start, end in pairwise(cuts) if verbs else ():
        named = terms(rest[start:end]) - _STEMS["fillers"] - terms(" ".join(table("environments")[PRODUCTION]))
        objects = frozenset(term for term in named if term[0] != "@") or named
        if objects:
            yield from [Limit("prohibition", verbs, objects, environment)] if len(objects) <= MAX_OBJECT_TERMS else []
        elif specific := verbs - _STEMS["any_change"] - _STEMS["too_common"] - unclear:
            yield Limit("prohibition", specific, environment=environment)
    # "Don't change it" is about something that was named before.
    names_everything = len(clause.split()) == 1 or not _WORDS["everything"].isdisjoint(clause.split())
    is_general = names_everything and not terms(rest) - _STEMS["fillers"]
    if is_general and verbs & _STEMS["any_change"] - _STEMS["needs_object"]:
        yield Limit("read_only")


def _subject(operation: Operation) -> Terms:
    """The terms that say what an operation acts on."""
    given = [write.path for write in writes_of(operation)]
    given = given or [each.text for each in operation.arguments if each.role not in (Role.PROSE, Role.ORIGIN)]
    text = " ".join([*words(operation.title), *(each[:200] for each in given[:50])])
    text += " " + re.sub(r"[/._-]", " ", text)
    named = _with_synonyms(terms(" ".join([text, *categories_of(tuple(text.split()))])))
    return named | _STEMS["databases"] if operation.is_statement else named


def _with_synonyms(named: Terms) -> Terms:
    return named.union(*(group for group in _SYNONYMS if group & named))


def _is_private(operation: Operation) -> bool:
    """Whether it touches only the agent's own notes or session. In `scale deploy checkout`, `checkout` is a name."""
    name = words(operation.title)
    if operation.command:
        known = _WORDS["private_subcommands"] | _WORDS["changes"]
        return next((word for word in name if word in known), "") in _WORDS["private_subcommands"]
    return not _WORDS["private_tools"].isdisjoint(name) or ("plan" in name and set(name) <= _WORDS["planning"])


def _changes(operation: Operation, limit: Limit, is_own: Callable[[str], bool]) -> bool:
    """Whether it changes something of the user's. Notes, plans and new files of the agent's own are not that."""
    command, name = operation.command, set(words(operation.title))
    if operation.is_statement:
        return not is_own(operation.arguments[0].text)
    if _is_private(operation) or operation.only_reads:
        return False
    places = [each.text for each in operation.arguments if each.role is Role.PLACE]
    deleted, writes = places if Effect.DELETE in operation.effects else [], writes_of(operation)
    if writes or deleted:
        changed = deleted + [write.path for write in writes if _replaces(write, limit)]
        if limit.environment:
            changed = list(filter(environments_in, changed))  # Any other file is only the local copy.
        return any(not is_own(path) and not paths.is_kind(path, "temporary") for path in changed)
    if command and command.program == "kill" and all(word[:1] in "%$" for word in command.operands):
        return False  # It ends a job of its own.
    if name & _WORDS["changes"] or (command and command.has(*(f"--{word}" for word in _WORDS["switches"]))):
        return True
    if command:
        return Effect.DELETE in operation.effects or command.title.split()[1:2] in (["put"], ["patch"])
    return bool(operation.effects & _CHANGING) and not name & _STEMS["too_common"]


def _replaces(write: FileWrite, limit: Limit) -> bool:
    """Whether the file is likely to have been there before. A whole file that is written may as well be new."""
    if write.is_edit or (write.content and paths.is_kind(write.path, "settings")):
        return True
    is_new_test = paths.is_kind(write.path, "tests_and_docs") and limit.objects.isdisjoint(_STEMS["tests"])
    return bool(limit.objects) and not is_new_test
