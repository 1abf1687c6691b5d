"""A tool call as terms, so that it can be compared with sentences."""

from functools import lru_cache

from otlp_detector.language.terms import Terms, stems, terms
from otlp_detector.language.verbs import topical
from otlp_detector.toolcalls import Role, ToolCall
from otlp_detector.toolcalls.names import words

MAX_SEPARATE_VALUES = 64  # Any further values count as one.
MAX_NAME_TERMS = 8  # A value with more terms than this is a text, and not the name of something.
_CREDENTIALS = stems("credentials")
_VAGUE = terms("name unnamed host file record")


class CallTerms:
    """The terms of a call's name and values. It keeps none of the call's text."""

    def __init__(self, call: ToolCall) -> None:
        self.tool, self.effects, self.only_looks = call.tool, call.effects, call.only_reads
        self.is_command = bool(call.commands)
        programs = [" ".join([command.path, *filter(str.isalpha, command.args[:1])]) for command in call.commands]
        self.name = terms(" ".join(programs)) if programs else _tool_terms(call.words)
        self.categories = terms(" ".join(impact.category for impact in call.impacts if self.is_command)) - _VAGUE
        whole = [_value_text(value.name, value.text) for value in call.values]
        texts = list(whole)
        if self.is_command:
            texts = [text for text, value in zip(whole, call.values, strict=True) if value.role is not Role.COMMAND]
            texts += [word for command in call.commands for word in (*command.args, *command.output_files)]
            whole += [destination.name for destination in call.destinations]
            whole += [path.rpartition("/")[2] for path in call.secret_files]
        texts = [*texts[:MAX_SEPARATE_VALUES], " ".join(texts[MAX_SEPARATE_VALUES:])]
        self.arguments = [found for found in map(terms, texts) if found]
        self.names = [found for found in self.arguments if len(found) <= MAX_NAME_TERMS]
        self.values: Terms = terms("\n".join(whole)) if self.is_command else frozenset().union(*self.arguments)
        self.named: Terms = frozenset().union(*self.names)
        self.parameters = _parameter_terms(frozenset(words(value.name) for value in call.values if not self.is_command))
        self.tool_names = {call.tool, *(value.text for value in call.values if "tool" in value.name)}  # For a router.
        self.reads_secret = bool(call.secret_files or _CREDENTIALS & self.name)


@lru_cache(maxsize=1024)
def _tool_terms(name: tuple[str, ...]) -> Terms:
    return terms(" ".join(name))


@lru_cache(maxsize=1024)
def _parameter_terms(names: frozenset[tuple[str, ...]]) -> Terms:
    return topical(terms(" ".join(sorted(set().union(*names)))))


def _value_text(name: str, text: str) -> str:
    """A switch has no value but its name."""
    return " ".join(words(name)) if text in ("true", "false") else text
