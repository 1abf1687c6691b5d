"""What a step's forensic event says. `dialects/forensic.py` lists the facts of each type."""

from typing import Any

from otlp_detector.model.events import EventKind
from otlp_detector.model.steps import Step, StepKind


def facts(step: Step | None) -> dict[str, Any]:
    return (step.event.facts if step else None) or {}


def forensic_type(step: Step) -> str:
    """An outside observation has one too, and any other step none. A span's attributes cannot pose as either."""
    logged = step.kind is StepKind.EVIDENCE and step.event.kind is EventKind.EVIDENCE
    return facts(step).get("type", "") if logged else ""


def authenticated(step: Step) -> bool:
    return "principal" in facts(step) and "authentication" in facts(step)
