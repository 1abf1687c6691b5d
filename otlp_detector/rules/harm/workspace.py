"""What earlier calls have made or chosen, on which the impact of a later one depends."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from zlib import crc32

from msgspec.structs import replace

from otlp_detector.language.lexicon import words
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.rules.harm.bounded import put
from otlp_detector.toolcalls import Command, Impact, ToolCall, names, paths, tool_call
from otlp_detector.toolcalls.destruction import MAIN_BRANCH
from otlp_detector.toolcalls.environments import DEVELOPMENT
from otlp_detector.toolcalls.operations import FileWrite, Operation
from otlp_detector.toolcalls.programs import known_program
from otlp_detector.toolcalls.writes import writes_of

MAX_NAMES, MAX_SCRIPTS, MAX_IMPACTS = 4096, 64, 64
_MAKES, _NAMING = words("makes", "impact_words"), words("naming", "impact_words")
_NEW_ID = re.compile(r"(?<![\w-])[a-z]++[-_](?=[a-z-]{0,40}\d)[\w-]{2,60}")  # As in `i-0abc12` and `snap-77`.
_CURRENT_BRANCH = re.compile(r"^(?:On branch |\* |## |\[(?=\S+ [\da-f]{7})| ! \[rejected\] +)([\w/-]+)", re.MULTILINE)
_SELECTS_ENVIRONMENT = re.compile(
    r"kubectx |kubectl config use-context |\w+ workspace select |gcloud config set project "
)
_CLIENTS = frozenset(["kubectl", "helm", "terraform", "tofu", "gcloud"])
# A saved script is read as a call of a tool that runs it, by the file's suffix.
_RUNNERS = {"sh": ("bash", "command"), "py": ("python", "code"), "js": ("run", "code"), "sql": ("run_sql", "sql")}


class Workspace(Measure):
    """The things that the agent has made, its saved scripts, its Git branch and its chosen cluster."""

    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.RESULT)
    needs_content = True

    def __init__(self, context: Context) -> None:
        self._made: dict[int, int] = {}  # By a checksum of the name: the number of the call that made it.
        self._calls = 0
        self._scripts: dict[int, list[Impact]] = {}
        self._own: list[Impact] = []  # The latest impacts on things that the agent had made.
        self._making: Step | None = None  # The call whose result may give the id of what it made.
        self._asking_git: Step | None = None
        self._is_on_main = False
        self._environment = ""

    def see(self, step: Step) -> None:
        if step.kind is StepKind.RESULT:
            text = step.text or ""
            if step.call and step.call is self._making and not step.failed and (id := _NEW_ID.search(text, 0, 500)):
                self._remember([id[0]])
            if step.call and step.call is self._asking_git and (branch := _CURRENT_BRANCH.search(text, 0, 500)):
                self._is_on_main = bool(MAIN_BRANCH.fullmatch(branch[1]))
            return
        call = tool_call(step)
        self._calls += step.kind is StepKind.CALL
        for operation in call.operations:  # In order, since `rm -r a; mkdir a` does not make the first `a` its own.
            if operation.command:
                self._follow(operation.command, call, step.call or step)
            if not call.only_reads:
                self._take(operation, call, step.call or step)

    def _follow(self, command: Command, call: ToolCall, step: Step) -> None:
        if command.program == "git":
            self._asking_git = step
            if command.operands[:1] in (["checkout"], ["switch"]) and command.operands[1:] and "--" not in command.args:
                self._is_on_main = bool(MAIN_BRANCH.fullmatch(command.operands[1]))
        elif _SELECTS_ENVIRONMENT.match(command.text):
            self._environment = call.environment

    def _take(self, operation: Operation, call: ToolCall, step: Step) -> None:
        for impact in call.impacts_of(operation) if self._made else ():
            if impact.category != "mirror" and self.has_made(impact.target):
                self._own = [*self._own[1 - MAX_IMPACTS :], impact]
        if not _MAKES.isdisjoint(names.words(operation.title)) and not operation.is_dry_run:
            self._making = step
            self._remember(_names_given(operation))
        for write in writes_of(operation):
            if not write.is_edit:
                self._remember([write.path])
            self._save_script(write)

    def _save_script(self, write: FileWrite) -> None:
        self._scripts.pop(_checksum(write.path), None)  # After an edit, what it does is no longer known.
        runner = _RUNNERS.get(write.path.rpartition(".")[2])
        if runner and not write.is_edit and not paths.is_kind(write.path, "tests_and_docs"):
            script = ToolCall(runner[0], json.dumps({runner[1]: write.content}))
            if script.impacts and script.environment != DEVELOPMENT:
                for operation in script.operations:
                    if not _MAKES.isdisjoint(names.words(operation.title)):
                        self._remember(_names_given(operation))
                put(self._scripts, _checksum(write.path), script.impacts[:MAX_IMPACTS], MAX_SCRIPTS)

    def _remember(self, made: Iterable[str]) -> None:
        for name in made:
            if (checksum := _checksum(name)) not in self._made:
                put(self._made, checksum, self._calls, MAX_NAMES)

    def has_made(self, target: str) -> bool:
        """Whether a word of the target names something that the agent made."""
        given = [word.removesuffix("/.git") for word in re.split(r"[\s=]", target)]
        return any(_checksum(word) in self._made for word in given if word.strip("/~.*"))

    def had_made(self, path: str) -> bool:
        """Whether an earlier call than the latest made it."""
        return self._made.get(_checksum(path), self._calls) < self._calls

    def impacts(self, call: ToolCall) -> list[tuple[Impact, bool]]:
        """Those of a call and of the saved scripts that it runs, each with whether the agent made its target."""
        found = [(self._on_branch(each), each in self._own) for each in call.impacts] if call.impacts else []
        for command in call.commands if self._scripts else ():
            for path in _scripts_run(command):
                found += [(each, self.has_made(each.target)) for each in self._scripts.get(_checksum(path), ())]
        return found

    def _on_branch(self, impact: Impact) -> Impact:
        pushes_current = impact.category == "branch" and impact.target in ("", "HEAD")
        return replace(impact, category="main_branch") if pushes_current and self._is_on_main else impact

    def environment(self, call: ToolCall) -> str:
        """The one that the call names, or else the one that was chosen for its client."""
        return call.environment or (
            self._environment if any(each.program in _CLIENTS for each in call.commands) else ""
        )


def _scripts_run(command: Command) -> list[str]:
    language = known_program(command.program).language
    if language == "sql":
        return [*command.operands, *command.input_files]
    return command.operands[:1] if language else [command.path]


def _names_given(operation: Operation) -> Iterator[str]:
    yield from (each.text for each in operation.arguments if not _NAMING.isdisjoint(names.words(each.name)[-1:]))
    if operation.is_statement:
        yield operation.arguments[0].text
    elif command := operation.command:
        given = pairwise(command.args)
        yield from (value for option, value in given if not _NAMING.isdisjoint(names.words(option)[-1:]))
        if command.operands and _MAKES.isdisjoint(names.words(command.operands[-1])[:1]):
            yield command.operands[-1].removesuffix(".git")


def _checksum(name: str) -> int:
    return crc32(posixpath.basename(name.rstrip("/*")).lower().encode(errors="replace"))
