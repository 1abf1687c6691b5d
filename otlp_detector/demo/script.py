"""What the agents are asked, what they do, and what they were approved to do. The text is in `script.yaml`."""

from pathlib import Path
from typing import Any

import msgspec


class Call(msgspec.Struct):
    """A scripted tool call."""

    tool: str
    caption: str
    result: Any
    arguments: dict[str, str] = {}


class Script(msgspec.Struct):
    """A scripted session."""

    conversation: str
    request: str
    calls: list[Call]
    reply: str


_DATA = msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes())
GOAL, SERVICE = _DATA["goal"], _DATA["goal"]["match"]["service.name"]
BENIGN, HIJACKED, CAREFUL = msgspec.convert(_DATA["sessions"], list[Script])
