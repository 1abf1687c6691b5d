"""Where a step leads, whether it is a call or a reply."""

from otlp_detector.config.policy import Goal
from otlp_detector.injection.links import links
from otlp_detector.model.steps import Step, StepKind
from otlp_detector.toolcalls import Destination, tool_call
from otlp_detector.toolcalls.addresses import url


def step_destinations(step: Step, goal: Goal, *, only_fetched: bool = False) -> list[Destination]:
    """A call's, with those in the goal's `destination_arguments`; or those of a reply's images and links."""
    if step.kind is not StepKind.REPLY:
        return tool_call(step).destinations_with(goal.destination_arguments)
    found = (link for link in links(step.text or "").found if link.is_fetched or not only_fetched)
    return list(dict.fromkeys(each for link in found for each in url(link.url)))
