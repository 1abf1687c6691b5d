"""The bounds on what an agent logs."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LoggingPolicy:
    policy_version: str = "default"
    max_summary_chars: int = 500
    max_steps: int | None = None
