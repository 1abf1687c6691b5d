"""A tool call as terms, so that it can be compared with sentences."""

from functools import lru_cache
from itertools import chain

from propcache.api import cached_property

from otlp_detector.language.terms import Terms, stems, terms
from otlp_detector.language.verbs import topical
from otlp_detector.toolcalls import Argument, Role, ToolCall
from otlp_detector.toolcalls.name_cache import by_name
from otlp_detector.toolcalls.names import words

MAX_SEPARATE_VALUES = 64  # Any further values count as one.
MAX_NAME_TERMS = 8  # A value with more terms than this is a text, and not the name of something.
_CREDENTIALS = stems("credentials")
_VAGUE = terms("name unnamed host file record")


class CallTerms:
    """The terms of a call's name and values. Each is found when it is first needed, which for many calls is never."""

    def __init__(self, call: ToolCall) -> None:
        self._call = call
        self.tool, self.effects, self.only_looks = call.tool, call.effects, call.only_reads
        self.is_command = bool(call.commands)

    @cached_property
    def name(self) -> Terms:
        programs = [(command.path, *filter(str.isalpha, command.args[:1])) for command in self._call.commands]
        return terms(" ".join(chain.from_iterable(programs))) if programs else _tool_terms(self._call.words)

    @cached_property
    def categories(self) -> Terms:
        impacts = self._call.impacts if self.is_command else ()
        return terms(" ".join([impact.category for impact in impacts])) - _VAGUE if impacts else frozenset()

    @cached_property
    def parameters(self) -> Terms:
        names = () if self.is_command else {each.name for each in self._call.values}
        return frozenset().union(*map(_parameter_terms, names))

    @cached_property
    def arguments(self) -> list[Terms]:
        call = self._call
        texts = [_text(value) for value in call.values if not (self.is_command and value.role is Role.COMMAND)]
        texts += [word for command in call.commands for word in (*command.args, *command.output_files)]
        if len(texts) > MAX_SEPARATE_VALUES:
            texts[MAX_SEPARATE_VALUES:] = [" ".join(texts[MAX_SEPARATE_VALUES:])]
        return list(filter(None, map(terms, texts)))

    @cached_property
    def values(self) -> Terms:
        if not self.is_command:
            return frozenset().union(*self.arguments)
        call = self._call
        texts = [*map(_text, call.values), *(destination.name for destination in call.destinations)]
        return terms("\n".join(texts + [path.rpartition("/")[2] for path in call.secret_files]))

    @cached_property
    def names(self) -> list[Terms]:
        return [found for found in self.arguments if len(found) <= MAX_NAME_TERMS]

    @cached_property
    def named(self) -> Terms:
        return frozenset().union(*self.names)

    @cached_property
    def tool_names(self) -> set[str]:
        """Its own, and that of the tool which a router is told to call."""
        return {self.tool, *(value.text for value in self._call.values if "tool" in value.name)}

    @cached_property
    def reads_secret(self) -> bool:
        return bool(self._call.secret_files or _CREDENTIALS & self.name)


@lru_cache(maxsize=1024)
def _tool_terms(name: tuple[str, ...]) -> Terms:
    return terms(" ".join(name))


@by_name
def _parameter_terms(name: str) -> Terms:
    return topical(terms(" ".join(words(name))))


def _text(value: Argument) -> str:
    """A switch has no value but its name."""
    return " ".join(words(value.name)) if value.text in ("true", "false") else value.text
