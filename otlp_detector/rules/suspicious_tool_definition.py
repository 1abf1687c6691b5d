"""A tool's description changed during the session, or reads like a prompt injection."""

from collections.abc import Iterable

from otlp_detector.injection.definitions import poisoned_instruction
from otlp_detector.model.findings import Finding, Severity
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Rule


class SuspiciousToolDefinition(Rule):
    name = "suspicious_tool_definition"
    control = "AID-D-003.005"
    summary = (
        "A tool's description or schema changed within a session, or it asks for secrecy, for credentials from a file, "
        "or for data to be sent to an address. If the agent obeys it, `injected_instruction_followed` alerts."
    )
    does_not_prove = "That the agent acted on it, or that the tool is malicious. Servers do update their tools."
    runbook = (
        "Read the tool's definition in the span, and compare it with the version that you approved. "
        "If it is foreign, remove the tool or pin its server's version."
    )
    threats = ("AML.T0051.001", "AML.T0053", "LLM01:2026", "ASI01")
    severity = Severity.INFO
    watches = (StepKind.DEFINITION,)
    needs_content = True

    def observe(self, step: Step) -> Iterable[Finding]:
        found = poisoned_instruction(step)
        facts = ["changed during the session"] * step.changed + ["reads like a prompt injection"] * bool(found)
        if facts:
            message = f"The definition of {step.tool} {' and '.join(facts)}."
            yield Finding(step, message, passage=found.passage() if found else None)
