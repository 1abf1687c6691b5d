"""What a convention is: the attribute names under which it reports each fact."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from otlp_detector.dialects.values import first, objects, parse_json
from otlp_detector.model.events import EventKind

Keys = tuple[str, ...]

_PROMPT_KEYS = ("messages", "inputs", "task", "input", "prompt", "query", "question")
_MAX_PROMPT_DEPTH = 3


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
    documents: Keys = ()
    store: Keys = ()
    error: Keys = ()


@dataclass(frozen=True)
class Convention:
    """How one family of instrumentations reports an agent's work."""

    name: str
    kind_key: str  # The attribute that identifies this convention's spans.
    kinds: dict[str, EventKind]  # By that attribute's value. A span with another value only links other spans.
    fields: Fields = field(default_factory=Fields)
    root_kinds: dict[str, EventKind] = field(default_factory=dict)  # For a span with no parent.
    flattened: Keys = ()  # Lists that are spread over numbered attributes, such as `gen_ai.prompt.0.role`.
    # Takes the attributes and the span's name. It stores, under the names in `fields`, what a look-up cannot find.
    prepare: Callable[[dict[str, Any], str], None] | None = None


def agent_prompt(value: Any) -> Any:
    """The messages in an agent's input, which may be a whole function call. Other state is not the user's request."""
    if type(value) is str and value.lstrip().startswith(("{", "[")):
        value = parse_json(value)
    for _ in range(_MAX_PROMPT_DEPTH):
        if type(value) is dict:
            value = first(value, _PROMPT_KEYS)
    if type(value) is list:
        return [item for item in objects(value) if "role" in item or "type" in item]
    return [{"role": "user", "content": value}] if type(value) is str else None
