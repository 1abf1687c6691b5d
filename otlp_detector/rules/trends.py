"""Metadata of the two rules that check windows of many sessions. Their logic is in the `trends` package."""

from otlp_detector.model.findings import Severity
from otlp_detector.rules.base import Rule


class PersistentGoalDeviation(Rule):
    """An agent's mean alignment with its goal has been under the floor by `trends::deviation` in all."""

    name = "persistent_goal_deviation"
    control = "AID-D-010"
    does_not_prove = "An attack. A new model, prompt or kind of user moves the mean too."
    runbook = "Open the evidence spans. Fix the cause and sign a `reset`, or approve the new work with `learn`."
    threats = ("AML.T0031", "AML.T0080", "LLM01:2026", "ASI01", "ASI10")
    severity = Severity.WARN
    watches = ()


class WorkflowDrift(Rule):
    """A window's tools, resources or tool-to-tool transitions differ significantly from `trends::workflow`."""

    name = "workflow_drift"
    control = "AID-D-010"
    does_not_prove = "An attack. A release, or a season that the baseline did not cover, changes the mix too."
    runbook = "Check the tools that gained against recent releases. If the change is meant, `learn` a new baseline."
    threats = ("AML.T0051", "AML.T0080", "LLM03:2026", "ASI01", "ASI10")
    severity = Severity.WARN
    watches = ()
