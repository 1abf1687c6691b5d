"""The signed evidence of a person's decision: how it is made, and how it is checked."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from otlp_detector.errors import TrustError
from otlp_detector.trust.documents import Document, PublicKey, seal, unseal
from otlp_detector.trust.signing import read_private_key

if TYPE_CHECKING:
    from otlp_detector.agent.facts import Principal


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


def verify_decision(sealed: bytes, keys: Iterable[PublicKey], facts: dict[str, Any], tenant: str, at: int) -> None:
    """Check the facts of a logged decision against its evidence, as of `at` in Unix nanoseconds."""
    try:
        document, _ = unseal(sealed, keys)
    except TrustError:
        raise TrustError("its evidence has no valid signature by a key of that operator") from None
    signed = document.body.get
    if (document.kind, document.tenant) != ("human_approval", tenant):
        raise TrustError("its evidence is not an approval for this tenant")
    if document.subject != facts["action_digest"]:
        raise TrustError("its evidence is for another action digest")
    if (signed("operator"), signed("authentication_event_id")) != (facts["principal"], facts["authentication"]):
        raise TrustError("its evidence names another operator or authentication event")
    if signed("decision") != facts["decision"]:
        raise TrustError("its evidence records another decision")
    if document.expired(at):
        raise TrustError("its evidence had expired")
