"""The links in the current reply, parsed once for the rules that check them."""

from otlp_detector.injection.links import Links, links
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, StepMeasure


class ReplyLinks(StepMeasure[Links]):
    """A reply's links and images."""

    watches = (StepKind.REPLY,)

    def __init__(self, context: Context) -> None:
        pass

    def measure(self, step: Step) -> Links:
        return links(step.text or "")
