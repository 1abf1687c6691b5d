"""One run of an agent towards an approved goal."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from types import TracebackType
from typing import Any, Self

from opentelemetry import context

from otlp_detector.agent.action import Action, Ids
from otlp_detector.agent.facts import DeniedError, Verdict
from otlp_detector.agent.policy import LoggingPolicy
from otlp_detector.agent.records import FORENSIC, RETRIEVAL
from otlp_detector.agent.redaction import redact, summary
from otlp_detector.agent.telemetry import EventLog
from otlp_detector.errors import DetectorError

Documents = Mapping[Any, float] | Iterable[tuple[Any, float]]
"""Ids, each with its score."""

_current: ContextVar[Session] = ContextVar("session")


class Session:
    """Made by `Agent.session`. Enter it with `with` or `async with`."""

    def __init__(
        self, event_log: EventLog, policy: LoggingPolicy, attributes: dict[str, str], goal_id: str, goal: str
    ) -> None:
        self.id = event_log.session_id
        self.principal = event_log.principal
        self.goal_id = goal_id
        self._event_log = event_log
        self._policy = policy
        self._proposals = itertools.count(1)
        self._run = self._running(attributes, goal)

    @staticmethod
    def current() -> Session:
        """The session that the caller runs in."""
        try:
            return _current.get()
        except LookupError:
            raise DetectorError(
                "a tool was called outside `with agent.session(...)`; "
                "to call it in a thread, use `asyncio.to_thread` or `contextvars.copy_context().run`"
            ) from None

    def propose(
        self,
        tool: str,
        arguments: Any,
        *,
        rationale: str = "",
        call_id: str = "",
        resources: Ids | None = None,
        destinations: Ids | None = None,
    ) -> Action:
        """Log a call that the model asks for.

        `rationale` is the explanation that a user may see, and `call_id` the model's id for the call. `resources` and
        `destinations` are what it reads and where it sends, as you resolved them; they are sent in clear.
        """
        policy = self._policy
        if policy.max_steps and next(self._proposals) > policy.max_steps:
            raise DeniedError(f"the logging policy allows {policy.max_steps} steps in one run")
        return Action(
            self._event_log,
            self.goal_id,
            tool,
            arguments,
            rationale=summary(rationale, policy.max_summary_chars, arguments) if rationale else "",
            call_id=call_id,
            resources=resources,
            destinations=destinations,
        )

    def retrieved(self, query: object, documents: Documents, *, index: str, version: str, verdict: Verdict) -> None:
        """Log a search of a knowledge base, and the verdict that allowed it."""
        self._access("rag_retrieval", {"query_hmac_sha256": query}, documents, index, version, verdict, RETRIEVAL)

    def memory_read(self, query: object, records: Documents, *, store: str, version: str = "") -> None:
        """Log a search of the agent's memory."""
        self._access("agent_memory_read", {"query_hmac_sha256": query}, records, store, version)

    def memory_written(self, record_id: object, content: object, *, store: str, version: str = "") -> None:
        """Log a change to the agent's memory. The id has the same digest here as in later reads."""
        content = {"doc_id_hmac_sha256": record_id, "content_hmac_sha256": content}
        self._access("agent_memory_write", content, None, store, version)

    def _access(
        self,
        event_type: str,
        content: dict[str, object],
        found: Documents | None,
        index: str,
        version: str,
        verdict: Verdict | None = None,
        schema: str = FORENSIC,
    ) -> None:
        digest = self._event_log.digest
        digests: dict[str, Any] = {name: digest(value) for name, value in content.items()}
        if found is not None:
            digests["retrieved_documents"] = [
                {"doc_id_hmac_sha256": digest(name), "score": float(score)}
                for name, score in (found.items() if isinstance(found, Mapping) else found)
            ]
        fields = {"index_id": index, "index_version": version, **(verdict.fields() if verdict else {})}
        self._event_log.write(event_type, fields, digests, schema)

    @contextmanager
    def _running(self, attributes: dict[str, str], goal: str) -> Iterator[None]:
        event_log, named = self._event_log, {"approved_goal_id": self.goal_id}
        attributes = redact({**attributes, "aidefend.goal_id": self.goal_id}) | event_log.span_attributes
        with event_log.telemetry.span(f"invoke_agent {attributes['gen_ai.agent.name']}", attributes):
            event_log.root = context.get_current()
            event_log.write(
                "agent_goal_accepted",
                {**named, "logging_policy_version": self._policy.policy_version},
                {"approved_goal_hmac_sha256": event_log.digest(goal)},
            )
            token, outcome = _current.set(self), "error"
            try:
                yield
                outcome = "success"
            finally:
                event_log.write("agent_goal_complete", named, {"outcome": outcome})
                with suppress(ValueError):  # A streaming response may end in another task than it began in.
                    _current.reset(token)

    def __enter__(self) -> Self:
        self._run.__enter__()
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, at: TracebackType | None) -> None:
        self._run.__exit__(kind, error, at)

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, *failure: Any) -> None:
        self.__exit__(*failure)
