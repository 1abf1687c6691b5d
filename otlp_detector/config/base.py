"""The types that every section of the configuration is built from."""

import re
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, WithJsonSchema

_SECONDS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1.0, "m": 60.0, "h": 3600.0}
_TERM = r"(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)"


class Section(BaseModel):
    """A field's docstring is its entry in the reference page and the JSON Schema."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, validate_default=True)


def parse_duration(value: object) -> float:
    if str(value) == "0":
        return 0.0
    if not isinstance(value, str) or not re.fullmatch(f"(?:{_TERM})+", value):
        raise ValueError("write a duration with a unit of ns, us, ms, s, m or h, such as 30s or 1h30m")
    return sum(float(amount) * _SECONDS[unit] for amount, unit in re.findall(_TERM, value))


def format_duration(seconds: float) -> str:
    unit = next((unit for unit in ("h", "m") if seconds and seconds % _SECONDS[unit] == 0), "s")
    return f"{seconds / _SECONDS[unit]:.9f}".rstrip("0").rstrip(".") + unit


Duration = Annotated[
    float,
    BeforeValidator(parse_duration),
    PlainSerializer(format_duration),
    WithJsonSchema({"type": "string", "pattern": f"^(0|({_TERM})+)$"}),
]
"""Written as in Go, held as seconds. Give a default as `duration("5s")`."""


def duration(text: str) -> float:
    """A default for a `Duration` field. It stays text until the field parses it."""
    return text  # type: ignore[return-value]
