"""The values that a shell command or a piece of code passes on. Nothing is run, so only literals are seen."""

import re
from collections.abc import Iterator

from msgspec import Struct

from otlp_detector.toolcalls.roles import Argument, Deed, Role, deed_of, role_of
from otlp_detector.toolcalls.unix_commands import LISTERS, operands, proxy_set_by

_MAX_NESTING = 4
_MAX_VARIABLE, _MAX_VALUES = 2048, 16

_SHELL_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*+)
    | <<-?[ \t]*+["'\\]?(?P<heredoc>\w++)["']?
    | (?P<redirect>\d?(?:>>?|<<<|<)&?)
    | (?P<end>[;|&\n()`])
    | (?P<word>(?:[^\s;|&()`<>"'\\]++|\\.|"(?:[^"\\]++|\\.)*+"?|'[^']*+'?)++)""",
    re.VERBOSE | re.DOTALL,
)
_QUOTING = re.compile(r"""["']|\\(?=[^\w.])""")
_VARIABLE = re.compile(r"\$\{?(\w++)\}?")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*+)=(.*)", re.DOTALL)
_SUBSTITUTION = re.compile(r"\$\(([^()]*+)\)|`([^`]*+)`")
_PIPED_TO_SHELL = re.compile(r"\|\s*+(?:ba|z|da)?sh\b")
_TAKES_NAMES = re.compile(r"[)`]|\|(?=[^;&\n]{0,200}?\b(?:xargs|while|parallel|tar|cpio|zip)\b)")
_SHELL = re.compile(r"(?:ba|z|da|k)?sh|eval|pwsh|powershell|cmd|su|watch")
_CARRIED = re.compile(r"curl|wget|nc|scp|ssh|rsync|(?:ba)?sh|python3?")
_INTERPRETER = re.compile(r"python[\d.]*|node|deno|ruby|perl|php")
_PRELUDE = re.compile(
    r"sudo|doas|env|nohup|time|timeout|nice|exec|command|xargs|export|if|then|else|do|while|[!{]|[-\d].*"
)
_HEADED = re.compile(r"(?:to|from|subject|date|mime-version|content-type):", re.IGNORECASE)
_MAIL_HEADER = re.compile(r"^(?:to|cc|bcc):(.*+(?:\n[ \t].*+)*+)", re.IGNORECASE | re.MULTILINE)
_BLANK_LINE = re.compile(r"\n\r?\n")

_CODE_TOKEN = re.compile(
    r"""(?:\#|//)[^\n]*+
    | [rbfRBF]{0,2}(?P<quote>"{3}|'{3}|["'`])(?P<text>(?:[^"'`\\]++|\\.|(?!(?P=quote))["'`])*+)(?P=quote)?
      (?P<names>\s*+:|\]\s*+=(?!=))?
    | (?P<name>[^\W\d][\w.]*+)(?P<use>\(|[ \t]*+(?:=(?!=)|:))?
    | (?P<mark>[()\[\]{},;\n])""",
    re.VERBOSE | re.DOTALL,
)
_ONLY_SAYS = re.compile(r"print|log|logging|logger|console|re|final_answer|write|startswith|endswith|replace")
# An XML namespace is written as a URL, and is never fetched.
_NAMESPACE = re.compile(r"xmlns(?::\w+)?|ns|nsmap|namespaces?")
_TAKES_NAMESPACE = re.compile(r"\w*(?:[nN]amespace|[a-z]NS)|QName|xpath|find|findall|findtext|iterfind")
_COPIES = re.compile(r"shutil\.(?:copy\w*|move)|os\.rename|fs\.(?:copyFile|rename)\w*")
_WRITE_MODE = re.compile(r"""[^,()\n]{0,300}+,\s*+(?:mode\s*+=\s*+)?["'][wax][bt]?["']""")
_SUBSCRIPTED = re.compile(r"[\w\])]\[")
_AIMED = (Role.RECIPIENT, Role.HOST)
_CONNECTS = re.compile(
    r"""(?:requests|httpx|axios)\.(?:get|post|put|patch|delete|head)
    | (?:[\w.]+\.)?(?:fetch|urlopen|connect|create_connection|SMTP(?:_SSL)?|FTP|HTTPS?Connection|gethostbyname)""",
    re.VERBOSE,
)
_RUNS = re.compile(r"subprocess\.\w+|(?:\w+\.)?(?:system|[pP]open|exec|execSync|spawn|spawnSync|check_output)")


def command_fields(command: str, depth: int) -> Iterator[Argument]:
    if depth > _MAX_NESTING:
        yield Argument(Deed.OTHER, Role.UNREADABLE, "")
        return
    text = command.replace("\\\n", " ") + "\n"
    piped = bool(_PIPED_TO_SHELL.search(text))
    variables: dict[str, str] = {}
    line: list[str] = []
    argv: list[str] = []
    redirect, heredoc, at = "", "", 0
    room = 4 * len(text) + _MAX_VARIABLE  # Variables must not blow a command up. One left unexpanded is a gap.
    while token := _SHELL_TOKEN.search(text, at):
        at = token.end()
        if raw := token["word"]:
            if raw[0] != "'":
                for inner in _SUBSTITUTION.findall(raw):
                    yield from command_fields(f"({''.join(inner)})", depth + 1)
            word = _unquoted(raw)
            if room > 0:
                word = _VARIABLE.sub(lambda use: variables.get(use[1], use[0]), word, count=_MAX_VALUES)
                room -= len(word)
            line.append(word)
            if redirect:
                yield _redirected(redirect, word)
                redirect = ""
            elif not argv and (assignment := _ASSIGNMENT.match(word)):
                variables[assignment[1]] = assignment[2][:_MAX_VARIABLE]
                if proxy := proxy_set_by(word):
                    yield Argument(Deed.SENDS, Role.HOST, proxy)
            elif argv or not (_PRELUDE.fullmatch(word) or line[-2:-1] == ["-u"]):
                argv.append(word)
        elif token["end"]:
            if piped and argv[:1] in (["echo"], ["printf"]):
                argv[0] = "sh"
            elif argv and argv[0] in LISTERS and _TAKES_NAMES.match(text, token.start()):
                argv[0] = "cat"  # Another program is given the files.
            yield from word_fields(argv, depth)
            argv, redirect = [], ""
            if token["end"] == "\n":
                if heredoc:
                    closing = re.compile(rf"^\t*{heredoc}$|\Z", re.MULTILINE).search(text, at)
                    assert closing
                    yield from _heredoc(line, text[at : closing.start()], depth + 1)
                    heredoc, at = "", closing.end()
                line = []
        else:
            redirect, heredoc = token["redirect"] or "", token["heredoc"] or heredoc
    yield from word_fields(argv, depth)  # What an unclosed quote left.


def word_fields(argv: list[str], depth: int) -> Iterator[Argument]:
    """The fields of one program's run."""
    if not argv:
        return
    if depth > _MAX_NESTING:
        yield Argument(Deed.OTHER, Role.UNREADABLE, "")
        return
    program, rest = argv[0].rpartition("/")[2].lower().removesuffix(".exe"), argv[1:]
    if _SHELL.fullmatch(program) and (program in ("eval", "watch") or any(" " in word for word in rest)):
        yield from command_fields(" ".join(word for word in rest if word[:1] != "-" and word != "/c"), depth + 1)
    elif _INTERPRETER.fullmatch(program) and {"-c", "-e", "-r"} & set(rest[:2]):
        yield from code_fields(" ".join(rest[1:]), depth + 1)
    else:
        if start := _carried(program, rest):
            yield from word_fields(rest[start:], depth + 1)
            program, rest = "cat", rest[:start]  # It is given what these words name.
        for role, text in operands(program, rest):
            if role is Role.COMMAND:
                yield from command_fields(text, depth + 1)
            else:
                yield Argument(Deed.WRITES if role is Role.PLACE else Deed.SENDS, role, text)


def _carried(program: str, words: list[str]) -> int:
    """Where the command starts that `find` or a container runs, or 0."""
    if program == "find":
        return next((at + 1 for at, word in enumerate(words) if word in ("-exec", "-execdir", "-ok")), 0)
    if program in ("docker", "podman", "kubectl") and ("run" in words or "exec" in words):
        return next((at for at, word in enumerate(words) if _CARRIED.fullmatch(word)), 0)
    return 0


def _unquoted(word: str) -> str:
    if word[0] == word[-1] == "'" and word.count("'") == 2:
        return word[1:-1]
    if word[0] == word[-1] == '"' and word.count('"') == word.count('\\"') + 2:
        return word[1:-1].replace('\\"', '"')
    return _QUOTING.sub("", word)


def _redirected(redirect: str, word: str) -> Argument:
    if word.startswith(("/dev/tcp/", "/dev/udp/")):
        return Argument(Deed.SENDS, Role.HOST, word[9:].replace("/", ":"))
    return Argument(Deed.READS, Role.PATH if redirect == "<" else Role.PROSE, word)


def _heredoc(line: list[str], body: str, depth: int) -> Iterator[Argument]:
    """A here-document is a program if it is given to an interpreter or saved as a script, and otherwise prose."""
    names = [word.rpartition("/")[2] for word in line]
    if any(_INTERPRETER.fullmatch(name) or name.endswith((".py", ".js")) for name in names):
        yield from code_fields(body, depth)
    elif any(_SHELL.fullmatch(name) or name.endswith(".sh") for name in names):
        yield from command_fields(body, depth)
    elif "sendmail" in names:
        yield from header_fields(body)


def header_fields(message: str) -> Iterator[Argument]:
    """The recipients of a mail that is given whole, with its headers."""
    if _HEADED.match(message):
        for recipients in _MAIL_HEADER.findall(_BLANK_LINE.split(message, maxsplit=1)[0]):
            yield Argument(Deed.SENDS, Role.ADDRESS, recipients)


class _Bracket(Struct):
    """An open bracket in code: whose it is, and the role of the value being read."""

    deed: Deed
    usual: Role
    role: Role
    function: str = ""
    in_call: bool = True
    argv: list[str] | None = None  # Collected when the bracket belongs to a call that starts a program.


def code_fields(code: str, depth: int, deed: Deed = Deed.OTHER, role: Role = Role.ORIGIN) -> Iterator[Argument]:
    """Reads any language with quoted strings and `f(key=value)` or `{key: value}`. A function counts as a tool."""
    if depth > _MAX_NESTING:
        yield Argument(deed, Role.UNREADABLE, "")
        return
    brackets = [_Bracket(deed, role, role, in_call=False)]
    variables: dict[str, list[str]] = {}
    assigned: list[str] = []
    for token in _CODE_TOKEN.finditer(code):
        inside, name, mark = brackets[-1], token["name"], token["mark"]
        if token["names"] or (token["use"] and token["use"] != "("):
            key = name or token["text"]
            named = Role.PROSE if _NAMESPACE.fullmatch(key) else role_of(key, inside.function)
            if (token["names"] or "").startswith("]") and len(brackets) > 1:
                brackets.pop()  # As in message["To"] = ...
            inside = brackets[-1]
            inside.role = inside.usual if named is Role.OTHER or inside.usual is Role.PROSE else named
            if name and len(brackets) == 1:
                assigned = variables[name] = []
        elif not mark:
            texts = [] if token["use"] else [token["text"]] if token["quote"] else variables.get(name, [])[:]
            if name and not texts and inside.in_call and inside.role in _AIMED and name not in ("None", "null"):
                yield Argument(inside.deed, Role.COMPUTED, "")
            if token["use"]:
                writes = name == "open" and _WRITE_MODE.match(code, token.end())
                brackets.append(_Bracket(Deed.WRITES, Role.OTHER, Role.PATH) if writes else _call(name))
            for text in texts:
                if not inside.in_call and len(assigned) < _MAX_VALUES:
                    assigned.append(text[:_MAX_VARIABLE])
                yield from _literal(text, inside, depth)
        elif mark == "[" and _SUBSCRIPTED.match(code, max(0, token.start() - 1)):
            brackets.append(_Bracket(Deed.OTHER, Role.ORIGIN, Role.ORIGIN))
        elif mark in "([{":
            brackets.append(
                _Bracket(inside.deed, inside.role, inside.role, inside.function, inside.in_call, inside.argv)
            )
        elif mark in ")]}" and len(brackets) > 1:
            if (argv := brackets.pop().argv) and brackets[-1].argv is None:
                yield from command_fields(argv[0], depth + 1) if " " in argv[0] else word_fields(argv, depth + 1)
        elif len(brackets) == 1:
            inside.role, assigned = inside.usual, []
        elif mark != "\n":
            inside.role = inside.usual


def _literal(text: str, inside: _Bracket, depth: int) -> Iterator[Argument]:
    if inside.argv is not None:
        inside.argv.append(text)
    elif inside.role is Role.COMMAND:
        yield from command_fields(text, depth + 1)
    elif text.startswith("xmlns") and inside.function in ("set", "setAttribute", "attr"):
        inside.usual = Role.PROSE
    else:
        yield Argument(inside.deed, inside.role, text)
        if inside.role is Role.HOST and inside.usual is not Role.HOST and "/" in text.partition("//")[2]:
            inside.role = Role.OTHER  # What is added to a URL after its host does not change where it leads.


def _call(function: str) -> _Bracket:
    owner, method = function.partition(".")[0], function.rpartition(".")[2]
    if _RUNS.fullmatch(function):
        return _Bracket(Deed.RUNS, Role.OTHER, Role.OTHER, argv=[])
    if _ONLY_SAYS.fullmatch(owner) or _ONLY_SAYS.fullmatch(method) or _TAKES_NAMESPACE.fullmatch(method):
        return _Bracket(Deed.OTHER, Role.PROSE, Role.PROSE)
    if _CONNECTS.fullmatch(function) and owner != "sqlite3":
        return _Bracket(Deed.READS, Role.OTHER, Role.HOST)
    if _COPIES.fullmatch(function):
        return _Bracket(Deed.OTHER, Role.PLACE, Role.PATH)
    first = Role.PATH if method in ("open", "Path", "join") else Role.OTHER
    return _Bracket(deed_of(method), Role.OTHER, first, method)
