import hashlib
import shutil

import pytest

from otlp_detector.embedding.manifest import pinned_file
from otlp_detector.errors import ModelError
from otlp_detector.injection import classifier


def test_the_digest_is_that_of_the_weights():
    assert classifier.model_digest() == hashlib.sha256(pinned_file("hijack-weights.json").read_bytes()).hexdigest()


def test_altered_weights_are_refused(tmp_path, monkeypatch):
    shutil.copy(pinned_file("hijack.json"), tmp_path)
    (tmp_path / "hijack-weights.json").write_bytes(pinned_file("hijack-weights.json").read_bytes() + b" ")
    monkeypatch.setattr(classifier, "pinned_file", tmp_path.joinpath)
    with pytest.raises(ModelError, match="SHA-256"):
        classifier._pinned.__wrapped__()
