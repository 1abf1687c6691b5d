"""YAML as the Collector reads it: version 1.2, with no key given twice."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from otlp_detector.errors import ConfigError

KeyPath = tuple[str | int, ...]


class Offset(int):
    """The last part of a path that points at one character of a text."""


_TAG = "tag:yaml.org,2002:"
# PyYAML follows version 1.1, in which `no` is false, `1:30` is 90 and `2026-01-01` is a date.
_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0[0-7]*|[1-9][0-9_]*|0x[0-9a-fA-F]+)",
    "float": r"[-+]?(\.[0-9]+|[0-9]+\.[0-9]*|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}


class _Loader(yaml.SafeLoader):
    yaml_implicit_resolvers = {
        None: [(_TAG + kind, re.compile(rf"(?:{pattern})\Z")) for kind, pattern in _SCALARS.items()]
    }

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if event.tag == "!":  # YAML would drop it, and so turn `! call.failed` into its opposite.
            raise yaml.MarkedYAMLError(problem="an empty tag", problem_mark=event.start_mark)
        return super().compose_scalar_node(anchor)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise _RepeatedKeyError(
                    problem=f"{key.value} is given twice; join the two", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return node


class _Dumper(yaml.SafeDumper):
    """Quotes any text that either version would read as something else."""

    yaml_implicit_resolvers = yaml.SafeDumper.yaml_implicit_resolvers | _Loader.yaml_implicit_resolvers


class _RepeatedKeyError(yaml.MarkedYAMLError):
    pass


@dataclass(frozen=True)
class Document:
    """One parsed YAML text, which can say on which line a key stands."""

    name: str
    value: Any
    node: yaml.Node | None = None

    def locate(self, path: KeyPath) -> tuple[int, str]:
        """How much of a path the document holds, and the file, line and perhaps column at which that part ends."""
        node, value, depth, line = self.node, self.value, 0, ""
        for part in path:
            if isinstance(value, dict) and part in value:
                pairs = node.value if isinstance(node, yaml.MappingNode) else []
                mark, node = next(((key, child) for key, child in pairs if key.value == part), (None, None))
            elif isinstance(value, list) and type(part) is int and part < len(value):
                mark = node = node.value[part] if isinstance(node, yaml.SequenceNode) else None
            else:
                break
            value, depth = value[part], depth + 1
            line = f":{mark.start_mark.line + 1}" if mark else line
        if path and isinstance(path[-1], Offset) and isinstance(node, yaml.ScalarNode):
            line = _place_within(node, path[-1]) or line
        return depth, self.name + line


def _place_within(node: yaml.ScalarNode, offset: int) -> str | None:
    """Quotes, escapes and indentation only add to a text in the file, so its characters are found there in turn."""
    file, at = node.start_mark.buffer or "", (node.start_mark.pointer or 0) - 1
    for character in "".join(node.value[: offset + 1].split()):
        if (at := file.find(character, at + 1, node.end_mark.pointer)) < 0:
            return None
    line, column = file.count("\n", 0, at) + 1, at - file.rfind("\n", 0, at)
    return f":{line}:{column}"


def parse(name: str, text: str | bytes) -> Document:
    try:
        loader = _Loader(text)
        node = loader.get_single_node()
        return Document(name, loader.construct_document(node) if node else None, node)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ConfigError(f"{name}{line}: {_explain(error)}") from None
    except yaml.YAMLError:
        raise ConfigError(f"{name}: this is not text; save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise ConfigError(f"{name}: a value is too deeply nested or does not fit its tag") from None


def dump(tree: Any) -> str:
    return yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def _explain(error: yaml.MarkedYAMLError) -> str:
    """PyYAML's own message quotes the line, which may hold a secret."""
    problem = error.problem or ""
    if isinstance(error, _RepeatedKeyError):
        return problem
    if "'\\t'" in problem:
        return "a tab is not allowed here; indent with spaces"
    if "another document" in problem:
        return "there is a second YAML document; put it in a file of its own, and repeat --config"
    if re.search("alias|anchor|tag", f"{error.context} {problem}"):
        return "a value starts with *, & or !, which YAML reserves; put it in quotes"
    return f"this is not YAML ({problem}); check the indentation, and put values that hold punctuation in quotes"
