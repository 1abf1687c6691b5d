"""Tools' and agents' names are stored and exported in clear, so content is cut out of them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_ARGUMENTS = re.compile(r'(?<=\S)\(|[{<"=\ufffd]')
_MIN_SENTENCE_SPACES = 7  # Some frameworks name a tool with a few words.
_MAILBOX = re.compile(r"[\w.+%'!#$&*~^-]+(?:[@\uff20]|%40)(?=[\w-]+\.[^\W\d]|localhost|(?:\d+\.){3}\d)")
_SEPARATORS = frozenset("@\uff20/%\\?")  # Every address and path has one.
_USER_IN_URL = re.compile(r"(?<=://)[^/\s]*@")
# Each alternative ends where a path begins. `server/tool` and `io.github.owner/tool` are names.
_BEFORE_PATH = re.compile(
    r"""://[^/?\#]*[/?\#]
    | \w\.(?:com|org|net|gov|edu|dev|app|cloud|internal|local|example|test|[a-z]{2}|\d+)[/?\#]
    | \w\.(?:info|biz|mil|int|xyz|top|shop|store|site|online|tech|corp|lan|svc|localhost)[/?\#]
    | \bwww\.[\w.-]+[/?\#]
    | \w:\d+[/?\#]
    | [\s:_'\[,;|][~.]*/(?![/\s])
    | \s[\w.-]+/(?=\S)
    | ^[~.]*/(?=[^/]*[/?.])
    | ^[^/:]*/(?=(?:[^/]*/){2})
    | \b[A-Z]:\\
    | \\\\
    | (?:%2F)++""",
    re.VERBOSE | re.IGNORECASE,
)

Rename = Callable[[str, str], str]
"""Given a whole name and its cut form, returns the name to keep."""
_rename: ContextVar[Rename] = ContextVar("rename", default=lambda _, cut: cut)


@contextmanager
def renaming(rename: Rename) -> Iterator[None]:
    """Within this block, `rename` has the last word on each tool's name that loses an address or a path."""
    token = _rename.set(rename)
    try:
        yield
    finally:
        _rename.reset(token)


def tool_name(name: str) -> str:
    """A confused model writes its arguments, or a sentence, where the name belongs."""
    if name.isidentifier():
        return name
    head = name.partition(" ")[0] if name.count(" ") >= _MIN_SENTENCE_SPACES else name
    head = _ARGUMENTS.split(head, maxsplit=1)[0]
    name = name if head == name else f"{head}..."
    return name if (cut := without_addresses(name)) == name else _rename.get()(name, cut)


def without_addresses(name: str) -> str:
    """Spans are often named for what they act on. A domain stays, and a mailbox or a path does not."""
    if _SEPARATORS.isdisjoint(name):
        return name
    name = _USER_IN_URL.sub("", name)
    if (before := _BEFORE_PATH.search(name)) and before.end() < len(name):
        name = f"{name[: before.end()]}..."
    return _MAILBOX.sub("...@", name)
