"""Tells without CEL that a built-in rule's condition is false, as it is for nearly every call.

Entering CEL costs more than all else that is done with a call, and loading it takes 10 MiB in each process.
"""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

from otlp_detector.rules.base import Context
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.variables import VARIABLES

Test = Callable[[Call, Context, Any], Any]
"""The third argument is the item of the `exists` around it."""

_OPERATOR = re.compile(r'"[^"]*"|&&|\|\||!(?!=)')
_IN_PYTHON = {"&&": " and ", "||": " or ", "!": "~"}  # `not` would bind less tightly than `==`.
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda item, items: item in items,
}


def precheck(source: str) -> Test:
    """It takes `&&`, `||`, `!`, `==`, `!=`, `in` and `exists`, on literals and on variables of a fixed type."""
    in_python = _OPERATOR.sub(lambda found: _IN_PYTHON.get(found[0], found[0]), source)
    return _test(ast.parse(f"({in_python})", mode="eval").body, "")


def _test(node: ast.expr, loop_variable: str) -> Test:
    match node:
        case ast.BoolOp(op, [first, *rest]):
            left = _test(first, loop_variable)
            right = _test(ast.BoolOp(op, rest) if rest[1:] else rest[0], loop_variable)
            if isinstance(op, ast.And):
                return lambda call, context, item: left(call, context, item) and right(call, context, item)
            return lambda call, context, item: left(call, context, item) or right(call, context, item)
        case ast.UnaryOp(ast.Invert(), operand):
            negated = _test(operand, loop_variable)
            return lambda call, context, item: not negated(call, context, item)
        case ast.Compare(first, [comparison], [ast.Constant() | ast.List() as second]):
            compare, literal = _COMPARISONS[type(comparison)], ast.literal_eval(second)
            left = _test(first, loop_variable)
            return lambda call, context, item: compare(left(call, context, item), literal)
        case ast.Call(ast.Attribute(listed, "exists"), [ast.Name(name), body]) if not loop_variable:
            items, holds = VARIABLES[ast.unparse(listed)].value, _test(body, name)
            return lambda call, context, _: (
                (found := items(call, context)) and any(holds(call, context, each) for each in found)
            )
        case ast.Attribute(ast.Name(name), field) if name == loop_variable:
            return lambda call, context, item: getattr(item, field)
    if ast.unparse(node) not in VARIABLES:
        raise ValueError(f"a built-in rule's `when` cannot have {ast.unparse(node)}; write the rule in Python")
    value = VARIABLES[ast.unparse(node)].value
    return lambda call, context, _: value(call, context)
