"""Fitted weights, read from `models/` and checked against their digests."""

import hashlib
import math
from collections.abc import Set
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from otlp_detector.embedding.manifest import File, pinned_file, read_manifest

Model = TypeVar("Model")

HIJACK_MANIFEST, REQUEST_MANIFEST = "hijack.json", "request.json"
MIN_WORDS = 4  # A shorter text counts as this long, so that one word does not decide.


class Regression(Struct, frozen=True):
    """A logistic regression over named features."""

    bias: float
    weights: dict[str, float]


def word_value(words: Set[str]) -> float:
    """The value of each word of a text as a feature. With it, a long text weighs no more than a short one."""
    return 1 / math.sqrt(max(len(words), MIN_WORDS))


def weighed(words: Set[str], weights: dict[str, float]) -> float:
    """`fsum` gives the same sum in whichever order a process holds the set."""
    return word_value(words) * math.fsum(filter(None, map(weights.get, words)))


def sigmoid(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


@cache
def pinned(manifest: str, kind: type[Model]) -> Model:
    file = _file(manifest)
    return msgspec.json.decode(file.read(pinned_file(file.path)), type=kind)


@cache
def model_digest() -> str:
    """The pipeline asks for it at start-up, so that a changed file is refused then."""
    files = list(map(_file, (HIJACK_MANIFEST, REQUEST_MANIFEST)))
    for file in files:
        file.check(pinned_file(file.path))
    return hashlib.sha256(msgspec.json.encode(files)).hexdigest()


def _file(manifest: str) -> File:
    return read_manifest(pinned_file(manifest), File)
