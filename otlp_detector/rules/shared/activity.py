"""The tools that a session called and the destinations that it addressed, for the lists and the inventory."""

from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.toolcalls import tool_call


class Activity(Measure[None]):
    """Collects names that may be stored in clear. Whoever stores them empties the sets."""

    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)

    def __init__(self, context: Context) -> None:
        self.tools: set[str] = set()
        self.destinations: set[str] = set()
        self.is_fresh = True  # Nothing of this run of the rules has been stored yet.
        self._declared = context.goal.destination_arguments

    def measure(self, step: Step) -> None:
        if step.kind is StepKind.EVIDENCE and step.forensic_type != "action_proposed":
            return
        if tool := step.facts.get("tool") if step.forensic_type else step.tool:
            self.tools.add(tool)
        if step.text is not None or "destination_ids" in step.facts:
            found = tool_call(step).destinations_with(self._declared)
            self.destinations.update(each.shown for each in found if not each.unresolved)
