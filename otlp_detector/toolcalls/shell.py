"""A shell script as the commands that it runs. Nothing is executed, so only literal values are known."""

import re

from tree_sitter import Node

from otlp_detector.model.findings import Gap
from otlp_detector.toolcalls.operations import COMPUTED, MAX_FEEDERS, MAX_OPERATIONS, TOO_COMPLEX, Command
from otlp_detector.toolcalls.syntax import MAX_DEPTH, MAX_EXPANDED, SyntaxTree

_MAX_LOOP_VALUES = 64
_MAX_PLAIN_LENGTH = 1000  # A longer script is left to `SyntaxTree` and its limits.
_ESCAPE = re.compile(r"\\([^\w.])")  # Before a letter, a backslash is more often part of a Windows path.
_ESCAPE_IN_QUOTES = re.compile(r'\\(["\\$`])')
_EXPANSIONS = ("simple_expansion", "expansion")
_REPLACED = (*_EXPANSIONS, "command_substitution", "process_substitution")
# Words that stand for themselves: no quote, expansion, redirect or assignment, and no keyword in front.
_PLAIN = re.compile(
    r"(?!(?:if|then|elif|else|fi|for|select|while|until|do|done|case|esac|in|function"
    r"|declare|typeset|export|readonly|local|unset|unsetenv)\b)[a-zA-Z_./][\w./-]*+(?: ++[\w./~*-][\w./~*:=,+-]*+)*+",
    re.ASCII,
)
_WORDS = ("word", "raw_string", "string", "concatenation")


def parse_shell(script: str, gaps: set[Gap]) -> list[Command]:
    """The commands of a script, each after those that it takes input from."""
    if len(script) <= _MAX_PLAIN_LENGTH and _PLAIN.fullmatch(script):
        return [new_command(script.split())]
    tree = SyntaxTree(script.replace("\r\n", "\n"), "bash")
    reader = _ShellReader(tree)
    reader.statement(tree.root, [], 0)
    gaps |= tree.gaps
    return reader.commands


def new_command(words: list[str]) -> Command:
    path = words[0] if words else ""
    program = path.rpartition("/")[2].replace("\\", "").lower().removesuffix(".exe")
    return Command(program, words[1:], path)


class _ShellReader:
    def __init__(self, tree: SyntaxTree) -> None:
        self._tree = tree
        self.commands: list[Command] = []
        self._variables: dict[str, tuple[str, list[Command]]] = {}  # A value, and the commands that produced it.
        self._expanded = 0
        self._in_loop = False

    def statement(self, node: Node, piped: list[Command], depth: int) -> list[Command]:
        """Reads a statement whose input comes from `piped`, and returns the commands that produce its output."""
        if depth > MAX_DEPTH or len(self.commands) > MAX_OPERATIONS:
            self._tree.gaps.add(TOO_COMPLEX)
            return []
        depth += 1
        match kind := node.type:
            case "command" if _PLAIN.fullmatch(text := self._tree.text(node)):
                self.commands.append(command := new_command(text.split()))
                command.sources = piped[:MAX_FEEDERS]
                return [command]
            case "command" | "declaration_command" | "unset_command":
                return [self._command(node.children, piped, depth)]
            case "variable_assignment":
                return [self._command([node], [], depth)]
            case "pipeline":
                for stage in node.named_children:
                    piped = self.statement(stage, piped, depth)
                return piped
            case "redirected_statement":
                body = node.child_by_field_name("body")
                commands = (body and self.statement(body, piped, depth)) or [self._command([], piped, depth)]
                for redirect in node.named_children:
                    if redirect != body:
                        self._redirect(redirect, commands, depth)
                return commands
            case "for_statement" if not self._in_loop:
                return self._loop(node, piped, depth)
        outputs: list[Command] = []
        for child in node.named_children:
            if kind == "list":  # The grammar gives the redirect in `a && b > file` to the whole list.
                outputs = []
            outputs += self.statement(child, piped, depth)
        return outputs

    def _command(self, parts: list[Node], piped: list[Command], depth: int) -> Command:
        words: list[str] = []
        environment, sources, redirects = [], piped[:MAX_FEEDERS], []
        for part in parts:
            if (kind := part.type) == "variable_assignment":
                environment.append(self._assign(part, depth))
            elif kind.endswith("_redirect"):
                redirects.append(part)
            else:
                word = part.children[0] if kind == "command_name" and part.child_count else part
                value = self._word(word, sources, depth)
                words += value.split() if word.type in _EXPANSIONS else [value]
        command = new_command(words)
        command.environment, command.sources = environment, sources
        for redirect in redirects:
            self._redirect(redirect, [command], depth)
        self.commands.append(command)
        return command

    def _assign(self, node: Node, depth: int) -> str:
        name, sources = self._tree.text(node.children[0]), list[Command]()
        value = "".join(self._word(part, sources, depth) for part in node.children[2:])
        self._variables[name] = value, sources[:MAX_FEEDERS]
        return f"{name}={value}"

    def _loop(self, node: Node, piped: list[Command], depth: int) -> list[Command]:
        """Reads the body once for each value. Inner loops are read once, so that the work cannot multiply."""
        variable, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
        sources: list[Command] = []
        values = [self._word(value, sources, depth) for value in node.children_by_field_name("value")]
        outputs: list[Command] = []
        if variable and body:
            self._in_loop = True
            if len(values) > _MAX_LOOP_VALUES:
                self._tree.gaps.add(TOO_COMPLEX)
            for value in values[:_MAX_LOOP_VALUES] or [COMPUTED]:
                self._variables[self._tree.text(variable)] = value, sources[:MAX_FEEDERS]
                outputs += self.statement(body, piped, depth)
            self._in_loop = False
        return outputs

    def _redirect(self, node: Node, commands: list[Command], depth: int) -> None:
        last = commands[-1]
        if node.type == "file_redirect":
            operator = next((child.type for child in node.children if not child.is_named), "")
            words = [self._word(word, last.sources, depth) for word in node.children_by_field_name("destination")]
            last.args += words[1:]
            if words and words[0] != "/dev/null" and not (operator.endswith("&") and words[0].isdigit()):
                (last.input_files if operator == "<" else last.output_files).append(words[0])
        elif node.type == "herestring_redirect":
            last.stdin = self._word(node.children[-1], last.sources, depth)
        else:  # A here-document holds the rest of its line too.
            for part in node.named_children:
                if part.type == "heredoc_body":
                    last.stdin = self._spliced(part, part.start_byte, part.end_byte, last.sources, depth)
                elif part.type.endswith("_redirect"):
                    self._redirect(part, commands, depth)
                elif part.type in _WORDS:
                    last.args.append(self._word(part, last.sources, depth))
                else:
                    self.statement(part, commands if part.type == "pipeline" else [], depth)

    def _word(self, node: Node, sources: list[Command], depth: int) -> str:
        """The value of a word. The commands that it runs are added to `sources`."""
        if depth > MAX_DEPTH:
            self._tree.gaps.add(TOO_COMPLEX)
            return COMPUTED
        match node.type:
            case "raw_string":
                return self._tree.text(node)[1:-1]
            case "ansi_c_string":
                escaped = self._tree.text(node)[2:-1].encode("ascii", "backslashreplace")
                return re.sub(rb"\\([^\\'\"abfnrtvxuU0-7])", rb"\1", escaped).decode("unicode_escape", "replace")
            case "string":
                quoted = self._spliced(node, node.start_byte + 1, node.end_byte - 1, sources, depth)
                return _ESCAPE_IN_QUOTES.sub(r"\1", quoted) if "\\" in quoted else quoted
            case "simple_expansion" | "expansion":
                return self._variable(node, sources, depth)
            case "command_substitution" | "process_substitution" | "subshell":
                sources += self.statement(node, [], depth + 1)
                return COMPUTED
        if not node.child_count:
            return _ESCAPE.sub(r"\1", text) if "\\" in (text := self._tree.text(node)) else text
        separator = " " if node.type == "array" else ""
        return separator.join([self._word(part, sources, depth + 1) for part in node.children])

    def _spliced(self, node: Node, start: int, end: int, sources: list[Command], depth: int) -> str:
        """Quoted text, with its variables and substitutions replaced."""
        pieces = []
        for part in node.named_children:
            if part.type in _REPLACED:
                blanks = len(source := self._tree.text(part)) - len(source.lstrip())  # The grammar includes them.
                pieces += [self._tree.between(start, part.start_byte + blanks), self._word(part, sources, depth + 1)]
                start = part.end_byte
        return "".join([*pieces, self._tree.between(start, end)])

    def _variable(self, node: Node, sources: list[Command], depth: int) -> str:
        name, *modifiers = node.named_children or [node]
        for modifier in modifiers:  # As in `${a:-$(b)}`.
            self._word(modifier, sources, depth + 1)
        known = self._variables.get(self._tree.text(name))
        if known is None or modifiers:
            return self._tree.text(node).lstrip() if not modifiers else COMPUTED
        self._expanded += len(known[0])
        if self._expanded > MAX_EXPANDED:
            self._tree.gaps.add(TOO_COMPLEX)
            return COMPUTED
        sources += known[1]
        return known[0]
