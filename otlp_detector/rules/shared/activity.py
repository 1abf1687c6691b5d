"""The tools that a session called and the destinations that it addressed, for the lists and the inventory."""

from otlp_detector.model.steps import Step, StepKind
from otlp_detector.rules.base import Context, Measure
from otlp_detector.toolcalls import tool_call

_EVIDENCE = StepKind.EVIDENCE


class Activity(Measure):
    """Collects names that may be stored in clear. Whoever stores them empties the sets."""

    watches = (StepKind.CALL, StepKind.EXECUTION, StepKind.EVIDENCE)

    def __init__(self, context: Context) -> None:
        self.tools: set[str] = set()
        self.destinations: set[str] = set()
        self.is_fresh = True  # Nothing of this run of the rules has been stored yet.
        self._declared = context.goal.destination_arguments

    def see(self, step: Step) -> None:
        tool, facts = step.tool, step.event.facts
        if step.kind is _EVIDENCE:
            if step.forensic_type != "action_proposed":
                return
            tool = step.facts.get("tool", "")
        if tool:
            self.tools.add(tool)
        if step.text is not None or (facts and "destination_ids" in facts):
            for destination in tool_call(step).destinations_with(self._declared):
                if not destination.unresolved:
                    self.destinations.add(destination.shown)
