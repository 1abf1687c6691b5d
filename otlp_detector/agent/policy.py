"""The library's two signed documents: the bounds on what an agent logs, and a person's decision."""

import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from otlp_detector.agent.facts import Principal
from otlp_detector.errors import TrustError
from otlp_detector.trust.documents import Document, read_sealed, read_trusted_key, seal, unseal
from otlp_detector.trust.signing import read_private_key


class LoggingPolicy(Struct, frozen=True, forbid_unknown_fields=True):
    """`max_steps` counts the proposals of one `with agent.session(...)`."""

    policy_version: Annotated[str, Meta(min_length=1)]
    max_summary_chars: Annotated[int, Meta(ge=1)] = 500
    max_steps: Annotated[int, Meta(ge=1)] | None = None

    @classmethod
    def load(
        cls, path: Path | str, public_key: Path | str, *, agent: str, tenant: str = "default", revision: int = 1
    ) -> Self:
        """Read a signed `logging_policy` document for this agent, of `revision` or later, or raise `TrustError`."""
        key = read_trusted_key(Path(public_key))
        try:
            document, _ = unseal(read_sealed(Path(path)), [key])
            if (document.kind, document.tenant, document.subject) != ("logging_policy", tenant, agent):
                raise TrustError(f"it is not a logging_policy for the tenant {tenant} and the subject {agent}")
            if document.revision < revision:
                raise TrustError(f"its revision is older than {revision}")
            if document.expired(time.time_ns()):
                raise TrustError("it has expired")
            return msgspec.convert(document.body, cls)
        except (OSError, TrustError, msgspec.ValidationError) as error:
            raise TrustError(f"cannot use the logging policy {path}: {error}") from error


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
