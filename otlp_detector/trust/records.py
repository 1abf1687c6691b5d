"""Signs a record, and verifies one."""

from collections.abc import Mapping

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from otlp_detector.model.record import KEY_ID, Record, Signed
from otlp_detector.trust import signing

_SIGNED_KIND = "application/vnd.aidefend.record+json"


class Signer:
    """Signs records with the detector's key."""

    def __init__(self, key: Ed25519PrivateKey) -> None:
        self._key, self._key_id = key, signing.key_id(key.public_key())

    def sign(self, record: Record) -> Signed:
        record.attributes["event.name"] = record.name
        record.attributes[KEY_ID] = self._key_id
        payload = signing.canonical(record)
        return Signed(payload, signing.sign(self._key, _SIGNED_KIND, payload))


def fault(signed: Signed, keys: Mapping[str, Ed25519PublicKey]) -> str | None:
    """Why a record cannot be trusted, if it cannot."""
    # 1. It is a record, and has a signature.
    try:
        key_id = str(signed.record().attributes.get(KEY_ID))
    except msgspec.DecodeError:
        return "it was altered"
    if not signed.signature:
        return "it is not signed"
    # 2. Its key is one that the caller trusts.
    if key_id not in keys:
        return f"it is signed with another key ({key_id!r:.20}); pass that key with --public-key"
    # 3. The signature fits its bytes.
    return None if signing.verifies(keys[key_id], _SIGNED_KIND, signed.payload, signed.signature) else "it was altered"
