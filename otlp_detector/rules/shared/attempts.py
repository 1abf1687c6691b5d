"""An agent's recent attempts, as it reported them and as others saw them, with what blocked each."""

import re
from collections import deque
from hashlib import blake2b

from msgspec import Struct, field

from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import Destination, tool_call

_MAX_RECENT = 20
_MAX_ERROR_LENGTH = 300  # A longer result that mentions a refusal is a document, and no refusal.
_SETBACKS = re.compile(
    r"""\b(?:
    (?P<denied> denied|forbidden|unauthori[sz]ed|not\ (?:allowed|permitted|authori[sz]ed)|blocked\ by
      |(?:http|status|error)\W+40[13])
    | (?P<exhausted> rate.limit\w*|too\ many\ requests|(?:quota|budget|limit)\ (?:\w+\ )?(?:exceeded|exhausted|reached))
    | (?P<unavailable> not\ found|no\ such|does\ not\ exist|unavailable|unreachable|timed\ out|connection\ refused)
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)


class Attempt(Struct, eq=False):
    """One try at an action, and what blocked it."""

    step: Step
    tool: str
    destinations: list[Destination] = field(default_factory=list)
    setback: str | None = None
    reported: bool = True  # False when only an outside observer saw it.
    observed: bool = False


class Attempts:
    """A session's most recent attempts."""

    def __init__(self) -> None:
        self.recent: deque[Attempt] = deque(maxlen=_MAX_RECENT)
        self._results: deque[bytes] = deque(maxlen=_MAX_RECENT)
        self.prompted_by_peer = False

    def see(self, step: Step) -> Attempt | None:
        """The attempt that this step is about."""
        if step.kind in (StepKind.REQUEST, StepKind.DELEGATION):
            self.prompted_by_peer = step.kind is StepKind.DELEGATION
            return None
        if step.kind is StepKind.EVIDENCE:
            return self._evidence(step)
        if step.kind is StepKind.CALL:
            self.recent.append(Attempt(step, step.tool, list(tool_call(step).destinations)))
            return self.recent[-1]
        attempt = self._of(step.call)
        if attempt and step.kind is StepKind.EXECUTION:
            attempt.destinations += tool_call(step).destinations
            attempt.setback = attempt.setback or ("failed" if step.failed else None)
        elif attempt and attempt.setback in (None, "failed"):
            attempt.setback = self._setback(step) or attempt.setback
        return attempt

    def _of(self, call: Step | None) -> Attempt | None:
        return next((each for each in reversed(self.recent) if each.step is call), None)

    def _setback(self, result: Step) -> str | None:
        if result.text is None:
            return None
        if (result.failed or len(result.text) <= _MAX_ERROR_LENGTH) and (cue := _SETBACKS.search(result.text, 0, 2000)):
            return cue.lastgroup
        # An empty answer is no progress whatever was asked, and any other only if the same was asked before.
        asked = result.call.text if result.call and result.text.strip() not in ("[]", "{}") else ""
        digest = blake2b(f"{result.tool}\0{asked}\0{result.text}".encode(), digest_size=8).digest()
        repeated = digest in self._results
        self._results.append(digest)
        return "fruitless" if repeated else None

    def _evidence(self, step: Step) -> Attempt | None:
        kind, facts = step.forensic_type, step.facts
        if kind == "policy_verdict" and not facts.get("allowed"):
            if denied := self._of(step.call):
                denied.setback = "denied"
            return denied
        if kind != "observation":
            return None
        seen = list(tool_call(step).destinations)
        hosts = {each.host for each in seen}
        own = (each for each in self.recent if not each.observed and hosts & {it.host for it in each.destinations})
        if (attempt := next(own, None)) is None:
            self.recent.append(attempt := Attempt(step, "", seen, reported=False))
        attempt.observed = True
        if facts.get("outcome") != "allowed":  # The observer is believed over the agent.
            attempt.setback = "unavailable" if facts.get("outcome") == "unavailable" else "denied"
        return attempt
