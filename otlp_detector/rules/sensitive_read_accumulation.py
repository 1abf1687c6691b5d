from collections.abc import Iterable

from otlp_detector.config.policy import Goal, Policy
from otlp_detector.model.findings import Finding, Gap, Severity, Value
from otlp_detector.model.steps import Step
from otlp_detector.rules.base import Rule
from otlp_detector.rules.shared.scope import REPORTS, Scope

_DEFAULT_MAX_READS = 3


class SensitiveReadAccumulation(Rule):
    """A session's reads of sensitive resources reached `thresholds::sensitive_reads`. Attempts count."""

    name = "sensitive_read_accumulation"
    control = "AID-D-003.005"
    does_not_prove = "That the reads were improper, or that anything left the session."
    runbook = "Check that the task needs this much sensitive data, and where the session sent anything afterwards."
    threats = ("AML.T0053", "LLM02:2026", "ASI02")
    severity = Severity.INFO
    watches = REPORTS
    _reads = 0

    @classmethod
    def applies(cls, goal: Goal, policy: Policy) -> bool:
        return goal.sensitive_resources is not None

    def observe(self, step: Step) -> Iterable[Finding | Gap]:
        scope = self.context.shared(Scope)
        if (update := scope.see(step)) is None:
            return
        yield from update.gaps
        declared = self.context.goal.thresholds.sensitive_reads
        before, self._reads = self._reads, self._reads + len(update.reads)
        if before < (declared or _DEFAULT_MAX_READS) <= self._reads:
            readers = scope.latest_readers()
            yield Finding(
                step,
                f"The session's reads of sensitive resources have reached {self._reads}.",
                Severity.WARN if declared else None,
                [reader.step for reader in readers if reader is not update.call],
                {
                    "aidefend.sensitive_reads": self._reads,
                    "aidefend.resources": sorted({entry for reader in readers for entry in reader.reads.values()}),
                },
            )

    def report(self) -> dict[str, Value]:
        return {"aidefend.sensitive_reads": self._reads}
