"""The signed evidence of a person's decision."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from otlp_detector.agent.facts import Principal
from otlp_detector.trust.documents import Document, seal
from otlp_detector.trust.signing import read_private_key


def sign_decision(
    key_file: Path | str,
    operator: Principal,
    action_digest: str,
    *,
    approved: bool,
    valid_for: timedelta = timedelta(hours=1),
    tenant: str = "default",
) -> bytes:
    """The evidence to keep in a store. Call it in the approval service, whose key the agent cannot read."""
    body = {
        "operator": operator.id,
        "authentication_event_id": operator.authentication_event_id,
        "decision": "APPROVED" if approved is True else "REJECTED",
    }
    document = Document("human_approval", tenant, action_digest, 1, datetime.now(UTC) + valid_for, body)
    return seal(document, read_private_key(Path(key_file)))
