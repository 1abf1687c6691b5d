import hashlib
import json
import shutil

import pytest

from otlp_detector.embedding.manifest import pinned_file
from otlp_detector.errors import ModelError
from otlp_detector.injection import weights

MODELS = ["hijack", "request"]


def altered(name, folder, monkeypatch):
    """Use a copy of the models in which one has other weights."""
    for model in MODELS:
        shutil.copy(pinned_file(f"{model}.json"), folder)
        shutil.copy(pinned_file(f"{model}-weights.json"), folder)
    file = folder / f"{name}-weights.json"
    file.write_bytes(file.read_bytes() + b" ")
    monkeypatch.setattr(weights, "pinned_file", folder.joinpath)
    return file


@pytest.mark.parametrize("name", MODELS)
def test_altered_weights_are_refused(name, tmp_path, monkeypatch):
    altered(name, tmp_path, monkeypatch)
    with pytest.raises(ModelError, match="SHA-256"):
        weights.model_digest.__wrapped__()


@pytest.mark.parametrize("name", MODELS)
def test_the_digest_changes_when_other_weights_are_pinned(name, tmp_path, monkeypatch):
    before, file = weights.model_digest(), altered(name, tmp_path, monkeypatch)
    manifest = tmp_path / f"{name}.json"
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"sha256": digest}))
    assert weights.model_digest.__wrapped__() != before
