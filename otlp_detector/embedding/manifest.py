"""Manifests: where a model's files come from, and the digest that each must have."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from otlp_detector.errors import ModelError

Document = TypeVar("Document")


class File(Struct, frozen=True, forbid_unknown_fields=True):
    """A model's file, and the digest that it must have."""

    path: str
    sha256: Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$")]

    def read(self, location: Path) -> bytes:
        """The file's bytes, if they are the pinned ones."""
        with _reading(location):
            content = location.read_bytes()
        self._compare(hashlib.sha256(content).hexdigest(), location)
        return content

    def check(self, location: Path) -> None:
        """As `read`, without holding the file in memory."""
        with _reading(location), location.open("rb") as file:
            self._compare(hashlib.file_digest(file, "sha256").hexdigest(), location)

    def _compare(self, digest: str, location: Path) -> None:
        if digest != self.sha256.lower():
            raise ModelError(f"{location} does not have the SHA-256 that its manifest pins; delete it and get it again")


@contextmanager
def _reading(location: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(
            f"cannot read the model file {location}: {error.strerror}; `otlp-detector fetch-model FOLDER` gets it"
        ) from error


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    """A sentence transformer in ONNX form."""

    repository: str
    revision: str
    tokenizer: File
    weights: File
    pooling: Literal["mean", "cls"] = "mean"
    window_tokens: Annotated[int, Meta(ge=8)] = 256
    license: str = ""

    def locate(self, file: File, folder: Path | None) -> Path:
        """Where a file is: in the folder if there is one, or else in the hub's cache, fetched if need be."""
        if folder is None:
            return self._cached(file)
        # A model's own subfolder comes first, so that one folder can hold two models.
        nested = folder.expanduser() / self.repository / file.path
        return nested if nested.exists() else folder.expanduser() / file.path

    def _cached(self, file: File) -> Path:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        from huggingface_hub import constants

        # The cache's documented layout. The hub's own look-up would load an HTTP client into every worker.
        snapshots = Path(constants.HF_HUB_CACHE, f"models--{self.repository.replace('/', '--')}", "snapshots")
        if (cached := snapshots / self.revision / file.path).exists():
            return cached
        from huggingface_hub import hf_hub_download

        try:
            return Path(str(hf_hub_download(self.repository, file.path, revision=self.revision)))
        except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
            raise ModelError(
                f"cannot fetch {file.path} of {self.repository} ({type(error).__name__}); check the network, or run "
                "`otlp-detector fetch-model FOLDER` where there is one and set processors::agent_drift::model::folder"
            ) from error


def pinned_file(name: str) -> Path:
    """A file of the repository's `models/`, whether we run from a wheel or from a checkout."""
    package = Path(__file__).parents[1]
    shipped = package / "_models" / name
    return shipped if shipped.exists() else package.parent / "models" / name


def read_manifest(path: Path, kind: type[Document]) -> Document:
    try:
        return msgspec.json.decode(path.expanduser().read_text("utf-8-sig"), type=kind)
    except OSError as error:
        raise ModelError(f"cannot read the model manifest {path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ModelError(f"{path} is not a model manifest: {error}; docs/model.md shows one") from error


def default_manifest() -> Manifest:
    return read_manifest(pinned_file("all-MiniLM-L6-v2.json"), Manifest)


def fetch_into(folder: Path, own_manifest: Path | None) -> None:
    """Put verified copies of all that `load` needs into a folder. Those already there are left alone."""
    manifest = read_manifest(own_manifest, Manifest) if own_manifest else default_manifest()
    for file in (manifest.tokenizer, manifest.weights):
        with suppress(ModelError):
            file.check(manifest.locate(file, folder))
            continue
        content, target = file.read(manifest.locate(file, None)), folder / manifest.repository / file.path
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
        except OSError as error:
            raise ModelError(f"cannot write {target}: {error.strerror}; choose another folder") from error
