"""What a proxy or an IAM system saw an agent do, as a log record named `aidefend.observation`.

Its attributes are listed in docs/scope.md. Its `facts` hold `type`, `outcome` and `destination_ids`.
"""

from typing import Any

from otlp_detector.dialects.values import count, identifier
from otlp_detector.model.events import Event, EventKind

NAME = "aidefend.observation"
_DENIED = (401, 403, 407, 429, 451)
_LONGEST_URL = 2048


def read_log(name: str, body: Any, attributes: dict[str, Any], event: Event) -> bool:
    if name != NAME:
        return False
    status = count(attributes.get("http.response.status_code")) or 0
    by_status = "denied" if status in _DENIED else "unavailable" if status >= 400 else "allowed"
    target = attributes.get("url.full") or attributes.get("server.address")
    event.kind = EventKind.EVIDENCE
    event.service = identifier(attributes.get(f"{NAME}.service")) or event.service
    event.facts = {
        "type": "observation",
        "outcome": identifier(attributes.get(f"{NAME}.outcome")).lower() or by_status,
        "destination_ids": [target[:_LONGEST_URL]] if target and isinstance(target, str) else [],
    }
    return True
