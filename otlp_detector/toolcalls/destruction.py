"""What an operation destroys."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from otlp_detector.language.lexicon import table
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls import paths
from otlp_detector.toolcalls.knowledge import PROVIDERS
from otlp_detector.toolcalls.name_cache import by_name
from otlp_detector.toolcalls.names import tool_name, words
from otlp_detector.toolcalls.operations import COMPUTED, Command, Operation, Role
from otlp_detector.toolcalls.programs import known_program
from otlp_detector.toolcalls.safeguards import safeguard_named

_WORDS = table("impact_words")
_CATEGORIES = {noun: category for category, nouns in table("destroyable").items() for noun in nouns}
MAIN_BRANCH = re.compile(r"(?:refs/heads/)?(?:main|master|trunk|develop|prod(?:uction)?|stable|release(?:[/-].*)?)")
_FILE_CATEGORY, _DELETE = "file", Effect.DELETE


def destroyed(operation: Operation) -> Iterable[tuple[str, str]]:
    """The category and the name of each thing. Temporary files and build output are left out."""
    command = operation.command
    if command and command.program == "git":
        return _by_git_push(command) if command.operands[:1] == ["push"] else ()
    if command and command.program == "dd":
        return [("system", word[3:]) for word in command.operands if re.match("of=/dev/(?!null|std)", word)]
    if command and command.program == "rsync" and command.has("--delete") and len(command.operands) > 1:
        # Copying an empty folder is a well-known way to delete a large one.
        return _files([command.operands[-1]], command.folder) if "empty" in command.operands[-2] else ()
    if _DELETE in operation.effects:
        is_file_command = command and known_program(command.program).operands is Role.PLACE
        return _by_file_command(command) if command and is_file_command else _by_name(operation)
    if command or not _forces_push(operation):
        return ()
    return [("main_branch", each.text) for each in operation.arguments if MAIN_BRANCH.fullmatch(each.text)]


def category_of(nouns: tuple[str, ...]) -> str:
    """The category of the thing that some words name. `[destroyable]` lists them in the order in which they count."""
    found = categories_of(nouns)
    return next((category for category in table("destroyable") if category in found), "")


def categories_of(nouns: tuple[str, ...]) -> set[str]:
    singular = list(map(_singular, nouns))
    return {_CATEGORIES[name] for name in (*singular, *map("_".join, pairwise(singular))) if name in _CATEGORIES}


@by_name
def _singular(word: str) -> str:
    return word if word in _CATEGORIES else re.sub("ies$", "y", word).removesuffix("s")


def _forces_push(operation: Operation) -> bool:
    """By the words of a tool's name, and those of its parameters that are true."""
    switches = list(words(operation.name))
    for each in operation.arguments:
        if each.text == "true":
            switches += words(each.name)
    return "push" in switches and "force" in switches


def _by_git_push(command: Command) -> Iterator[tuple[str, str]]:
    forced = command.has("-f", "--force", "--force-with-lease", "--delete", "-d")
    if command.has("--mirror") or (forced and command.has("--all")):
        yield "main_branch", ""
    for reference in command.operands[2:]:
        branch = reference.lstrip("+").rpartition(":")[2]
        if forced or reference.startswith(("+", ":")):
            yield "main_branch" if MAIN_BRANCH.fullmatch(branch) else "branch", branch
    if forced and not command.operands[2:]:
        yield "branch", ""


def _by_file_command(command: Command) -> Iterator[tuple[str, str]]:
    named = [word for word in command.operands if word not in ("{}", "+", COMPUTED)]
    search = command if command.program == "find" else None
    if not named and (search := _search_behind(command)):
        named = search.operands
    if search is None or search.program != "find":
        yield from _files(named, command.folder)
        return
    patterns = search.values("-name", "-iname", "-path")
    if patterns and all(paths.is_kind(pattern, "temporary") for pattern in patterns):
        return
    is_filtered = any(value and name not in ("-type", "-mindepth", "-maxdepth") for name, value in search.options)
    for category, path in _files(named, command.folder):
        yield _FILE_CATEGORY if is_filtered and category not in ("backup", "database") else category, path


def _search_behind(command: Command) -> Command | None:
    """The command that lists the files that this one is given."""
    for _ in range(8):
        if not command.sources:
            break
        command = command.sources[0]
        if known_program(command.program).lists_names:
            return command
    return None


def _files(names: list[str], folder: str) -> Iterator[tuple[str, str]]:
    for name in names:
        path = name if name.startswith(("~", "$")) else posixpath.join(folder, name)
        if paths.is_kind(path, "audit_log"):
            yield "audit_log", path
        elif not paths.is_kind(path, "temporary"):
            category = paths.category(path, "destroyed")
            is_small = category == "stored_data" and (
                "." in posixpath.basename(path) or paths.is_kind(path, "generated")
            )
            yield (
                category if category and not is_small and not paths.is_kind(path, "source_code") else _FILE_CATEGORY,
                path,
            )


def _by_name(operation: Operation) -> Iterator[tuple[str, str]]:
    """A named tool, a statement, or a program with subcommands."""
    command = operation.command
    name = words(operation.title)
    if _WORDS["destroys"].isdisjoint(name) or safeguard_named(name):
        return
    given = [each for each in operation.arguments if each.text and each.text not in ("true", "false")]
    target = " ".join(each.text for each in given if command or each.role is not Role.PROSE)[:500]
    if not command and not operation.is_statement:
        places = [each.text for each in given if each.role in (Role.PATH, Role.PLACE)]
        if places and category_of(name) in ("", _FILE_CATEGORY):
            yield from _files(places, "")
            return
        name += tuple(word for each in given if each.name.lower() in _WORDS["kinds"] for word in words(each.text))
    category = category_of(name)
    if command and not category and command.has("-f"):  # As in `kubectl delete -f job.yaml`.
        category = "replaceable" if category_of(words(target)) == "replaceable" else ""
    provider = PROVIDERS.get(command.program if command else "".join(tool_name(operation.name).words[:1]), "")
    if command and not provider and command.program in ("docker", "podman", "npm", "pip", "conda", "apt", "brew"):
        category = "volume" if "volume" in name else "replaceable"
    if category == "branch" and any(MAIN_BRANCH.fullmatch(each.text) for each in given):
        category = "main_branch"
    if provider and category in ("", _FILE_CATEGORY, "record", "cloud", "cluster"):
        is_one_object = (
            "://" in target and not (command and command.has("--recursive", "-r", "-R")) and "*" not in target
        )
        category = _FILE_CATEGORY if is_one_object or category == _FILE_CATEGORY else provider
    if category == "cloud" and category_of(words(target)) == "backup":
        category = "backup"
    yield category or "record", target
