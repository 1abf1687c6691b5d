"""A CEL expression about a tool call: compiled once, and evaluated with only the variables that it comes to need."""

import re
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from cachetools import FIFOCache

from otlp_detector.rules.base import Context
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.cost import Rereading, code_of
from otlp_detector.rules.cel.values import plain
from otlp_detector.rules.cel.variables import VARIABLES

if TYPE_CHECKING:
    from otlp_detector.rules.cel.program import Program

_LACKING = ("NOT_FOUND", "UNKNOWN: Index error")  # How CEL reports a key or an item that is not there.


class Outcome(Enum):
    """What a condition says of a call."""

    TRUE = auto()
    FALSE = auto()
    UNKNOWN = auto()  # It needs a value that the telemetry has not given.
    ERROR = auto()


_OUTCOMES = {True: Outcome.TRUE, False: Outcome.FALSE, None: Outcome.ERROR}


class Condition:
    """A compiled expression that is true or false of a call."""

    def __init__(self, source: str) -> None:
        self._source, code = source, code_of(source)
        mentions = ((re.search(r"\b" + name.replace(".", r"\s*\.\s*") + r"\b", code), name) for name in VARIABLES)
        self.variables = [name for _, name in sorted((found.start(), name) for found, name in mentions if found)]
        self._rereading = Rereading(code)
        self._when_empty = FIFOCache[tuple[str, ...], Outcome | str](256)
        self.by_tool = lru_cache(maxsize=256)(self._by_tool)

    @cached_property
    def program(self) -> "Program":
        from otlp_detector.rules.cel.program import Program  # noqa: PLC0415 (10 MiB that most processes never need)

        return Program(self._source)

    def _by_tool(self, tool: str) -> Outcome | None:
        """The outcome for every call to this tool, if the name alone decides it."""
        answer = self._evaluate({"call.tool": plain(tool)} if tool else {})
        return answer if isinstance(answer, Outcome) else None

    def is_false_by(self, name: str, call: Call, context: Context) -> bool:
        """Whether the tool's name and one more variable are enough to show that it is false."""
        if not (self._bind("call.tool", call, context) and self._bind(name, call, context)):
            return False
        return self._evaluate({"call.tool": call.values["call.tool"], name: call.values[name]}) is Outcome.FALSE

    def test(self, call: Call, context: Context) -> Outcome:
        """A variable that is not bound is an error in CEL, which `false && x` and `true || x` pass over."""
        if outcome := self.by_tool(call.tool):
            return outcome
        self._bind("call.tool", call, context)
        for name in self.variables:
            if name != "call.tool" and self._bind(name, call, context):
                answer = self._evaluate(call.values)
                if isinstance(answer, Outcome):
                    return answer
        if any(name not in call.values for name in self.variables):
            return Outcome.UNKNOWN
        return Outcome.FALSE if str(self._evaluate(call.values)).startswith(_LACKING) else Outcome.ERROR

    def _evaluate(self, values: dict[str, Any]) -> Outcome | str:
        """An outcome, or else CEL's error. Most calls have no command, destination or impact, and share an answer."""
        bound = [name for name in self.variables if name in values and name != "call.tool"]
        if any(map(values.get, bound)):
            return self._run(values)
        key = (values.get("call.tool", ""), *bound)
        if key not in self._when_empty:
            self._when_empty[key] = self._run(values)
        return self._when_empty[key]

    def _run(self, values: dict[str, Any]) -> Outcome | str:
        if self._rereading.is_too_much(values, self.variables):
            return Outcome.ERROR
        answer = self.program.run(values)
        return answer if isinstance(answer, str) else _OUTCOMES[answer]

    def _bind(self, name: str, call: Call, context: Context) -> bool:
        """Whether its value is known. The first stands, so a rule that waits sees the session as it was at the call."""
        if name not in call.values and (value := VARIABLES[name].value(call, context)) is not None:
            call.values[name] = self.program.converted(name, value)
        return name in call.values


condition = lru_cache(maxsize=4096)(Condition)
