"""Telemetry carried a credential."""

from collections.abc import Iterator

from otlp_detector.dialects.secrets import leaks
from otlp_detector.evidence.calls import facts
from otlp_detector.rules.base import Context, Finding, Rule, Severity
from otlp_detector.sessions.steps import Step, StepKind

_LONGEST_NAME = 128


class SecretInTelemetry(Rule):
    name = "secret_in_telemetry"
    control = "AID-D-005.004"
    summary = "An attribute holds what looks like a credential. It is reported once per session and attribute."
    does_not_prove = "That the credential is live, or that the agent sent it anywhere but into its own telemetry."
    runbook = "Rotate the credential, remove it from the trace back end, and redact the attribute where it is set."
    threats = ("LLM02:2026", "ASI03")
    severity = Severity.INFO
    watches = (StepKind.EVIDENCE,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._told: set[str] = set()

    def observe(self, step: Step) -> Iterator[Finding]:
        names = facts(step).get("secrets")
        for name in map(str, names if isinstance(names, list) else ()):
            if name not in self._told:
                self._told.add(name)
                plain = len(name) <= _LONGEST_NAME and name.isprintable() and not leaks({"name": name})
                shown = name if plain else self.context.digest(name)
                message = f"The attribute {shown} holds what looks like a credential."
                yield Finding(step, message, attributes={"aidefend.attribute": shown}, subject=name)
