"""Which environment some text names: `production`, `staging`, `development`, or none."""

import re

from otlp_detector.language.lexicon import table
from otlp_detector.toolcalls.operations import Operation, Role
from otlp_detector.toolcalls.programs import known_program

PRODUCTION, DEVELOPMENT = "production", "development"
_NAMES = table("environments")
_WORD = re.compile(r"[^\W\d_]+")
_NOT_A_NAME = re.compile(r"/dev/|/tmp/|(?:non|pre)[-_ ]?prod\w*|--(?:omit=|save-|no-)?(?:dev|production)(?![\w=-])")
_NAMING_ROLES = frozenset(Role) - {Role.PROSE, Role.CODE, Role.COMMAND}


def environments_in(text: str) -> list[str]:
    """Production comes first."""
    text = _NOT_A_NAME.sub(" ", text.lower().replace(":memory:", "temp"))
    found = set(_WORD.findall(text))
    return [name for name, listed in _NAMES.items() if not listed.isdisjoint(found)]


def environment_of(operations: list[Operation]) -> str:
    """The one that a call's short arguments name."""
    texts = [operations[0].name]
    for operation in filter(_acts_there, operations):
        texts += [each.text for each in operation.arguments if each.role in _NAMING_ROLES]
        texts += [*operation.command.environment, *operation.command.args] if operation.command else []
    return "".join(environments_in(" ".join(text[:200] for text in texts if " " not in text))[:1])


def _acts_there(operation: Operation) -> bool:
    """What is only read, built or tested says nothing of where the rest of a call acts."""
    command = operation.command
    if command is None or command.program in ("cd", "export", ""):
        return True
    return not operation.only_reads and not known_program(command.program).builds
