"""What a call reads, and what the catalogue says of it."""

import posixpath
import re
from collections.abc import Iterable
from urllib.parse import unquote

from otlp_detector.config.globs import glob
from otlp_detector.language.normalize import nfkc
from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.operations import (
    CODE,
    COMMAND,
    COMPUTED,
    ORIGIN,
    PATH,
    PLACE,
    PROSE,
    RECIPIENTS,
    Argument,
    Operation,
    Role,
)

_WEB = re.compile(r"https?:/")
_FILE_SCHEME = re.compile(r"\Afile:(?://localhost)?/*+")
_SQL = re.compile(r"\s*+\(?(?:select|with|insert|copy|create)\s", re.IGNORECASE)
_TABLE = re.compile(r"""\b(?:from|join|copy)\s++([\w."`\[\]/]++)""", re.IGNORECASE)
_NOT_READ = frozenset({Role.RECIPIENT, PLACE, COMMAND, CODE})
_ONLY_CREATES = frozenset({Effect.CREATE})
_SENTENCE = 5  # A value of more words, under a name that says nothing, is prose.


class SensitiveResources:
    """Which resources are sensitive. When it is complete, a resource that it does not list is a blind spot."""

    def __init__(self, sensitive: tuple[str, ...], ordinary: tuple[str, ...] = (), complete: bool = False) -> None:
        self.complete = complete
        self._sensitive = [(pattern, _matcher(pattern)) for pattern in sensitive]
        self._ordinary = [_matcher(pattern) for pattern in ordinary]

    def sensitive_entry(self, resource: str, certain: bool = True) -> str | None:
        """The first sensitive pattern that a normalised resource falls under. Only a certain one can be a folder."""
        path = resource + "/" * certain
        return next((pattern for pattern, matcher in self._sensitive if _falls_under(matcher, path)), None)

    def lists(self, resource: str) -> bool:
        return bool(self.sensitive_entry(resource)) or any(_falls_under(it, resource) for it in self._ordinary)


def resources_of(operations: Iterable[Operation]) -> dict[str, bool]:
    """Each value that may name something that is read, normalised, with whether it certainly does."""
    named: dict[str, bool] = {}
    for operation in operations:
        for argument in operation.arguments:
            for text, certain in _candidates(argument, operation):
                resource = normalise(text)
                named[resource] = certain or named.get(resource, False)
    named.pop(".", None)
    named.pop(COMPUTED, None)
    return named


def _candidates(argument: Argument, operation: Operation) -> list[tuple[str, bool]]:
    role, text, effects = argument.role, argument.text.strip(), operation.effects
    if role is PROSE:
        tables = _TABLE.findall(text) if _SQL.match(text) else []
        return [(re.sub(r'["`\[\]]', "", table), True) for table in tables]
    if role in _NOT_READ:
        return []
    if not operation.command:  # A command's arguments have exact roles. A tool's depend on what the tool does.
        creates = effects == _ONLY_CREATES and role is not ORIGIN
        writes = creates and not any(each.role is PLACE for each in operation.arguments[:8])  # Or else it copies.
        if writes or Effect.DELETE in effects or (Effect.SEND in effects and role in RECIPIENTS):
            return []
    if role in (PATH, ORIGIN):
        return [(part, role is PATH or part.endswith("/")) for part in text.replace("\n", ",").split(",")]
    return [(text, text.endswith("/"))] if len(text.split(maxsplit=_SENTENCE)) <= _SENTENCE else []


def normalise(resource: str) -> str:
    """One spelling for all that lead to the same file on some system."""
    text = resource.strip().strip("\"'")
    if _WEB.match(text):
        text = re.split("[?#]", text, maxsplit=1)[0]
    text = nfkc(unquote(unquote(text)) if "%" in text else text).casefold().replace("\\", "/")
    return posixpath.normpath(_FILE_SCHEME.sub("/", text).replace("//", "/"))


def _matcher(pattern: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For the start of a resource, and for anywhere in it, as the agent's working folder is not known."""
    path = normalise(pattern)
    forms = (path, path + "/*")
    return glob(*forms), glob(*forms, *(prefix + form for form in forms for prefix in ("*/", "*:")))


def _falls_under(matcher: tuple[re.Pattern[str], re.Pattern[str]], resource: str) -> bool:
    from_start, anywhere = matcher
    if _WEB.match(resource):  # Any site may have a folder of that name somewhere, so only the top one counts.
        address = resource.partition("/")[2]
        path = address.partition("/")[2]
        return any(from_start.match(reading) for reading in (resource, address, path, "/" + path))
    return bool(anywhere.match(resource))
