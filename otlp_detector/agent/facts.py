"""What the systems around the agent supply: who is acting, and what policy decided."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Self

from otlp_detector.errors import DetectorError, TrustError


@dataclass(frozen=True, slots=True)
class Principal:
    """A user, workload or operator. Build it from what mTLS or OIDC verified, never a request's body."""

    id: str
    authentication_event_id: str
    workload_id: str = ""

    def __post_init__(self) -> None:
        if not self.id or not self.authentication_event_id:
            raise TrustError("a principal needs the id and the authentication event that your middleware verified")

    @classmethod
    def from_request(cls, request: Any) -> Self:
        """Read `principal_id` and `authentication_event_id` where middleware left them, on `request.state`."""
        names = ("principal_id", "authentication_event_id", "workload_id")
        return cls(*(str(getattr(request.state, name, None) or "") for name in names))


@dataclass(frozen=True, slots=True)
class Verdict:
    """A policy verifier's decision. `evidence` is a reference to the record that the verifier kept of it."""

    allowed: bool
    policy: str
    version: str
    verifier: str
    evidence: str
    issued_at: datetime = field(default_factory=lambda: datetime.now(UTC))

    def __post_init__(self) -> None:
        if not isinstance(self.allowed, bool):
            raise TypeError("a verdict's `allowed` must be True or False")
        if not self.evidence:
            raise TrustError("a verdict needs a reference to the verifier's evidence")

    def fields(self) -> dict[str, Any]:
        return {
            "allowed": self.allowed,
            "policy_id": self.policy,
            "policy_version": self.version,
            "verifier_id": self.verifier,
            "verifier_evidence_ref": self.evidence,
            "verifier_issued_at": self.issued_at.isoformat(),
        }


class DeniedError(DetectorError):
    """Your verifier, or the logging policy's step limit, refused a call. The tool did not run."""
