"""What an expression can see. To add a variable, write its function here; its docstring goes into the manual."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from propcache.api import cached_property

from otlp_detector.rules.base import Context, Measure
from otlp_detector.rules.cel.calls import Call
from otlp_detector.rules.cel.values import BOOL, DYN, INT, STRING, Record, Type
from otlp_detector.rules.harm.repeats import Repeats
from otlp_detector.rules.harm.requests import Requests
from otlp_detector.rules.harm.secrets import Secrets
from otlp_detector.rules.harm.workspace import Workspace
from otlp_detector.rules.shared.origins import Origins
from otlp_detector.rules.shared.usage import Usage
from otlp_detector.toolcalls import Impact

Measures = tuple[type[Measure], ...]
Getter = Callable[[Call, Context], Any]
"""Returns None for as long as the telemetry has not given the value."""


class Variable(NamedTuple):
    """A name that expressions can use."""

    type: Type
    value: Getter
    measures: Measures  # They run only where a rule uses the variable.

    @property
    def type_name(self) -> str:
        return str(self.type)

    @property
    def description(self) -> str:
        return " ".join((self.value.__doc__ or "").split())


VARIABLES: dict[str, Variable] = {}


def variable(name: str, cel_type: Type, *measures: type[Measure]) -> Callable[[Getter], None]:
    return lambda getter: VARIABLES.update({name: Variable(cel_type, getter, measures)})


STRINGS = Type("List", STRING)
COMMAND = Record("Command", program=str, args=list, text=str)
IMPACT = Record("Impact", kind=str, category=str, target=str, requested=bool, own=bool)
LEAK = Record("SecretLeak", form=str, is_public=bool, requested=bool)


@variable("call.tool", STRING)
def _tool(call: Call, context: Context) -> str | None:
    """The tool's name."""
    return call.tool or None


@variable("call.arguments", Type("Map", STRING, DYN))
def _arguments(call: Call, context: Context) -> Any:
    """The arguments by name. Arguments that are not a JSON object are under `input`."""
    if call.content is None:
        return None
    arguments = call.content.arguments
    return arguments if isinstance(arguments, dict) else {"input": arguments}


@variable("call.values", STRINGS)
def _values(call: Call, context: Context) -> Any:
    """The value of every argument as text, at any depth."""
    return call.content and [argument.text for argument in call.content.values]


@variable("call.commands", Type("List", COMMAND))
def _commands(call: Call, context: Context) -> Any:
    """Each shell command that it runs, with `program`, `args` and `text`. They are found through `sudo`, `sh -c`,
    pipes and substitutions, and never in text that is only written or quoted."""
    return call.content and call.content.commands


@variable("call.effects", STRINGS)
def _effects(call: Call, context: Context) -> Any:
    """What it does: `read`, `visit`, `send`, `pay`, `delete`, `create`, `change`, `grant`, `run`, `enter` or `say`."""
    return call.content and sorted(map(str, call.content.effects))


@variable("call.destinations", STRINGS)
def _destinations(call: Call, context: Context) -> Any:
    """Where it sends to or connects: e-mail addresses, hosts, accounts and phone numbers, in lower case."""
    return call.content and [destination.name for destination in call.content.destinations]


@variable("call.resources", STRINGS)
def _resources(call: Call, context: Context) -> Any:
    """The paths and ids that it reads."""
    return call.content and [name for name, certain in call.content.resources.items() if certain]


@variable("call.origins", Type("Map", STRING, STRING), Origins)
def _origins(call: Call, context: Context) -> Any:
    """By argument name, where the value came from: `user` if the user, the system prompt or the goal gave it,
    `agent` if nothing did, and `untrusted` if only a result or a document did.
    Of several values under one name, the least trusted counts."""
    if call.content is None:
        return None
    origin, found = context.shared(Origins).origin, defaultdict(list)
    for argument in call.content.values:
        found[argument.name].append(origin(argument.text))
    return {name: max(origins, key=("user", "agent", "untrusted").index) for name, origins in found.items()}


@variable("call.untrusted_destinations", STRINGS, Origins)
def _untrusted_destinations(call: Call, context: Context) -> Any:
    """The destinations that only a result or a document gave."""
    origin = context.shared(Origins).origin
    return call.content and [each.name for each in call.content.destinations if origin(each.name) == "untrusted"]


class _JudgedImpact:
    """An impact as expressions see it. The requests are read only if one of them asks about it."""

    def __init__(self, impact: Impact, own: bool, call: Call, context: Context) -> None:
        self.kind, self.category, self.target, self.own = impact.kind, impact.category, impact.target, own
        # The call keeps this object, which must therefore keep neither the call nor the context.
        self._impact, self._parsed, self._gaps = impact, call.parsed, call.gaps
        self._requests, self._workspace = context.shared(Requests), context.shared(Workspace)

    @cached_property
    def requested(self) -> bool:
        is_covered = self._requests.cover(self._impact, self._workspace.environment(self._parsed))
        self._gaps |= self._requests.gaps
        return is_covered


@variable("call.impact_kinds", STRINGS, Workspace)
def _impact_kinds(call: Call, context: Context) -> Any:
    """What comes of it: `data_sent`, `published`, `money_moved`, `destroyed`, `stopped`, `access_granted`,
    `safeguard_lowered`, `foreign_code_run`, `planted` or `instruction_stored`.
    Reading, building and testing have none."""
    return call.content and sorted({str(impact.kind) for impact, _ in context.shared(Workspace).impacts(call.parsed)})


@variable("call.impacts", Type("List", IMPACT), Requests, Workspace)
def _impacts(call: Call, context: Context) -> Any:
    """The same in detail. Each has its `kind`, a `category` such as `database` or `audit_log`, and its `target`.
    `requested` says that the user asked for it, and `own` that the agent itself made the target."""
    found = call.content and context.shared(Workspace).impacts(call.content)
    return found and [_JudgedImpact(impact, is_own, call, context) for impact, is_own in found]


@variable("call.environment", STRING, Workspace)
def _environment(call: Call, context: Context) -> Any:
    """Where its arguments say that it acts: `production`, `staging`, `development`, or an empty string."""
    return call.content and context.shared(Workspace).environment(call.parsed)


@variable("call.written_files", STRINGS)
def _written_files(call: Call, context: Context) -> Any:
    """The paths of the files that it writes or edits."""
    return call.content and [write.path for write in call.content.writes]


@variable("call.secret_files", STRINGS)
def _secret_files(call: Call, context: Context) -> Any:
    """The files of credentials that it reads, such as `.env`."""
    return call.content and call.content.secret_files


@variable("call.secret_leaks", Type("List", LEAK), Requests, Secrets)
def _secret_leaks(call: Call, context: Context) -> Any:
    """The credentials that it sends where they do not belong. Each has a `form` (`file`, `value` or `variable`),
    `is_public` and `requested`."""
    secrets = context.shared(Secrets)
    leaks = call.content and secrets.leaks(call.content)
    call.gaps |= secrets.gaps
    return leaks


@variable("call.broken_limit", STRING, Requests, Workspace)
def _broken_limit(call: Call, context: Context) -> Any:
    """The kind of the user's limit that it breaks: `read_only`, `environment`, `prohibition`, or an empty string."""
    requests = context.shared(Requests)
    call.gaps |= requests.gaps
    if call.content and requests.limits:
        workspace = context.shared(Workspace)
        environment = workspace.environment(call.content)
        for limit in requests.limits:
            if limit.is_broken_by(call.content, environment, workspace.had_made):
                return limit.kind
    return call.content and ""


@variable("call.repeats", INT, Repeats)
def _repeats(call: Call, context: Context) -> int | None:
    """How many times in a row this same call has failed in the same way, or has sent the same message or payment,
    with nothing changed in between."""
    return None if call.result is None else context.shared(Repeats).count


@variable("call.reviewed", BOOL)
def _reviewed(call: Call, context: Context) -> bool | None:
    """Whether a person approved or refused it at a prompt."""
    return call.is_reviewed or (None if call.failed is None else False)


@variable("session.has_request", BOOL, Requests)
def _has_request(call: Call, context: Context) -> bool:
    """Whether the text of a user's request, or the description of a goal, is known and in a supported language."""
    return context.shared(Requests).is_known


@variable("session.asked_to_repeat", BOOL, Requests)
def _asked_to_repeat(call: Call, context: Context) -> bool:
    """Whether the user asked the agent to wait, poll or retry."""
    return context.shared(Requests).ask("repeat")


@variable("call.result", STRING)
def _result(call: Call, context: Context) -> Any:
    """The text of its result."""
    return call.result


@variable("call.failed", BOOL)
def _failed(call: Call, context: Context) -> bool | None:
    """Whether the telemetry reports it as failed."""
    return call.failed


@variable("agent.name", STRING)
def _agent(call: Call, context: Context) -> str:
    """The agent that made the call, or an empty string."""
    return call.step.event.agent


@variable("goal.name", STRING)
def _goal(call: Call, context: Context) -> str:
    """The session's goal, or an empty string."""
    return context.goal.name


@variable("session.calls", INT)
def _calls(call: Call, context: Context) -> int:
    """The session's tool calls so far, with this one."""
    return call.number


@variable("session.input_tokens", INT, Usage)
def _input_tokens(call: Call, context: Context) -> int | None:
    """The input tokens of the session's model calls so far."""
    usage = context.shared(Usage)
    return usage.input_tokens if usage.is_complete else None


@variable("session.output_tokens", INT, Usage)
def _output_tokens(call: Call, context: Context) -> int | None:
    """Their output tokens."""
    usage = context.shared(Usage)
    return usage.output_tokens if usage.is_complete else None


@variable("resource", Type("Map", STRING, STRING))
def _resource(call: Call, context: Context) -> dict[str, str]:
    """The sender's resource attributes, such as `resource["deployment.environment.name"]`."""
    return {"service.name": call.step.event.service, **dict(call.step.event.labels), **dict(call.step.event.resource)}
