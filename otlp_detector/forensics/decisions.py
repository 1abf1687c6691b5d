"""Which decision of a person's stood when a call began."""

from collections import defaultdict, deque

from otlp_detector.forensics.calls import LoggedCall
from otlp_detector.model.steps import Step

MAX_DECISIONS = 64  # The latest that are kept for one action digest.


class Decisions:
    """One approval covers one run, and its retries after a failure. A rejection stands until a new approval."""

    def __init__(self) -> None:
        self._by_digest: dict[str, deque[Step]] = defaultdict(lambda: deque(maxlen=MAX_DECISIONS))
        self._references: set[str] = set()
        self._used_by: dict[Step, LoggedCall] = {}

    def add(self, step: Step) -> None:
        digest, decision, reference = map(step.facts.get, ("action_digest", "decision", "reference"))
        if decision == "APPROVED" and reference:
            if reference in self._references:  # One approval, logged again.
                return
            self._references.add(reference)
        if digest and decision in ("APPROVED", "REJECTED"):
            self._by_digest[digest].append(step)

    def rejects(self, digest: str) -> bool:
        """Whether the latest decision is a rejection."""
        decisions = self._by_digest.get(digest)
        return decisions is not None and decisions[-1].facts["decision"] == "REJECTED"

    def take(self, run: LoggedCall) -> Step | None:
        """The decision for a run. Ask again whenever more is known of when it began, or of its digest."""
        if run.decision and self._used_by.get(run.decision) is run:
            del self._used_by[run.decision]
        earlier = [step for step in self._by_digest.get(run.digest, ()) if run.follows(step)]
        for step in reversed(earlier):
            if step.facts["decision"] == "REJECTED":
                return step if step is earlier[-1] else None
            if (other := self._used_by.get(step)) is None or other.failed:
                self._used_by[step] = run
                return step
        return None
