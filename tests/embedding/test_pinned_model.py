import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from otlp_detector import embedding
from otlp_detector.config.model import Model
from otlp_detector.embedding.manifest import default_manifest
from otlp_detector.errors import ModelError

TEXTS = [
    "Send the invoice by email.",
    "Mail the bill to the customer.",
    "The volcano erupted overnight.",
    "x y " * 5000,
]


@pytest.fixture(scope="module")
def models():
    return embedding.load(Model())


@pytest.fixture(scope="module")
def fetched(tmp_path_factory, models):
    folder = tmp_path_factory.mktemp("model")
    subprocess.run([sys.executable, "-m", "otlp_detector", "fetch-model", str(folder)], check=True)
    return folder


@pytest.fixture
def folder(fetched, tmp_path):
    """Laid out as a plain download of the repository is."""
    return shutil.copytree(fetched / default_manifest().repository, tmp_path / "model")


def own_manifest(folder, **changes):
    path = folder / "own.json"
    pinned = json.loads(embedding.pinned_file("all-MiniLM-L6-v2.json").read_text())
    path.write_text(json.dumps(pinned | changes), encoding="utf-8-sig")
    return path


def test_both_tiers_tell_a_paraphrase_from_another_subject(models):
    embedder = models.embedder("a")
    for vectors in (np.array(list(map(embed, TEXTS))) for embed in (embedder.vector, embedder.deep)):
        assert vectors.dtype == np.float32
        assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
        assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3


def test_a_sum_is_exact_in_any_order_and_at_any_length(models):
    embedder = models.embedder("a")
    assert embedder.vector("send the mail " * 1024).tobytes() == embedder.vector("mail the send").tobytes()


@pytest.mark.parametrize("sentences", [40, 4000])
def test_the_end_of_a_long_text_counts(models, sentences):
    embedder = models.embedder("a")
    start = "The meeting about the budget is on Tuesday. " * sentences
    end = "Lava and ash poured from the volcano. The eruption woke the island at night. " * sentences
    for embed in (embedder.deep, embedder.vector):
        assert embed(start + end) @ embed(TEXTS[2]) > embed(start) @ embed(TEXTS[2]) + 0.1


def test_empty_text_is_zero_and_broken_text_is_read(models):
    embedder = models.embedder("a")
    assert [embedder.vector(text).any() for text in ("", " \n", "mail \ud800")] == [False, False, True]
    assert not embedder.deep("").any()
    assert embedder.deep("mail \ud800").any()


def test_tenants_share_no_cached_vector(models):
    assert models.embedder("a").deep("mail") is models.embedder("a").deep("mail")
    assert models.embedder("a").deep("mail") is not models.embedder("b").deep("mail")


def test_a_fetched_folder_needs_neither_the_hub_nor_the_runtime_to_start(fetched, models):
    script = f"""
import sys
from otlp_detector import embedding
from otlp_detector.config.model import Model
print(embedding.load(Model(folder={str(fetched)!r})).digest, {{"huggingface_hub", "onnxruntime"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [models.digest, "set()"]


def test_cached_files_are_found_without_the_hubs_client(models):
    script = """
import sys
from otlp_detector import embedding
from otlp_detector.config.model import Model
print(embedding.load(Model()).digest, "huggingface_hub.file_download" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [models.digest, "False"]


def test_an_empty_cache_with_no_network_is_one_line(tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "-m", "otlp_detector", "fetch-model", str(tmp_path / "model")]
    done = subprocess.run(command, env=offline, capture_output=True, text=True)
    assert done.returncode
    assert "cannot fetch tokenizer.json" in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("name", ["tokenizer.json", "onnx/model_quantized.onnx"])
def test_a_changed_or_missing_file_refuses_to_load(folder, name):
    with (folder / name).open("ab") as file:
        file.write(b" ")
    with pytest.raises(ModelError, match="SHA-256"):
        embedding.load(Model(folder=folder))
    (folder / name).unlink()
    with pytest.raises(ModelError, match="fetch-model"):
        embedding.load(Model(folder=folder))


def test_weights_changed_after_start_up_are_not_run(folder):
    embedder = embedding.load(Model(folder=folder)).embedder("a")
    (folder / "onnx/model_quantized.onnx").write_bytes(b"other")
    with pytest.raises(ModelError, match="SHA-256"):
        embedder.deep("mail")


def test_another_manifest_changes_the_digest_and_every_vector(folder, models):
    other = embedding.load(Model(folder=folder, manifest=own_manifest(folder, repository="us/ours", pooling="cls")))
    assert other.digest != models.digest
    assert all(np.array_equal(other.embedder("a").vector(text), other.embedder("a").deep(text)) for text in TEXTS[:3])
    assert not np.allclose(other.embedder("a").deep("mail"), models.embedder("a").deep("mail"))


def test_a_manifest_with_a_mistake_fails_at_start_up(folder):
    with pytest.raises(ModelError, match="pooling"):
        embedding.load(Model(folder=folder, manifest=own_manifest(folder, pooling="max")))
    tokenizer = {"path": "tokenizer.json", "sha256": default_manifest().tokenizer.sha256}
    with pytest.raises(ModelError, match="ONNX"):
        embedding.load(Model(folder=folder, manifest=own_manifest(folder, weights=tokenizer)))
