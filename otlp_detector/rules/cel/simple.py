"""Evaluates the part of CEL that built-in rules are written in.

Entering the CEL library costs more than all else that is done with a call, and loading it takes 10 MiB in each process.
"""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

from otlp_detector.rules.base import Context
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.conditions import Outcome
from otlp_detector.rules.cel.variables import VARIABLES

Term = Callable[[Call, Context, Any], Any]
"""The third argument is the item of the `exists` around it. It returns None while a value that it needs is unknown."""

_OPERATOR = re.compile(r'"[^"]*"|&&|\|\||!(?!=)')
_IN_PYTHON = {"&&": " and ", "||": " or ", "!": "~"}  # `not` would bind less tightly than `==`.
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda item, items: item in items,
}
_OUTCOMES = {True: Outcome.TRUE, False: Outcome.FALSE, None: Outcome.UNKNOWN}


class SimpleCondition:
    """It has only `&&`, `||`, `!`, `==`, `!=`, `in` and `exists`, on literals and on variables of a fixed type."""

    def __init__(self, source: str) -> None:
        in_python = _OPERATOR.sub(lambda found: _IN_PYTHON.get(found[0], found[0]), source)
        self.holds = _term(ast.parse(f"({in_python})", mode="eval").body, "")

    def test(self, call: Call, context: Context) -> Outcome:
        return _OUTCOMES[self.holds(call, context, None)]


def _term(node: ast.expr, loop_variable: str) -> Term:
    match node:
        case ast.BoolOp(op, operands):
            return _joined([_term(each, loop_variable) for each in operands], deciding=isinstance(op, ast.Or))
        case ast.UnaryOp(ast.Invert(), operand):
            return _compared(_term(operand, loop_variable), operator.is_, False)
        case ast.Compare(left, [comparison], [ast.Constant() | ast.List() as literal]):
            return _compared(_term(left, loop_variable), _COMPARISONS[type(comparison)], ast.literal_eval(literal))
        case ast.Call(ast.Attribute(listed, "exists"), [ast.Name(name), body]) if not loop_variable:
            return _exists(_variable(ast.unparse(listed)), _term(body, name))
        case ast.Attribute(ast.Name(name), field) if name == loop_variable:
            return lambda call, context, item: getattr(item, field)
    return _variable(ast.unparse(node))


def _joined(operands: list[Term], *, deciding: bool) -> Term:
    """As in CEL, `false && x` and `true || x` do not need `x`, on either side."""

    def joined(call: Call, context: Context, item: Any) -> bool | None:
        answer: bool | None = not deciding
        for operand in operands:
            value: bool | None = operand(call, context, item)
            if value is deciding:
                return deciding
            answer = None if value is None else answer
        return answer

    return joined


def _compared(left: Term, compare: Callable[[Any, Any], bool], literal: Any) -> Term:
    return lambda call, context, item: None if (value := left(call, context, item)) is None else compare(value, literal)


def _exists(listed: Term, body: Term) -> Term:
    def exists(call: Call, context: Context, _: Any) -> bool | None:
        items = listed(call, context, None)
        answer = None if items is None else False
        for item in items or ():
            if value := body(call, context, item):
                return True
            answer = None if value is None else answer
        return answer

    return exists


def _variable(name: str) -> Term:
    """The first value stands, so a rule that waits sees the session as it was at the call."""
    if name not in VARIABLES:
        raise ValueError(f"a built-in rule cannot have {name} in an expression; write the rule in Python")
    getter = VARIABLES[name].value

    def variable(call: Call, context: Context, _: Any) -> Any:
        if (value := call.known.get(name)) is None:
            value = call.known[name] = getter(call, context)
        return value

    return variable
