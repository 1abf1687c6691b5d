"""What a convention is: the attribute names under which it reports each fact."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from otlp_detector.model.events import EventKind

Keys = tuple[str, ...]


class Fields(Struct, frozen=True):
    """For each fact, attribute names in order of preference."""

    session: Keys = ()
    user: Keys = ()
    agent: Keys = ()
    tokens: Keys = ()
    response: Keys = ()
    previous_response: Keys = ()
    system: Keys = ()
    inputs: Keys = ()
    outputs: Keys = ()
    tool: Keys = ()
    call_id: Keys = ()
    arguments: Keys = ()
    result: Keys = ()
    query: Keys = ()
    documents: Keys = ()
    store: Keys = ()
    error: Keys = ()


@dataclass(frozen=True)
class Convention:
    name: str
    kind_key: str  # The attribute that marks a span as this convention's.
    kinds: dict[str, EventKind]  # By that attribute's value. Any other value is a span that only links.
    fields: Fields = field(default_factory=Fields)
    root_kinds: dict[str, EventKind] = field(default_factory=dict)  # For a span with no parent.
    flattened: Keys = ()  # Lists that are spread over numbered attributes, such as `gen_ai.prompt.0.role`.
    # Given the attributes and the span's name, it puts what names alone cannot find under names of the fields.
    prepare: Callable[[dict[str, Any], str], None] | None = None
