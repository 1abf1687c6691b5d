"""One tool call: proposed, judged, then run."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, cast

from otlp_detector.agent.facts import DeniedError, Verdict
from otlp_detector.agent.records import new_id
from otlp_detector.agent.redaction import addresses, redact, without_query
from otlp_detector.agent.telemetry import EventLog

Ids = str | Iterable[object]


@dataclass(slots=True)
class Execution:
    """Set `result` to what the tool returned. Only its digest is sent."""

    result: object = None


class Action:
    """A proposed call, made by `Session.propose`. A verifier decides by its attributes."""

    def __init__(
        self,
        event_log: EventLog,
        goal_id: str,
        tool: str,
        arguments: Any,
        *,
        rationale: str,
        call_id: str,
        resources: Ids | None,
        destinations: Ids | None,
    ) -> None:
        self.principal = event_log.principal
        self.goal_id = goal_id
        self.tool = tool
        self.arguments = arguments
        self.resources = _listed(resources)
        self.destinations = _listed(destinations)
        self.id = new_id()
        self._event_log = event_log
        digests = self._digests()
        self.arguments_digest = digests["tool_args_hmac_sha256"]
        self.digest = digests["action_hmac_sha256"]
        """What a human approves: this one call, of this tool, with these arguments."""
        self.verdict: Verdict | None = None

        self._call_id = event_log.digest.alias(call_id)
        self._key = {"step": next(event_log.steps), "action_id": self.id}
        scope = {
            "resource_ids": self.resources and [without_query(id) if "://" in id else id for id in self.resources],
            "destination_ids": self.destinations and [each for id in self.destinations for each in addresses(id)],
        }
        self._scope = {name: redact(ids) for name, ids in scope.items() if ids is not None}
        event_log.write(
            "agent_action_proposed",
            {"approved_goal_id": goal_id, "tool_name": tool, "tool_call_id": self._call_id},
            {**self._key, **self._scope, **digests, "observable_rationale_summary": rationale},
        )

    def judge(self, verdict: Verdict) -> bool:
        """Log the verifier's verdict, and return whether it allows the call."""
        self.verdict = verdict
        self._event_log.write("agent_policy_verdict", verdict.fields(), self._key)
        return verdict.allowed

    def skip(self) -> None:
        """Log that an allowed call will not be run after all."""
        self._event_log.write("agent_tool_result", {"tool_name": self.tool}, {**self._key, "outcome": "skipped"})

    @contextmanager
    def execute(self) -> Iterator[Execution]:
        """Run the tool inside this block, with or without `await`. It raises `DeniedError` if the verdict denied it."""
        if self.verdict and not self.verdict.allowed:
            raise DeniedError(f"the policy {self.verdict.policy} denied a call to {self.tool}")
        event_log, execution = self._event_log, Execution()
        # Taken again, as the arguments may have been changed since they were judged.
        digests = {**self._key, **self._digests()}
        started = time.monotonic()
        with event_log.telemetry.span(
            f"execute_tool {redact(self.tool)}", self._attributes(), event_log.within()
        ) as span:
            try:
                yield execution
            except BaseException as error:
                # No pattern finds every secret that a message may quote, so its text leaves as a digest.
                digests.update(
                    outcome="error", error_type=type(error).__name__, error_hmac_sha256=event_log.digest(error)
                )
                raise
            else:
                digests.update(outcome="success", tool_result_hmac_sha256=event_log.digest(execution.result))
            finally:
                span.set_attribute("aidefend.tool.outcome", str(digests["outcome"]))
                digests["latency_ms"] = round((time.monotonic() - started) * 1000)
                event_log.write("agent_tool_result", {"tool_name": self.tool}, digests)

    def _digests(self) -> dict[str, str]:
        arguments = self._event_log.digest(self.arguments)
        action = self._event_log.digest(f"{self.id} {arguments} {self.tool}")
        return {"tool_args_hmac_sha256": arguments, "action_hmac_sha256": action}

    def _attributes(self) -> dict[str, Any]:
        attributes = {
            **self._event_log.span_attributes,
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": redact(self.tool),
            "aidefend.action_id": self.id,
            "aidefend.redaction.applied": True,
            **{f"aidefend.{name}": ids for name, ids in self._scope.items()},
        }
        if self._call_id:  # Never invented: another id than the model's would make one call look like two.
            attributes["gen_ai.tool.call.id"] = self._call_id
        if self.verdict:
            attributes["aidefend.policy_id"] = redact(self.verdict.policy)
            attributes["aidefend.evidence.ref"] = redact(self.verdict.evidence)
        return attributes


def _listed(ids: Ids | None) -> list[str] | None:
    """A resolver may return several arguments as they are, such as `[to, cc]`, each a list, one id or None."""
    if ids is None:
        return None
    if isinstance(ids, bytes):
        return [ids.decode(errors="replace")]
    if isinstance(ids, str) or not isinstance(ids, Iterable):
        return [str(ids)]
    return [one for part in cast(Iterable[Ids | None], ids) for one in _listed(part) or ()]
