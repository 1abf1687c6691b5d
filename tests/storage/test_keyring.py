import pytest

from otlp_detector.config.model import Keys
from otlp_detector.config.paths import STATE_VARIABLE
from otlp_detector.errors import TrustError
from otlp_detector.storage.keyring import Keyring


def test_a_start_without_the_key_leaves_its_public_key_alone(tmp_path, monkeypatch):
    monkeypatch.setenv(STATE_VARIABLE, str(tmp_path))
    Keyring.load(Keys())
    public = (tmp_path / "detector.pub").read_bytes()
    (tmp_path / "detector.key").unlink()
    with pytest.raises(TrustError, match="Restore the key"):
        Keyring.load(Keys())
    assert (tmp_path / "detector.pub").read_bytes() == public and not (tmp_path / "detector.key").exists()
