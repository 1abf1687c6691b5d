"""The check of an attestation token. The launcher runs it now; the detector and an auditor, as of the launch."""

import hashlib
import os
import stat
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
import yaml
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from msgspec import Meta, Struct

from otlp_detector.errors import TrustError

MAX_TOKEN_LENGTH = 65_536

Text = Annotated[str, Meta(min_length=1)]
Moment = Annotated[datetime, Meta(tz=True)]


class AttestationError(TrustError):
    """A launch is refused. The message never quotes the token."""


class Claims(Struct, frozen=True):
    """What an attestation token must say."""

    sub: Text
    iat: float
    exp: float
    jti: Text
    nonce: Text
    code_sha256: Text
    evidence_ref: Text
    nbf: float = 0


class RegisteredKey(Struct, frozen=True, forbid_unknown_fields=True):
    """An attester's key, and when it was in force."""

    public_key: str
    not_before: Moment | None = None
    not_after: Moment | None = None

    def __post_init__(self) -> None:
        self.load()

    def load(self) -> Ed25519PublicKey:
        try:
            key = load_pem_public_key(self.public_key.encode())
        except (ValueError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, Ed25519PublicKey):
            raise ValueError("`public_key` is not an Ed25519 public key in PEM form")
        return key

    def in_force(self, at: float) -> bool:
        begun = not self.not_before or self.not_before.timestamp() <= at
        return begun and (not self.not_after or at < self.not_after.timestamp())


class Registry(Struct, frozen=True, forbid_unknown_fields=True):
    """Who may attest. A retired key stays in it with an end date, so that old launches can still be audited."""

    policy_version: Text
    issuer: Text
    audience: Text
    keys: dict[str, RegisteredKey]
    maximum_age_seconds: Annotated[int, Meta(gt=0)] = 300
    leeway_seconds: Annotated[int, Meta(ge=0)] = 30

    @staticmethod
    def load(path: Path | str) -> "Registry":
        """Read a YAML or JSON file."""
        try:
            return msgspec.convert(yaml.safe_load(Path(path).read_bytes()), Registry)
        except (OSError, ValueError, yaml.YAMLError, msgspec.ValidationError) as error:
            raise TrustError(f"cannot read the attestation registry {path}: {error}") from error

    def verify(self, token: str, *, subject: str, code_sha256: str, at: float) -> tuple[str, Claims]:
        """The key's id and the claims of a token that was good at the Unix time `at`."""
        key_id, claims = self._authenticate(token, at)
        if max(claims.iat, claims.nbf) > at + self.leeway_seconds:
            raise AttestationError("the attestation is dated in the future")
        if not at - claims.iat <= self.maximum_age_seconds:
            raise AttestationError("the attestation is stale")
        if not at < claims.exp < 2**53:
            raise AttestationError("the attestation has expired")
        if claims.sub != subject:
            raise AttestationError("the attestation's subject is not the authenticated workload")
        if claims.code_sha256 != code_sha256:
            raise AttestationError("the attested code digest is not that of the bundle")
        return key_id, claims

    def verify_start(self, token: bytes, facts: dict[str, Any], at: float) -> None:
        """Check the facts of a session's start event against the token that it refers to."""
        subject, code = facts.get("principal", ""), facts.get("code_sha256", "")
        key_id, claims = self.verify(token.decode(errors="replace").strip(), subject=subject, code_sha256=code, at=at)
        attested = {"key_id": key_id, "jti": claims.jti, "issuer": self.issuer}
        if any(facts.get(name) != value for name, value in attested.items()):
            raise AttestationError("the start event describes another attestation")

    def _authenticate(self, token: str, at: float) -> tuple[str, Claims]:
        import jwt  # noqa: PLC0415 (it loads most of `cryptography` and an HTTP client, and few use attestation)

        if len(token) > MAX_TOKEN_LENGTH:
            raise AttestationError(f"the attestation is longer than {MAX_TOKEN_LENGTH} characters")
        try:
            key_id = jwt.get_unverified_header(token).get("kid", "")
            key = self.keys.get(key_id)
            if key is None:
                raise AttestationError("the attestation's key is not in the registry")
            if not key.in_force(at):
                raise AttestationError("the attestation's key was not in force at the launch")
            payload = jwt.decode(
                token,
                key.load(),
                algorithms=["EdDSA"],
                audience=self.audience,
                issuer=self.issuer,
                options={"verify_exp": False, "verify_iat": False, "verify_nbf": False},  # Checked as of `at`.
            )
            return key_id, msgspec.convert(payload, Claims)
        except jwt.InvalidSignatureError as error:
            raise AttestationError("the attestation's signature does not verify") from error
        except jwt.InvalidAudienceError as error:
            raise AttestationError("the attestation is for another audience") from error
        except jwt.InvalidIssuerError as error:
            raise AttestationError("the attestation is from another issuer") from error
        except (jwt.PyJWTError, msgspec.ValidationError, ValueError, RecursionError) as error:
            raise AttestationError("the attestation is not an EdDSA JWT with all the required claims") from error


def measure(bundle: Path | str) -> str:
    """The SHA-256 of a regular file. A link is refused, as it can be pointed elsewhere afterwards."""
    if not stat.S_ISREG(os.lstat(bundle).st_mode):
        raise AttestationError(f"the bundle {bundle} is a link or is not a regular file")
    with open(bundle, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NOFOLLOW", 0))) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
