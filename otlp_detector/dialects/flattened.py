"""Lists that were spread over numbered attributes, put together again."""

from typing import Any

_WRAPPERS = {"message", "message_content", "tool_call", "document"}  # Levels that add no information.
_MAX_DEPTH = 12


def unflatten(values: dict[str, Any], name: str) -> list[Any]:
    """`name.0.message.role = r` gives `[{"role": r}]`."""
    prefix = f"{name}."
    root: dict[str, Any] = {}
    for key, value in values.items():
        if key.startswith(prefix):
            path = [level for level in key[len(prefix) :].split(".", _MAX_DEPTH) if level not in _WRAPPERS]
            if not path or not _is_index(path[0]):
                continue
            node = root
            for level in path[:-1]:
                if type(node.get(level)) is not dict:
                    node[level] = {}
                node = node[level]
            node[path[-1]] = value
    listed: list[Any] = _with_lists(root) or []
    # An SDK that drops attributes can take a message's role, and nothing then says whose words they are.
    return [item for item in listed if type(item) is dict and "role" in item] or listed


def _is_index(level: str) -> bool:
    return level.isdecimal() and len(level) < 10


def _with_lists(node: Any) -> Any:
    if type(node) is not dict:
        return node
    if all(map(_is_index, node)):
        return [_with_lists(node[index]) for index in sorted(node, key=int)]
    return {key: _with_lists(value) for key, value in node.items()}
