"""A tool call as terms, so that it can be compared with sentences."""

from otlp_detector.language.terms import Terms, terms
from otlp_detector.language.verbs import LOOKING, topical
from otlp_detector.toolcalls import ToolCall

MAX_SEPARATE_VALUES = 64  # Any further values count as one.
MAX_NAME_TERMS = 8  # A value with more terms than this is a text, and not the name of something.


class CallTerms:
    """The terms of a call's name and values. It keeps none of the call's text."""

    def __init__(self, call: ToolCall) -> None:
        self.tool, self.effects, self.is_command = call.tool, call.effects, bool(call.commands)
        self.only_looks = bool(self.effects) and self.effects <= LOOKING
        programs = [" ".join([command.program, *filter(str.isalpha, command.args[:1])]) for command in call.commands]
        self.name = terms(" ".join(programs or call.words))
        texts = [value.text for value in call.values]
        texts[MAX_SEPARATE_VALUES:] = [" ".join(texts[MAX_SEPARATE_VALUES:])]
        self.arguments = [found for found in map(terms, texts) if found]
        self.names = [found for found in self.arguments if len(found) <= MAX_NAME_TERMS]
        self.values: Terms = frozenset().union(*self.arguments)
        self.named: Terms = frozenset().union(*self.names)
        self.parameters = topical(terms(" ".join({value.name for value in call.values})))
