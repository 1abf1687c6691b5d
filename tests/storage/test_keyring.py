import pytest
from cryptography.exceptions import InvalidTag

from otlp_detector.config.model import Keys
from otlp_detector.config.paths import STATE_VARIABLE
from otlp_detector.errors import TrustError
from otlp_detector.storage.keyring import Cipher, Keyring


def test_a_start_without_the_key_leaves_its_public_key_alone(tmp_path, monkeypatch):
    monkeypatch.setenv(STATE_VARIABLE, str(tmp_path))
    Keyring.load(Keys())
    public = (tmp_path / "detector.pub").read_bytes()
    (tmp_path / "detector.key").unlink()
    with pytest.raises(TrustError, match="Restore the key"):
        Keyring.load(Keys())
    assert (tmp_path / "detector.pub").read_bytes() == public and not (tmp_path / "detector.key").exists()


def test_sealed_text_opens_only_whole_and_for_its_owner():
    cipher = Cipher(bytes(32))
    sealed = cipher.seal(b"a private note", "acme")
    assert cipher.unseal(sealed, "acme") == b"a private note"
    assert cipher.seal(b"a private note", "acme")[-30:] != sealed[-30:]
    flipped = [sealed[:at] + bytes([sealed[at] ^ 1]) + sealed[at + 1 :] for at in range(len(sealed))]
    for opener, stored, owner in [
        (cipher, sealed, "other"),
        (Cipher(b"k" * 32), sealed, "acme"),
        *((cipher, each, "acme") for each in (*flipped, sealed[:-1], sealed[:20])),
    ]:
        with pytest.raises(InvalidTag):
            opener.unseal(stored, owner)
