import re
from collections.abc import Iterator

from otlp_detector.model.findings import Finding, Severity, Value
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Rule

_WORD = re.compile(r"[^._-]+")
_INDEX = re.compile(r"(?<=\.)\d+(?![^.])")
# Frameworks build names from the keys of arguments and metadata, so only the conventions' own words are shown.
_CONVENTIONAL = re.compile(
    """gen|ai|llm|traceloop|entity|aidefend|mcp|rpc|http|url|db|process|exception|error|user|input|inputs|output
    |outputs|message|messages|prompt|completion|content|contents|text|value|system|instructions|tool|tools|call
    |calls|toolcall|function|arguments|args|parameters|invocation|result|response|request|header|headers|body
    |metadata|retrieval|document|documents|full|query|statement|connection|string|command|line|stacktrace|ids
    |destination|resource|authorization|cookie|set|password|passwd|secret|api|apikey|private|access|refresh|auth|id
    |bearer|session|security|key|token""",
    re.VERBOSE,
)


class SecretInTelemetry(Rule):
    """An attribute holds what looks like a credential. It is reported once per session and attribute."""

    name = "secret_in_telemetry"
    control = "AID-D-005.004"
    does_not_prove = "That the credential is live, or that the agent sent it anywhere but into its own telemetry."
    runbook = "Rotate the credential, remove it from the trace back end, and redact the attribute where it is set."
    threats = ("LLM02:2026", "ASI03")
    severity = Severity.INFO
    watches = (StepKind.EVIDENCE,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reported: set[str] = set()

    def observe(self, step: Step) -> Iterator[Finding]:
        for numbered in step.facts.get("secrets", ()):
            name = _INDEX.sub("*", numbered)  # A flattened history has an attribute for each message.
            if name not in self._reported:
                self._reported.add(name)
                shown = _masked(name)
                attributes: dict[str, Value] = {
                    "aidefend.attribute": shown,
                    "aidefend.attribute.digest": self.context.digest(name),
                }
                message = f"The attribute {shown} holds what looks like a credential."
                yield Finding(step, message, attributes=attributes, subject=name)


def _masked(name: str) -> str:
    shown = _WORD.sub(lambda word: word[0] if _CONVENTIONAL.fullmatch(word[0].lower()) else "*", name)
    return re.sub(r"\*[*._-]*\*", "*", shown)
