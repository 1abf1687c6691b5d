"""Where instrumenting an agent starts."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast, overload

import msgspec
from opentelemetry.logs import LoggerProvider
from opentelemetry.trace import TracerProvider

from otlp_detector.agent.action import Action, Ids
from otlp_detector.agent.digests import Digester
from otlp_detector.agent.facts import Principal, Verdict
from otlp_detector.agent.policy import LoggingPolicy
from otlp_detector.agent.records import HUMAN_DECISION, new_event, new_id
from otlp_detector.agent.redaction import redact, summary
from otlp_detector.agent.session import Session
from otlp_detector.agent.telemetry import EventLog, Telemetry
from otlp_detector.errors import ConfigError, TrustError

Tool = TypeVar("Tool", bound=Callable[..., Any])
Verifier = Callable[[Action], Verdict | Awaitable[Verdict]]
Resolver = str | Callable[[dict[str, Any]], Ids | None]
"""The name of a tool's parameter that holds the ids, or a function from its arguments to them."""

_reason: ContextVar[tuple[str, str]] = ContextVar("reason", default=("", ""))


@contextmanager
def because(rationale: str = "", *, call_id: str = "") -> Iterator[None]:
    """Give the one decorated call in this block the model's visible explanation, and the model's id for it."""
    token = _reason.set((rationale, call_id))
    try:
        yield
    finally:
        _reason.reset(token)


class Agent:
    """Make one at start-up, where a missing or short evidence key raises `ConfigError`.

    `verifier` judges the calls of decorated tools. `key` defaults to `AIDEFEND_EVIDENCE_HMAC_KEY`. The providers
    default to the global ones, or else export OTLP as the standard `OTEL_*` variables say.
    """

    def __init__(
        self,
        name: str,
        *,
        verifier: Verifier | None = None,
        key: bytes | str | None = None,
        policy: LoggingPolicy | None = None,
        provider: str = "",
        model: str = "",
        tracer_provider: TracerProvider | None = None,
        logger_provider: LoggerProvider | None = None,
    ) -> None:
        self._verifier = verifier
        self._digest = Digester(key)
        self._policy = policy or LoggingPolicy("default")
        self._telemetry = Telemetry(tracer_provider, logger_provider)
        optional = {"gen_ai.provider.name": provider, "gen_ai.request.model": model}
        self._attributes = {
            "gen_ai.operation.name": "invoke_agent",
            "gen_ai.agent.name": name,
            "aidefend.agent_id": name,
            **{attribute: value for attribute, value in optional.items() if value},
        }

    def session(self, principal: Principal, *, goal_id: str, goal: str, session_id: str | None = None) -> Session:
        """One run. Pass the same `session_id` for each turn of a conversation, or that of a launcher's receipt."""
        event_log = EventLog(self._telemetry, self._digest, str(session_id or new_id()), _verified(principal))
        return Session(event_log, self._policy, self._attributes, goal_id, goal)

    @overload
    def tool(self, function: Tool, /) -> Tool: ...

    @overload
    def tool(
        self, /, *, name: str = "", resources: Resolver | None = None, destinations: Resolver | None = None
    ) -> Callable[[Tool], Tool]: ...

    def tool(
        self,
        function: Tool | None = None,
        /,
        *,
        name: str = "",
        resources: Resolver | None = None,
        destinations: Resolver | None = None,
    ) -> Tool | Callable[[Tool], Tool]:
        """Decorate a function, sync or async: each call is proposed, judged by the verifier, and run if allowed."""
        if self._verifier is None:
            raise ConfigError("decorated tools need a verdict for each call; pass `verifier=` to Agent")
        verifier = self._verifier

        def decorate(function: Tool) -> Tool:
            propose = _proposer(function, name or function.__name__, resources=resources, destinations=destinations)
            return cast(Tool, functools.wraps(function)(_wrap(function, propose, verifier)))

        return decorate(function) if function else decorate

    def human_decided(
        self,
        operator: Principal,
        action_digest: str,
        *,
        approved: bool,
        evidence: str,
        checkpoint: str,
        policy: str,
        version: str,
        justification: object = "",
        trigger: object = None,
        session_id: str | None = None,
    ) -> None:
        """Log an approval or rejection of `Action.digest`, from any process. `evidence` is where it is kept signed."""
        if not isinstance(approved, bool):
            raise TypeError("`approved` must be True or False")
        if not evidence:
            raise TrustError("a human decision needs a reference to its signed evidence")
        if not isinstance(justification, str):
            justification = msgspec.json.encode(redact(justification)).decode()
        fields = {
            "checkpoint_id": checkpoint,
            "action_hmac_sha256": action_digest,
            "trigger_event_hmac_sha256": self._digest(trigger),
            "operator_principal_id": _verified(operator).id,
            "authentication_event_id": operator.authentication_event_id,
            "decision": "APPROVED" if approved else "REJECTED",
            "justification": summary(justification, self._policy.max_summary_chars),
            "policy_id": policy,
            "policy_version": version,
            "approval_evidence_ref": evidence,
            **({"session_id": self._digest.alias(str(session_id))} if session_id else {}),
        }
        self._telemetry.emit(new_event(HUMAN_DECISION, "hitl_intervention", redact(fields)))


def _verified(principal: Principal) -> Principal:
    if not isinstance(principal, Principal):
        raise TrustError("a bare id proves nothing; pass a Principal made from verified authentication")
    return principal


def _proposer(function: Callable[..., Any], tool: str, **resolvers: Resolver | None) -> Callable[..., Action]:
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise ConfigError(f"{tool} is a generator, which has no one result; use `session.propose` around its loop")
    signature = inspect.signature(function)
    for resolver in resolvers.values():
        if isinstance(resolver, str) and resolver not in signature.parameters:
            raise ConfigError(f"{tool} has no parameter named {resolver}")

    def propose(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Action:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        arguments = {name: value for name, value in bound.arguments.items() if name not in ("self", "cls")}
        scope = {
            kind: arguments[resolver] if isinstance(resolver, str) else resolver(arguments)
            for kind, resolver in resolvers.items()
            if resolver
        }
        rationale, call_id = _reason.get()
        return Session.current().propose(tool, arguments, rationale=rationale, call_id=call_id, **scope)

    return propose


def _wrap(function: Callable[..., Any], propose: Callable[..., Action], verifier: Verifier) -> Callable[..., Any]:
    """The tool runs under an empty `because`, so that the tools which it calls do not take its call id."""

    async def run_async(*args: Any, **kwargs: Any) -> Any:
        action = propose(args, kwargs)
        verdict = verifier(action)
        action.judge(verdict if isinstance(verdict, Verdict) else await verdict)
        with action.execute() as execution, because():
            execution.result = await function(*args, **kwargs)
        return execution.result

    def run(*args: Any, **kwargs: Any) -> Any:
        action = propose(args, kwargs)
        action.judge(cast(Verdict, verifier(action)))
        with action.execute() as execution, because():
            execution.result = function(*args, **kwargs)
        return execution.result

    if inspect.iscoroutinefunction(function):
        return run_async
    if inspect.iscoroutinefunction(verifier):
        raise ConfigError(f"{function.__name__} is not async, so it cannot wait for an async verifier")
    return run
