"""Text in, unit vectors out, from files that are pinned by digest.

There are two tiers, and their vectors are never compared: `quick` takes microseconds, and `deep` milliseconds.
The static vectors of `quick` are distilled from the default model. Any other model computes both tiers itself.
"""

import hashlib
import time
from collections.abc import Callable
from functools import lru_cache, partial

import msgspec

from otlp_detector.config.model import Model
from otlp_detector.embedding.manifest import File, Manifest, default_manifest, pinned_file, read_manifest
from otlp_detector.embedding.static import StaticVectors, Vectors, table_of
from otlp_detector.embedding.tokens import Tokenizer
from otlp_detector.embedding.transformer import Transformer

__all__ = ["Embedder", "Models", "Vectors", "load", "pinned_file"]

MAX_CACHED_VECTORS = 4096


class Models:
    """Both tiers, verified. One instance serves every tenant."""

    def __init__(self, digest: str, quick: Callable[[str], Vectors], transformer: Transformer) -> None:
        self.digest = digest
        self.seconds = 0.0  # Spent in either tier.
        self.quick = quick
        self.transformer = transformer
        # Keyed by tenant, so that timing tells nobody what another has sent, and by digest, so that no text is kept.
        self.slot = lru_cache(MAX_CACHED_VECTORS)(_empty_slot)

    def embedder(self, tenant: str) -> "Embedder":
        return Embedder(self, tenant)


class Embedder:
    """One tenant's view of the models."""

    def __init__(self, models: Models, tenant: str) -> None:
        self._models = models
        self._tenant = tenant

    def vector(self, text: str) -> Vectors:
        """The quick tier's unit vector. A text with no known token gets zeros."""
        return self._timed(self._models.quick, text)

    def quick_again(self, text: str) -> Vectors:
        """`vector` for a text that sessions have in common, such as a goal's description. Read-only."""
        return self._cached("quick", text, self.vector)

    def deep(self, text: str) -> Vectors:
        """The transformer's unit vector, read-only. An empty text gets zeros."""
        return self._cached("deep", text, partial(self._timed, self._models.transformer.embed))

    def _timed(self, embed: Callable[[str], Vectors], text: str) -> Vectors:
        began = time.perf_counter()
        vectors = embed(text)
        self._models.seconds += time.perf_counter() - began
        return vectors

    def _cached(self, tier: str, text: str, embed: Callable[[str], Vectors]) -> Vectors:
        slot = self._models.slot(self._tenant, tier, hashlib.sha256(text.encode(errors="ignore")).digest())
        if not slot:
            vector = embed(text)
            vector.setflags(write=False)
            slot.append(vector)
        return slot[0]


def _empty_slot(tenant: str, tier: str, digest: bytes) -> list[Vectors]:
    return []


def load(settings: Model) -> Models:
    """Find or fetch the pinned files, and refuse any that differs from its manifest."""
    default = default_manifest()
    chosen = read_manifest(settings.manifest, Manifest) if settings.manifest else default
    tokenizer = Tokenizer(chosen.tokenizer.read(chosen.locate(chosen.tokenizer, settings.folder)))
    weights = chosen.locate(chosen.weights, settings.folder)
    chosen.weights.check(weights)
    transformer = Transformer(chosen, tokenizer, weights)
    if chosen != default:
        transformer.embed("A model that cannot run should fail now, and not at its first verdict.")
        return Models(_digest(chosen), transformer.embed, transformer)

    vectors = read_manifest(pinned_file("static-vectors.json"), File)
    vectors.check(path := pinned_file(vectors.path))  # Now, and again when the first text needs them.
    static = StaticVectors(tokenizer, lambda: table_of(vectors.read(path)))
    return Models(_digest([default, default.tokenizer, vectors]), static.embed, transformer)


def _digest(pins: object) -> str:
    return hashlib.sha256(msgspec.json.encode(pins)).hexdigest()
