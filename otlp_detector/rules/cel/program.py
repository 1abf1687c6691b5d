"""Compiles and runs an expression. Only this module imports CEL, and it is imported when first needed."""

import re
from difflib import get_close_matches
from typing import Any

# Of the three CEL libraries for Python, this one evaluates fastest and checks types. It bounds loops and uses RE2.
from cel_expr_python import cel
from cel_expr_python.ext import ext_strings

from otlp_detector.config.custom_rules import ExpressionError
from otlp_detector.rules.cel.cost import check_growth, code_of, regular_expressions
from otlp_detector.rules.cel.variables import VARIABLES

_COMPILE_ERROR = re.compile(r"<input>:(?P<line>-?\d+):(?P<column>-?\d+): (?P<problem>.*)")
_UNDECLARED = re.compile(r"undeclared reference to '([^']*)'")
_ENVIRONMENT = cel.NewEnv(
    variables={name: variable.type.declared(cel.Type) for name, variable in VARIABLES.items()},
    extensions=[ext_strings.ExtStrings()],
)


class Program:
    """An expression that has been compiled and checked."""

    def __init__(self, source: str) -> None:
        self._compiled, code = _compile(source), code_of(source)
        if self._compiled.return_type() not in (cel.Type.BOOL, cel.Type.DYN):
            raise ExpressionError("it must be true or false; compare the value with something")
        check_growth(code)
        for place in regular_expressions(code):  # CEL itself would find a bad one only when a call reaches it.
            if isinstance(problem := _compile(f'"".matches({source[place]})').eval().value(), str):
                raise ExpressionError(problem.removeprefix("INVALID_ARGUMENT: "), place.start)

    def run(self, values: dict[str, Any]) -> bool | str | None:
        """Its answer, or else CEL's error. None if its loops passed the limit, or the answer has another type."""
        try:
            result = self._compiled.eval(data=values)
        except RuntimeError:
            return None
        if isinstance(answer := result.value(), bool):
            return answer
        return str(answer) if result.type() == cel.Type.ERROR else None


def _compile(source: str) -> cel.Expression:
    try:
        return _ENVIRONMENT.compile(source)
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
