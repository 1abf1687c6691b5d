"""A CEL expression about a tool call: compiled once, and evaluated with only the variables that it comes to need."""

import re
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache, cached_property, lru_cache

# Of the three CEL libraries for Python, this one evaluates fastest and checks types. It bounds loops and uses RE2.
from cel_expr_python import cel

from otlp_detector.config.custom_rules import ExpressionError
from otlp_detector.rules.base import Context
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.variables import VARIABLES

_COMPILE_ERROR = re.compile(r"<input>:(?P<line>-?\d+):(?P<column>-?\d+): (?P<problem>.*)")
_UNDECLARED = re.compile(r"undeclared reference to '([^']*)'")
_STRING = r'''[rR](?:"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
_LITERAL_PATTERN = re.compile(rf"\.\s*matches\(\s*({_STRING})\s*\)")
_LACKING = ("NOT_FOUND", "UNKNOWN: Index error")  # How CEL reports a key or an item that is not there.


class Outcome(Enum):
    """What a condition says of a call."""

    TRUE = auto()
    FALSE = auto()
    UNKNOWN = auto()  # It needs a value that the telemetry has not given.
    ERROR = auto()


class Condition:
    """A compiled expression that is true or false of a call."""

    def __init__(self, source: str) -> None:
        self._source = source
        mentions = ((re.search(r"\b" + name.replace(".", r"\s*\.\s*") + r"\b", source), name) for name in VARIABLES)
        self.variables = [name for _, name in sorted((found.start(), name) for found, name in mentions if found)]

    @cached_property
    def program(self) -> cel.Expression:
        """Compiled at first use, since CEL's compiler takes memory that a process without content never needs."""
        program = _compile(self._source)
        if program.return_type() not in (cel.Type.BOOL, cel.Type.DYN):
            raise ExpressionError("it must be true or false; compare the value with something")
        _check_patterns(self._source)
        return program

    def rules_out(self, tool: str) -> bool:
        """Whether it is false of every call to this tool."""
        try:
            return self.program.eval(data={"call.tool": tool}).value() is False
        except RuntimeError:
            return False

    def test(self, call: Call, context: Context) -> Outcome:
        """A variable that is not bound is an error in CEL, which `false && x` and `true || x` pass over."""
        answer = None if self.variables and self.variables[0] not in call.values else self._evaluate(call)
        for name in self.variables:
            if isinstance(answer, Outcome):
                return answer
            # The first value that is known stands, so a rule that waits sees the session as it was at the call.
            if name not in call.values and (value := VARIABLES[name].value(call, context)) is not None:
                call.values[name] = value
                answer = self._evaluate(call)
        if isinstance(answer := answer or self._evaluate(call), Outcome):
            return answer
        if any(name not in call.values for name in self.variables):
            return Outcome.UNKNOWN
        return Outcome.FALSE if answer.startswith(_LACKING) else Outcome.ERROR

    def _evaluate(self, call: Call) -> Outcome | str:
        """An outcome, or else CEL's error."""
        try:
            result = self.program.eval(data=call.values)
        except RuntimeError:  # Its loops passed the limit.
            return Outcome.ERROR
        if isinstance(answer := result.value(), bool):
            return Outcome.TRUE if answer else Outcome.FALSE
        return str(answer) if result.type() == cel.Type.ERROR else Outcome.ERROR


condition = lru_cache(maxsize=4096)(Condition)


@cache
def _environment() -> cel.Env:
    from cel_expr_python.ext import ext_strings  # noqa: PLC0415 (large, and needed only to compile)

    types = {name: variable.cel_type for name, variable in VARIABLES.items()}
    return cel.NewEnv(variables=types, extensions=[ext_strings.ExtStrings()])


def _compile(source: str) -> cel.Expression:
    try:
        return _environment().compile(source)
    except RuntimeError as error:
        found = _COMPILE_ERROR.search(str(error))
        if not found:
            raise ExpressionError("it is nested too deeply; split it into several rules") from None
        lines_before = source.split("\n")[: max(int(found["line"]) - 1, 0)]
        offset = sum(len(line) + 1 for line in lines_before) + max(int(found["column"]) - 1, 0)
        raise ExpressionError(_explain(found["problem"]), offset) from None


def _explain(problem: str) -> str:
    if undeclared := _UNDECLARED.match(problem):
        closest = get_close_matches(undeclared[1], VARIABLES, n=1)
        advice = f"did you mean {closest[0]}?" if closest else "`otlp-detector rules fields` lists the fields"
        return f"unknown field or function {undeclared[1]}; {advice}"
    return problem


def _check_patterns(source: str) -> None:
    """CEL itself would find a bad regular expression only when a call reaches it."""
    for literal in _LITERAL_PATTERN.finditer(source):
        if isinstance(problem := _compile(f'"".matches({literal[1]})').eval().value(), str):
            raise ExpressionError(problem.removeprefix("INVALID_ARGUMENT: "), literal.start(1))
