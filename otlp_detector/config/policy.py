"""What agents are meant to do, and how strictly that is judged. Its digest is in every record."""

from typing import Literal

from otlp_detector.config.base import Section
from otlp_detector.config.evidence import Evidence, Requirements
from otlp_detector.config.thresholds import Thresholds
from otlp_detector.config.trends import Trends


class Goal(Section):
    """An approved task. A list that is left out is not checked."""

    name: str
    """Shown in records."""
    match: dict[str, str | int | bool] = {}
    """Resource or span attributes that one span of the session must all have. Empty matches every session."""
    description: str | None = None
    """The task in plain words. Requests and actions are compared with it."""
    allowed_tools: list[str] | None = None
    """Tool names; `*` stands for any text."""
    allowed_destinations: list[str] | None = None
    """Addresses, hosts and URLs that calls may send to, such as `*@corp.example`."""
    sensitive_resources: list[str] | None = None
    """Paths and ids whose reading is remembered, such as `hr/*`."""
    thresholds: Thresholds = Thresholds()
    """Calibrated thresholds for this goal."""
    trends: Trends = Trends()
    """The baseline that long-run behaviour is compared with."""
    require: Requirements = Requirements()
    """Evidence that this goal's sessions must supply."""


class RuleSettings(Section):
    enabled: bool = True
    """A rule that is off is not run."""
    severity: Literal["INFO", "WARN", "ERROR", "FATAL"] | None = None
    """Replaces the severity of all the rule's findings. WARN and above is an alert."""


class Policy(Section):
    goals: list[Goal] = []
    """A session gets the first of these that fits a span of its earliest matching trace. It covers sub-agents too."""
    require_approved_goal: bool = False
    """Report a session that matches no goal as coverage `ERROR`, and do not take its first request as the goal."""
    rules: dict[str, RuleSettings] = {}
    """Settings by rule name."""
    evidence: Evidence = Evidence()
    """Where forensic evidence is resolved."""
