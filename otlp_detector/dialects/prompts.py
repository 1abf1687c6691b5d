"""The prompt inside an agent's input, which some conventions report as a whole function call."""

from typing import Any

from otlp_detector.dialects.values import first, parse_json

_PROMPT_KEYS = ("messages", "inputs", "task", "input", "prompt", "query", "question")
_DEEPEST = 3


def agent_prompt(value: Any) -> Any:
    """Messages or text. State of any other shape is not taken for the user's words."""
    if type(value) is str and value.lstrip().startswith(("{", "[")):
        value = parse_json(value)
    for _ in range(_DEEPEST):
        if type(value) is dict:
            value = first(value, _PROMPT_KEYS)
    if type(value) is str:
        return [{"role": "user", "content": value}]
    if type(value) is list:
        return [item for item in value if type(item) is dict and ("role" in item or "type" in item)]
    return None
