"""The one form of signed document: who says what, of which subject, for which tenant, and until when.

It travels as a DSSE envelope. A file that `cosign sign-blob` signed is put in the same envelope when it is read.
"""

import base64
import contextlib
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Meta, Struct

from otlp_detector.errors import TrustError
from otlp_detector.trust import signing

Kind = Literal[
    "policy",
    "goal",
    "task",
    "baseline",
    "catalogue",
    "tool_approval",
    "exception",
    "reset",
    "triage",
    "logging_policy",
    "human_approval",
]
PublicKey = Ed25519PublicKey | ec.EllipticCurvePublicKey
Name = Annotated[str, Meta(min_length=1, max_length=512, pattern=r"\A[^\x00-\x1f]*\Z")]

MAX_BYTES = 8 * 2**20
DETACHED_SUFFIXES = (".sig", ".bundle", ".sigstore.json")
_OURS = "application/vnd.aidefend.document+json"
_COSIGN = "application/vnd.aidefend.document.cosign+yaml"


class Document(Struct, frozen=True, forbid_unknown_fields=True):
    """What a signed document says."""

    kind: Kind
    tenant: Name
    subject: Name
    revision: Annotated[int, Meta(ge=1, le=2**63 - 1)]
    expires: Annotated[datetime, Meta(tz=True)]
    body: dict[str, Any]

    def expired(self, unix_nanoseconds: int) -> bool:
        return self.expires.timestamp() * 1e9 <= unix_nanoseconds


class _Signature(Struct):
    sig: str
    keyid: str = ""


class _Envelope(Struct, rename="camel"):
    payload_type: str
    payload: bytes
    signatures: Annotated[list[_Signature], Meta(max_length=8)]


def seal(document: Document, key: Ed25519PrivateKey) -> bytes:
    payload = signing.canonical(document)
    signature = _Signature(signing.sign(key, _OURS, payload), signing.key_id(key.public_key()))
    return msgspec.json.encode(_Envelope(_OURS, payload, [signature]))


def unseal(sealed: bytes, keys: Iterable[PublicKey]) -> tuple[Document, list[PublicKey]]:
    """The document, and the keys that signed it. The caller checks its tenant, subject, revision and expiry."""
    # 1. It is an envelope, of a size worth checking.
    if len(sealed) > MAX_BYTES:
        raise TrustError(f"it is over the limit of {MAX_BYTES // 2**20} MiB")
    try:
        envelope = msgspec.json.decode(sealed, type=_Envelope)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise TrustError("it is not signed; sign it with `otlp-detector sign`") from None
    # 2. A trusted key signed these very bytes. Nothing in them is read before that.
    signers = [key for key in keys if any(_signed_by(key, envelope, each.sig) for each in envelope.signatures)]
    if not signers:
        raise TrustError("it was altered, or none of the trusted keys signed it")
    # 3. They say all that a document must.
    try:
        parse = msgspec.json.decode if envelope.payload_type == _OURS else yaml.safe_load
        fields = parse(envelope.payload)
    except (msgspec.DecodeError, yaml.YAMLError, ValueError):
        raise TrustError("what was signed is neither JSON nor YAML") from None
    return as_document(fields), signers


def as_document(fields: object) -> Document:
    try:
        return msgspec.convert(fields, Document)
    except msgspec.ValidationError as error:
        raise TrustError(f"a document has a kind, tenant, subject, revision, expires and body: {error}") from None


def read_sealed(path: Path) -> bytes:
    """A signed file, or a plain one with cosign's signature beside it."""
    for detached in (path.with_name(path.name + suffix) for suffix in DETACHED_SUFFIXES):
        if detached.exists():
            signature = detached.read_text(errors="replace").strip()
            with contextlib.suppress(msgspec.DecodeError, KeyError, TypeError, AttributeError):  # A bare signature.
                bundle = msgspec.json.decode(signature)
                signature = bundle.get("base64Signature") or bundle["messageSignature"]["signature"]
            return msgspec.json.encode(_Envelope(_COSIGN, path.read_bytes(), [_Signature(signature)]))
    return path.read_text(encoding="utf-8-sig", errors="replace").strip().encode()


def read_trusted_key(path: Path) -> PublicKey:
    """An Ed25519 key of ours, or an ECDSA key of cosign's."""
    with contextlib.suppress(OSError, ValueError, UnsupportedAlgorithm):
        if isinstance(key := serialization.load_pem_public_key(path.read_bytes()), ec.EllipticCurvePublicKey):
            return key
    return signing.read_public_key(path)


def _signed_by(key: PublicKey, envelope: _Envelope, signature: str) -> bool:
    if isinstance(key, Ed25519PublicKey):
        return envelope.payload_type == _OURS and signing.verifies(key, _OURS, envelope.payload, signature)
    try:
        key.verify(base64.b64decode(signature, validate=True), envelope.payload, ec.ECDSA(hashes.SHA256()))
    except (InvalidSignature, ValueError):
        return False
    return envelope.payload_type == _COSIGN
