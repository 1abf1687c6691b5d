"""A CEL expression about a tool call: compiled once, and evaluated with only the variables that it comes to need."""

import re
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from typing import Any

# Of the three CEL libraries for Python, this one evaluates fastest and checks types. It bounds loops and uses RE2.
from cel_expr_python import cel

from otlp_detector.config.custom_rules import ExpressionError
from otlp_detector.rules.base import Context
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.cost import Rereading, check_growth, code_of, regular_expressions
from otlp_detector.rules.cel.values import plain
from otlp_detector.rules.cel.variables import VARIABLES
from otlp_detector.rules.harm.bounded import BoundedDict

_COMPILE_ERROR = re.compile(r"<input>:(?P<line>-?\d+):(?P<column>-?\d+): (?P<problem>.*)")
_UNDECLARED = re.compile(r"undeclared reference to '([^']*)'")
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
        self._source, code = source, code_of(source)
        mentions = ((re.search(r"\b" + name.replace(".", r"\s*\.\s*") + r"\b", code), name) for name in VARIABLES)
        self.variables = [name for _, name in sorted((found.start(), name) for found, name in mentions if found)]
        self._rereading = Rereading(code)
        self._when_empty = BoundedDict[tuple[str, ...], Outcome | str](256)
        self.by_tool = lru_cache(maxsize=256)(self._by_tool)

    @cached_property
    def program(self) -> cel.Expression:
        """Compiled at first use, since CEL's compiler takes memory that a process without content never needs."""
        program, code = _compile(self._source), code_of(self._source)
        if program.return_type() not in (cel.Type.BOOL, cel.Type.DYN):
            raise ExpressionError("it must be true or false; compare the value with something")
        check_growth(code)
        for place in regular_expressions(code):  # CEL itself would find a bad one only when a call reaches it.
            if isinstance(problem := _compile(f'"".matches({self._source[place]})').eval().value(), str):
                raise ExpressionError(problem.removeprefix("INVALID_ARGUMENT: "), place.start)
        return program

    def _by_tool(self, tool: str) -> Outcome | None:
        """The outcome for every call to this tool, if the name alone decides it."""
        answer = self._evaluate({"call.tool": plain(tool)} if tool else {})
        return answer if isinstance(answer, Outcome) else None

    def is_false_by(self, name: str, call: Call, context: Context) -> bool:
        """Whether the tool's name and one more variable are enough to show that it is false."""
        if not (_bind("call.tool", call, context) and _bind(name, call, context)):
            return False
        return self._evaluate({"call.tool": call.values["call.tool"], name: call.values[name]}) is Outcome.FALSE

    def test(self, call: Call, context: Context) -> Outcome:
        """A variable that is not bound is an error in CEL, which `false && x` and `true || x` pass over."""
        if outcome := self.by_tool(call.tool):
            return outcome
        _bind("call.tool", call, context)
        for name in self.variables:
            if name != "call.tool" and _bind(name, call, context):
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
        program = self.program
        try:
            result = program.eval(data=values)
        except RuntimeError:  # Its loops passed the limit.
            return Outcome.ERROR
        if isinstance(answer := result.value(), bool):
            return Outcome.TRUE if answer else Outcome.FALSE
        return str(answer) if result.type() == cel.Type.ERROR else Outcome.ERROR


def _bind(name: str, call: Call, context: Context) -> bool:
    """Whether its value is known. The first stands, so a rule that waits sees the session as it was at the call."""
    if name not in call.values and (value := VARIABLES[name].value(call, context)) is not None:
        call.values[name] = value
    return name in call.values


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
