"""What an agent does goes in; spans and forensic log records that hold none of its content come out.

The launcher's side is in `otlp_detector.agent.launch`, which is imported apart because it needs a database.
"""

from otlp_detector.agent.action import Action, Execution
from otlp_detector.agent.agent import Agent, because
from otlp_detector.agent.facts import DeniedError, Principal, Verdict
from otlp_detector.agent.policy import LoggingPolicy, sign_decision
from otlp_detector.agent.session import Session

__all__ = [
    "Action",
    "Agent",
    "DeniedError",
    "Execution",
    "LoggingPolicy",
    "Principal",
    "Session",
    "Verdict",
    "because",
    "sign_decision",
]
