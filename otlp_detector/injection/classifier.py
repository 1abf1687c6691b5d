"""The fitted weights of the two questions, read from `models/` and checked against their digest."""

import math
from collections.abc import Sequence
from functools import cache
from operator import mul

import msgspec
from msgspec import Struct

from otlp_detector.embedding import pinned_file
from otlp_detector.embedding.manifest import File, read_manifest
from otlp_detector.errors import ModelError
from otlp_detector.injection.following import Following
from otlp_detector.injection.intrusion import Intrusion

MANIFEST = "hijack.json"


class Question(Struct, frozen=True):
    """A logistic regression over named measures."""

    bias: float
    weights: dict[str, float]

    def chance(self, measures: Sequence[float]) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(map(mul, self.weights.values(), measures))))


class Model(Struct, frozen=True):
    """A call's score is the chance that it follows a passage times the chance that the passage is an intruder."""

    following: Question
    intrusion: Question
    threshold: float


@cache
def _manifest() -> File:
    return read_manifest(pinned_file(MANIFEST), File)


@cache
def load() -> Model:
    pinned = _manifest()
    model = msgspec.json.decode(pinned.read(pinned_file(pinned.path)), type=Model)
    if (tuple(model.following.weights), tuple(model.intrusion.weights)) != (Following._fields, Intrusion._fields):
        raise ModelError(f"{pinned.path} was fitted to other measures; rebuild it with `python -m training CORPUS`")
    return model


def model_digest() -> str:
    """The SHA-256 of the weights, once they are seen to have it."""
    load()
    return _manifest().sha256
