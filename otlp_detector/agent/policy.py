"""The bounds on what an agent logs."""

import time
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from otlp_detector.errors import TrustError
from otlp_detector.trust.documents import read_sealed, read_trusted_key, unseal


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
