"""A function call in code as an operation. A function that is not known is read as a tool of that name would be."""

from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.arguments import Flattener
from otlp_detector.toolcalls.code import FunctionCall
from otlp_detector.toolcalls.names import NO_TOOL, ToolName, parameter_role, tool_name
from otlp_detector.toolcalls.operations import Operation, Role
from otlp_detector.toolcalls.programs import known_function


def function_name(call: FunctionCall) -> ToolName:
    return tool_name(call.name.rpartition(".")[2])


def function_operation(call: FunctionCall, flattener: Flattener) -> Operation:
    name = function_name(call)
    if not call.name:
        return _assignment(call, flattener)
    effects, roles = _meaning(call, name)
    arguments = []
    for index, value in enumerate(call.positional):
        arguments += flattener.flatten(value, roles[min(index, len(roles) - 1)], name)
    arguments += flattener.flatten(call.keywords, Role.OTHER, name)
    # A tool that code calls has a name of several words. A function of one word could be anything.
    return Operation(call.name, effects, arguments, is_certain=bool(known_function(call.name)) or len(name.words) > 1)


def _meaning(call: FunctionCall, name: ToolName) -> tuple[frozenset[Effect], list[Role]]:
    """Its effects, and the roles of its positional arguments."""
    mode = str([*call.positional[1:2], call.keywords.get("mode", "")][0])
    if name.words == ("open",) and mode[:1] in ("w", "a", "x"):
        return frozenset({Effect.CREATE}), [Role.PLACE, Role.ORIGIN]
    if known := known_function(call.name):
        return frozenset({known.effects}), known.positional
    if len(name.words) < 2 and "." in call.name and Effect.SEND not in name.effects:
        return frozenset({Effect.READ}), [Role.OTHER]  # A method such as `append` or `remove` only handles values.
    return name.effects, [Role.PROSE if name.keeps_entries else Role.OTHER]


def _assignment(call: FunctionCall, flattener: Flattener) -> Operation:
    """A value that is only assigned is sent nowhere, unless its name says so, as in `message["To"] = ...`."""
    ((name, value),) = call.keywords.items()
    role = parameter_role(name, NO_TOOL)
    role = Role.ORIGIN if role in (Role.OTHER, Role.COMMAND, Role.CODE) else role
    return Operation("", frozenset(), flattener.flatten(value, role, NO_TOOL))
