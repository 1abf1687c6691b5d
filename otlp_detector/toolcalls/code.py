"""Python or JavaScript as the functions that it calls. Nothing is executed, so only literal values are known."""

import re
from functools import cache
from typing import Any

from msgspec import Struct
from tree_sitter import Node, Query, QueryCursor

from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.operations import COMPUTED, TOO_COMPLEX
from otlp_detector.toolcalls.syntax import GRAMMARS, MAX_DEPTH, MAX_EXPANDED, SyntaxTree

_STATEMENTS = {
    "python": "[(call) (assignment) (for_statement)] @node",
    "javascript": "[(call_expression) (new_expression) (assignment_expression) (variable_declarator)] @node",
}
_MAX_NODES = 200_000
_LISTS = ("list", "tuple", "set", "array")
_PATH_BUILDERS = ("Path", "pathlib.Path", "os.path.join", "path.join", "os.path.expanduser", "str")
_PATH_METHODS = (".write_text", ".write_bytes")
_ESCAPES = {"\\n": "\n", "\\t": "\t", "\\\\": "\\", '\\"': '"', "\\'": "'"}
_DOTTED_NAME = re.compile(r"[\w.$]*\Z")


class FunctionCall(Struct):
    """A call in code, with its arguments as JSON values. An assignment is a call with no name."""

    name: str
    positional: list[Any]
    keywords: dict[str, Any]


def parse_code(code: str, gaps: set[Gap], language: str = "python") -> list[FunctionCall]:
    """If the code is not valid in the language that was expected, the other one is tried."""
    tree = SyntaxTree(code, language)
    if tree.gaps and not (other := SyntaxTree(code, "javascript" if language == "python" else "python")).gaps:
        tree = other
    nodes = QueryCursor(_query(tree.language)).captures(tree.root).get("node", [])
    reader = _CodeReader(tree)
    # A loop binds its variable before its body runs. Anything else takes effect where it ends.
    nodes.sort(key=lambda node: (node.start_byte if node.type == "for_statement" else node.end_byte, -node.start_byte))
    calls = list(filter(None, map(reader.statement, nodes)))
    gaps |= tree.gaps
    return calls


@cache
def _query(language: str) -> Query:
    return Query(GRAMMARS[language], _STATEMENTS[language])


class _CodeReader:
    def __init__(self, tree: SyntaxTree) -> None:
        self._tree = tree
        self._variables: dict[str, tuple[Any, int]] = {}  # Each value, with its size.
        self._expanded = 0
        self._nodes = 0

    def statement(self, node: Node) -> FunctionCall | None:
        field = node.child_by_field_name
        if function := field("function") or field("constructor"):
            return self._call(function, field("arguments"), 0)
        target, value = field("left") or field("name"), self.value(field("right") or field("value"))
        if target is None:
            return None
        if target.type == "identifier":
            self._variables[self._tree.text(target)] = value, len(str(value))
        key = self.value(target.named_children[-1]) if "subscript" in target.type else self._name(target)
        return None if value == COMPUTED else FunctionCall("", [], {str(key).rpartition(".")[2]: value})

    def value(self, node: Node | None, depth: int = 0) -> Any:
        if node is None:
            return COMPUTED
        self._nodes += 1
        if depth > MAX_DEPTH or self._nodes > _MAX_NODES:
            self._tree.gaps.add(TOO_COMPLEX)
            return COMPUTED
        depth, parts = depth + 1, [part for part in node.named_children if part.type != "comment"]
        match node.type:
            case "string" | "template_string" | "concatenated_string":
                return "".join([self._text(part, depth) for part in parts])
            case "string_content" | "string_fragment" | "escape_sequence":
                return re.sub(r"\\.", lambda escape: _ESCAPES.get(escape[0], escape[0]), self._tree.text(node))
            case "string_start" | "string_end" | "none" | "null":
                return ""
            case "integer" | "number" | "true" | "false":
                return self._tree.text(node).lower()
            case "identifier":
                return self._variable(node)
            case "dictionary" | "object":
                return self._members(parts, depth)
            case "binary_operator" | "binary_expression":
                operator = node.children[1].type
                operands = [self._text(part, depth) for part in parts]
                return {"+": "".join(operands), "/": "/".join(operands), "%": operands[0]}.get(operator, COMPUTED)
            case "call" | "call_expression":
                return self._returned(node, depth)
            case "interpolation" | "template_substitution" | "parenthesized_expression":
                return self.value(parts[0], depth) if parts else COMPUTED
        return [self.value(part, depth) for part in parts] if node.type in _LISTS else COMPUTED

    def _variable(self, node: Node) -> Any:
        value, size = self._variables.get(self._tree.text(node), (COMPUTED, 0))
        self._expanded += size
        if self._expanded > MAX_EXPANDED:
            self._tree.gaps.add(TOO_COMPLEX)
            return COMPUTED
        return value

    def _text(self, node: Node, depth: int) -> str:
        return value if isinstance(value := self.value(node, depth), str) else COMPUTED

    def _name(self, node: Node) -> str:
        """The end of a dotted name. In `a(1).b`, that is `.b`."""
        end = self._tree.between(max(node.start_byte, node.end_byte - 100), node.end_byte)
        return end if node.type == "identifier" else str(_DOTTED_NAME.findall(end)[0])

    def _members(self, parts: list[Node], depth: int) -> dict[str, Any]:
        members = {}
        for part in parts:
            if part.type in ("pair", "keyword_argument"):
                key, value = part.named_children[0], part.named_children[-1]
                members[self._text(key, depth) if key.type == "string" else self._name(key)] = self.value(value, depth)
            elif part.type == "shorthand_property_identifier":
                members[self._name(part)] = self._variable(part)
        return members

    def _call(self, function: Node, arguments: Node | None, depth: int) -> FunctionCall:
        parts = [part for part in arguments.named_children if part.type != "comment"] if arguments else []
        positional = [self.value(part, depth) for part in parts if part.type != "keyword_argument"]
        name = self._name(function) or "()"  # What a call returns can be called too.
        if name.endswith(_PATH_METHODS):  # Their first argument is the path that they are called on.
            positional.insert(0, self.value(function.child_by_field_name("object"), depth))
        return FunctionCall(name, positional, self._members(parts, depth))

    def _returned(self, node: Node, depth: int) -> Any:
        """Only the functions that build a path or fill in a template return something known."""
        function = node.children[0]
        name = self._name(function)
        if name in _PATH_BUILDERS:
            return "/".join(map(str, self._call(function, node.child_by_field_name("arguments"), depth).positional))
        return self.value(function.child_by_field_name("object"), depth) if name.endswith(".format") else COMPUTED
