"""The one way to sign and verify: Ed25519 over bytes prefixed with their type and length."""

import base64
import hashlib
import os
from pathlib import Path

import msgspec
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from otlp_detector.errors import TrustError

canonical = msgspec.json.Encoder(order="sorted").encode
"""Compact UTF-8 JSON with sorted keys."""


def _prefixed(kind: str, payload: bytes) -> bytes:
    """DSSE's pre-authentication encoding, so that a signature on one kind of thing fits no other."""
    return b"DSSEv1 %d %b %d %b" % (len(kind), kind.encode(), len(payload), payload)


def sign(key: Ed25519PrivateKey, kind: str, payload: bytes) -> str:
    return base64.b64encode(key.sign(_prefixed(kind, payload))).decode()


def verifies(key: Ed25519PublicKey, kind: str, payload: bytes, signature: str) -> bool:
    try:
        key.verify(base64.b64decode(signature, validate=True), _prefixed(kind, payload))
    except (InvalidSignature, ValueError):
        return False
    return True


def key_id(key: Ed25519PublicKey) -> str:
    return hashlib.sha256(key.public_bytes_raw()).hexdigest()[:16]


def public_pem(key: Ed25519PublicKey) -> bytes:
    return key.public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)


def create_key(path: Path) -> None:
    """Write a private key that only its owner can read, and its `.pub` beside it. An existing key is never replaced."""
    key = Ed25519PrivateKey.generate()
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(pem)
        file.flush()
        os.fsync(file.fileno())
    try:
        path.hardlink_to(draft)  # Appears whole or not at all.
    finally:
        draft.unlink()
    path.with_suffix(".pub").write_bytes(public_pem(key.public_key()))


def read_private_key(path: Path) -> Ed25519PrivateKey:
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), None)
    except (OSError, ValueError, TypeError, UnsupportedAlgorithm) as error:
        raise _unreadable(path, "private", error) from error
    if not isinstance(key, Ed25519PrivateKey):
        raise _unreadable(path, "private")
    return key


def read_public_key(path: Path) -> Ed25519PublicKey:
    try:
        key = serialization.load_pem_public_key(path.read_bytes())
    except (OSError, ValueError, UnsupportedAlgorithm) as error:
        raise _unreadable(path, "public", error) from error
    if not isinstance(key, Ed25519PublicKey):
        raise _unreadable(path, "public")
    return key


def _unreadable(path: Path, half: str, error: Exception | None = None) -> TrustError:
    cause = error.strerror if isinstance(error, OSError) else f"it is not an unencrypted Ed25519 {half} key in PEM form"
    return TrustError(f"cannot read the key {path}: {cause}; `otlp-detector keygen` makes one")
