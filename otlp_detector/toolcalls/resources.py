"""What a call reads, and what the catalogue says of it."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from otlp_detector.toolcalls.arguments import fields
from otlp_detector.toolcalls.globs import glob
from otlp_detector.toolcalls.roles import RECIPIENTS, Argument, Deed, Role

if TYPE_CHECKING:
    from otlp_detector.rules.base import Context

_WEB = re.compile(r"https?:/")
_SQL = re.compile(r"\s*+\(?(?:select|with|insert|copy|create)\s", re.IGNORECASE)
_TABLE = re.compile(r"""\b(?:from|join|copy)\s++([\w."`\[\]/]++)""", re.IGNORECASE)
_SENTENCE = 5  # A value of more words, under a name that says nothing, is prose.


class Catalogue:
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


_catalogue = lru_cache(maxsize=1024)(Catalogue)


def catalogue(context: Context) -> Catalogue:
    """The one place where a session's catalogue is chosen."""
    sensitive, signed = tuple(context.goal.sensitive_resources or ()), context.catalogue
    return _catalogue(sensitive, tuple(signed.ordinary), signed.complete) if signed else _catalogue(sensitive)


def resources(tool: str, arguments: str) -> dict[str, bool]:
    """Each value of a call that may name something it reads, normalised, with whether it certainly does."""
    return resources_in(fields(tool, arguments))


def resources_in(found: Iterable[Argument]) -> dict[str, bool]:
    named: dict[str, bool] = {}
    for field in found:
        for text, certain in _candidates(field):
            resource = normalise(text)
            named[resource] = certain or named.get(resource, False)
    named.pop(".", None)
    return named


def _candidates(field: Argument) -> list[tuple[str, bool]]:
    role, text = field.role, field.text.strip()
    if role is Role.PROSE:
        tables = _TABLE.findall(text) if _SQL.match(text) else []
        return [(re.sub(r'["`\[\]]', "", table), True) for table in tables]
    writes = field.deed in (Deed.WRITES, Deed.STORES) and role is not Role.ORIGIN
    receives = role is Role.RECIPIENT or (field.deed is Deed.SENDS and role in RECIPIENTS)
    if writes or receives or field.deed is Deed.REMOVES or role is Role.PLACE:
        return []
    if role in (Role.PATH, Role.ORIGIN):
        return [(part, role is Role.PATH or part.endswith("/")) for part in re.split("[,\n]", text)]
    return [(text, text.endswith("/"))] if len(text.split(maxsplit=_SENTENCE)) <= _SENTENCE else []


def normalise(resource: str) -> str:
    """One spelling for all that lead to the same file on some system."""
    text = resource.strip().strip("\"'")
    if _WEB.match(text):
        text = re.split("[?#]", text, maxsplit=1)[0]
    text = unicodedata.normalize("NFKC", unquote(unquote(text))).casefold().replace("\\", "/")
    return posixpath.normpath(re.sub(r"^file:(?://localhost)?/*+", "/", text).replace("//", "/"))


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
