"""One tool call, as its forensic events and its span report it."""

from typing import Any

from msgspec import Struct

from otlp_detector.model.steps import Step


def authenticated(step: Step) -> bool:
    return "principal" in step.facts and "authentication" in step.facts


def _facts(step: Step | None) -> dict[str, Any]:
    return step.facts if step else {}


class LoggedCall(Struct, eq=False):
    """One run of an action, or an action that has not run, with the stages that have been seen."""

    tool: str = ""
    proposal: Step | None = None
    verdict: Step | None = None  # The last before it ran, or else the first after.
    span: Step | None = None
    result: Step | None = None
    decision: Step | None = None  # What a person had decided when it ran.
    began: int | None = None  # The earliest time by which it is known to have been running.
    foreign: tuple[str, ...] = ()  # Whether its "principal" or its "goal" is one that the session did not accept.
    overdue: bool = False  # It was allowed, and should have a result by now.

    @property
    def cause(self) -> Step:
        step = self.span or self.result or self.verdict or self.proposal
        assert step is not None
        return step

    @property
    def ran(self) -> bool:
        return self.began is not None

    @property
    def failed(self) -> bool:
        outcome = self.result or self.span
        return outcome is not None and outcome.failed

    @property
    def stages(self) -> list[Step]:
        return [step for step in (self.verdict, self.proposal, self.result) if step]

    @property
    def allowed(self) -> bool:
        return _facts(self.verdict).get("allowed") is True and self.follows(self.verdict)

    @property
    def denied(self) -> bool:
        return _facts(self.verdict).get("allowed") is False and self.follows(self.verdict)

    @property
    def rejected(self) -> bool:
        return _facts(self.decision).get("decision") == "REJECTED"

    @property
    def approved(self) -> bool:
        return _facts(self.decision).get("decision") == "APPROVED"

    @property
    def digest(self) -> str:
        """What an approval of it names. Only a log's HMAC is used, never a span's plain SHA-256."""
        return str(_facts(self.result).get("action_digest") or _facts(self.proposal).get("action_digest", ""))

    def follows(self, step: Step | None) -> bool:
        """Whether the step came before the call ran."""
        return step is not None and (self.began is None or step.event.start <= self.began)

    def concluded_since(self, time: int) -> bool:
        """Whether our library logged its result or its denial at or after that time."""
        last = self.result or (self.verdict if self.denied else None)
        return last is not None and "action_id" in last.facts and last.event.start >= time

    def missing(self) -> list[str]:
        result, principals = _facts(self.result), {stage.facts.get("principal") for stage in self.stages}
        present = {
            "principal": len(principals) == 1 and all(map(authenticated, self.stages)),
            "proposal": self.proposal,
            "verdict": self.verdict,
            "result": "result_digest" in result or result.get("outcome") in ("error", "skipped"),
        }
        present |= dict.fromkeys(self.foreign, False)
        return [stage for stage, found in present.items() if not found]

    def attributes(self) -> dict[str, Any]:
        return {"aidefend.tool.name": self.tool} if self.tool else {}
