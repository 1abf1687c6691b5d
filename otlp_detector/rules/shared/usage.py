"""Counts a session's tokens."""

from otlp_detector.model.findings import Gap
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure

UNCOUNTED = Gap(
    "token_usage_missing",
    "A model call has no count of input tokens. Set gen_ai.usage.input_tokens; a streaming client must ask for usage.",
)


class Usage(Measure):
    """The tokens of all model calls so far."""

    watches = (StepKind.USAGE,)

    def __init__(self, context: Context) -> None:
        self.input_tokens = self.output_tokens = 0
        self.is_complete = False  # Every model call that succeeded has a count, and there has been one.
        self._uncounted = False

    def see(self, step: Step) -> None:
        self.input_tokens += step.event.input_tokens
        self.output_tokens += step.event.output_tokens
        self._uncounted |= not (step.event.input_tokens or step.failed)
        self.is_complete = not self._uncounted
