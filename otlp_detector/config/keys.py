"""Every key that the configuration has, for suggestions and the reference page."""

from collections.abc import Iterator
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from otlp_detector.config.model import Config
from otlp_detector.config.syntax import KeyPath, Offset
from otlp_detector.config.transport import Exporters

ITEM = "[]"
NAME = "<name>"


def keys(section: type[BaseModel], prefix: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], FieldInfo]]:
    """Paths and their fields, parents first. ITEM and NAME stand for a list's index and a map's key."""
    for name, field in section.model_fields.items():
        path = (*prefix, field.alias or name)
        yield path, field
        if found := section_of(field.annotation):
            yield from keys(found[0], path + found[1])


def section_of(annotation: Any) -> tuple[type[BaseModel], tuple[str, ...]] | None:
    """The section that a field holds, and the ITEM or NAME that leads to it."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation, ()
    origin = get_origin(annotation)
    step = (NAME,) if origin is dict else (ITEM,) if origin in (list, tuple) else ()
    return next(((found[0], step + found[1]) for found in map(section_of, get_args(annotation)) if found), None)


def siblings(path: KeyPath) -> list[str]:
    """The keys that may stand where the path's last one does."""
    return [found[-1] for found, _ in keys(Config) if len(found) == len(path) and all(map(_fits, found, path[:-1]))]


def _fits(pattern: str, part: str | int) -> bool:
    kind = str(part).partition("/")[0]  # A component's id may be `type/name`.
    return pattern in (ITEM, NAME, kind, Exporters.aliases.get(kind))


def written(path: KeyPath) -> str:
    """A path as users see it, such as `goals[0]::name`."""
    if path and isinstance(path[-1], Offset):
        return f"{written(path[:-1])}, character {path[-1] + 1}"
    parts = (f"[{part}]" if isinstance(part, int) else part if part == ITEM else f"::{part}" for part in path)
    return "".join(parts).removeprefix("::")
