"""Compiles and runs an expression. Only this module imports CEL and protobuf, and it is imported when first needed."""

import re
from difflib import get_close_matches
from functools import cache
from typing import Any

# Of the three CEL libraries for Python, this one evaluates fastest and checks types. It bounds loops and uses RE2.
from cel_expr_python import cel
from cel_expr_python.ext import ext_strings
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from otlp_detector.config.custom_rules import ExpressionError
from otlp_detector.rules.cel.cost import check_growth, code_of, regular_expressions
from otlp_detector.rules.cel.values import Record, Type, plain
from otlp_detector.rules.cel.variables import VARIABLES

_COMPILE_ERROR = re.compile(r"<input>:(?P<line>-?\d+):(?P<column>-?\d+): (?P<problem>.*)")
_UNDECLARED = re.compile(r"undeclared reference to '([^']*)'")
_FIELD = descriptor_pb2.FieldDescriptorProto
_FIELD_TYPES = {str: _FIELD.TYPE_STRING, bool: _FIELD.TYPE_BOOL, int: _FIELD.TYPE_INT64, list: _FIELD.TYPE_STRING}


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

    @staticmethod
    def converted(variable: str, value: Any) -> Any:
        """A variable's value as CEL takes it."""
        match VARIABLES[variable].type.parameters:
            case [Record() as record]:
                fields = [{field: getattr(each, field) for field in record.fields} for each in value]
                return [_message(record)(**each) for each in plain(fields)]
        return plain(value)

    def run(self, values: dict[str, Any]) -> bool | str | None:
        """Its answer, or else CEL's error. None if its loops passed the limit, or the answer has another type."""
        try:
            result = self._compiled.eval(data=values)
        except RuntimeError:
            return None
        if isinstance(answer := result.value(), bool):
            return answer
        return str(answer) if result.type() == cel.Type.ERROR else None


@cache
def _message(record: Record) -> Any:
    """A record is a protobuf message, so that a misspelt field is found at compile time."""
    file = descriptor_pb2.FileDescriptorProto(name=f"otlp_detector/{record.name}", package="detector", syntax="proto3")
    message = file.message_type.add(name=record.name)
    for number, (field, kind) in enumerate(record.fields.items(), 1):
        label = _FIELD.LABEL_REPEATED if kind is list else _FIELD.LABEL_OPTIONAL
        message.field.add(name=field, number=number, type=_FIELD_TYPES[kind], label=label)
    descriptor_pool.Default().Add(file)
    return message_factory.GetMessageClass(descriptor_pool.Default().FindMessageTypeByName(f"detector.{record.name}"))


def _declared(declared: Type) -> Any:
    if isinstance(declared, Record):
        return cel.Type(_message(declared).DESCRIPTOR.full_name)
    known = getattr(cel.Type, declared.name)
    return known(*map(_declared, declared.parameters)) if declared.parameters else known


@cache
def _environment() -> cel.Env:
    types = {name: _declared(variable.type) for name, variable in VARIABLES.items()}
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
