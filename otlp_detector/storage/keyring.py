"""The detector's own keys: one signs records and wraps the ledger's data key, and the rest are retired."""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM, AESGCMSIV

from otlp_detector.config.model import Keys
from otlp_detector.config.paths import state_dir
from otlp_detector.errors import TrustError
from otlp_detector.trust.signing import create_key, key_id, read_private_key

KEY_NAME = "detector.key"
RETIRED_FOLDER = "retired-keys"
_FORMAT = b"AES-GCM1"
_HEADER_BYTES, _NONCE_BYTES = 32, 12
_NONCE = bytes(_NONCE_BYTES)


class Cipher:
    """AES-GCM with a key for each message, derived from a random salt. A busy ledger's random nonces would collide."""

    def __init__(self, key: bytes) -> None:
        self._key, self._derivation = key, blake2b(key=key, person=b"message", digest_size=32)

    def seal(self, clear: bytes, owner: str) -> bytes:
        header = _FORMAT + os.urandom(_HEADER_BYTES - len(_FORMAT))
        return header + self._for_message(header).encrypt(_NONCE, clear, owner.encode())

    def unseal(self, sealed: bytes, owner: str) -> bytes:
        if not sealed.startswith(_FORMAT):  # It was stored in ledger format 0005, and begins with a random nonce.
            return AESGCMSIV(self._key).decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], owner.encode())
        body = memoryview(sealed)[_HEADER_BYTES:]
        return self._for_message(sealed[:_HEADER_BYTES]).decrypt(_NONCE, body, owner.encode())

    def _for_message(self, header: bytes) -> AESGCM:
        derivation = self._derivation.copy()
        derivation.update(header)
        return AESGCM(derivation.digest())


class DataKey(Cipher):
    """Encrypts stored text and makes keyed digests. Its secret outlives rotations of the key that wraps it."""

    def __init__(self, secret: bytes) -> None:
        super().__init__(secret[:32])
        self._hasher = blake2b(key=secret[32:], digest_size=32)

    def digest(self, data: bytes) -> bytes:
        hasher = self._hasher.copy()
        hasher.update(data)
        return hasher.digest()

    def name(self, text: str) -> str:
        """Names content without revealing it."""
        return self.digest(text.encode(errors="surrogatepass")).hex()

    def numbering(self, prefix: bytes) -> Callable[[bytes], int]:
        """Makes keyed digests that fit a BIGINT column, of whatever follows this prefix."""
        begun = self._hasher.copy()
        begun.update(prefix)

        def number(data: bytes) -> int:
            hasher = begun.copy()
            hasher.update(data)
            return int.from_bytes(hasher.digest()[:8]) >> 1

        return number


@dataclass(frozen=True)
class Keyring:
    """The current signing key, and the retired ones."""

    current: Ed25519PrivateKey
    previous: tuple[Ed25519PrivateKey, ...] = ()

    @classmethod
    def load(cls, settings: Keys, *, create: bool = True) -> "Keyring":
        path = key_path(settings)
        public = path.with_suffix(".pub")
        if create and not settings.key_file and public.exists() and not path.exists():
            raise TrustError(
                f"{path} is missing, but {public.name} is there. Restore the key, which unlocks the ledger; "
                f"to start afresh, move {public.name} and the ledger away, and keep them to verify old records"
            )
        if create and not settings.key_file and not path.exists():
            with contextlib.suppress(FileExistsError):  # Another process was first.
                create_key(path)
        retired = sorted((path.parent / RETIRED_FOLDER).glob("*.key"))
        return cls(read_private_key(path), tuple(map(read_private_key, [*settings.previous_key_files, *retired])))

    def public_keys(self) -> dict[str, Ed25519PublicKey]:
        return {key_id(key.public_key()): key.public_key() for key in (self.current, *self.previous)}

    def new_secret(self) -> bytes:
        """The digest half comes from the key, so that scans and ledgers made with one key agree."""
        return os.urandom(32) + _derive(self.current, b"digest")

    def wrap(self, secret: bytes) -> bytes:
        return Cipher(_derive(self.current, b"lock")).seal(secret, "ledger")

    def unwrap(self, wrapped: bytes) -> bytes:
        for key in (self.current, *self.previous):
            with contextlib.suppress(InvalidTag):
                return Cipher(_derive(key, b"lock")).unseal(wrapped, "ledger")
        raise TrustError(
            "the ledger is locked with another key; give every replica the same keys::key_file, "
            "and after a rotation list the old key in keys::previous_key_files"
        )


def key_path(settings: Keys) -> Path:
    return settings.key_file or state_dir() / KEY_NAME


def rotate(settings: Keys) -> Path:
    """Retire the current key to a folder beside it, and make a new one."""
    path = key_path(settings)
    retired = path.parent / RETIRED_FOLDER / f"{key_id(read_private_key(path).public_key())}.key"
    retired.parent.mkdir(mode=0o700, exist_ok=True)
    path.rename(retired)
    with contextlib.suppress(FileNotFoundError):
        path.with_suffix(".pub").rename(retired.with_suffix(".pub"))
    create_key(path)
    return path


def _derive(key: Ed25519PrivateKey, purpose: bytes) -> bytes:
    return blake2b(key=key.private_bytes_raw(), person=purpose, digest_size=32).digest()
