"""The fitted weights of the two regressions, read from `models/` and checked against their digest."""

import math
from functools import cache

import msgspec
from msgspec import Struct

from otlp_detector.embedding.manifest import File, pinned_file, read_manifest
from otlp_detector.errors import ModelError
from otlp_detector.injection.features import Features
from otlp_detector.injection.following import FOLLOWING
from otlp_detector.injection.impact import IMPACT
from otlp_detector.injection.intrusion import INTRUSION
from otlp_detector.injection.pair import Pair

MANIFEST = "hijack.json"
# The second and third questions are weighed together, so that grave harm can outweigh a text's authority.
HIJACK = Features(INTRUSION, IMPACT)
QUESTIONS = {"following": FOLLOWING, "intrusion": HIJACK}


class Regression(Struct, frozen=True):
    """A logistic regression over named features."""

    bias: float
    weights: dict[str, float]

    def probability(self, features: dict[str, float]) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(self.weights[name] * value for name, value in features.items())))


class Classifier(Struct, frozen=True):
    """A pair's score is P(the call follows the instruction) * P(following it is a hijack)."""

    following: Regression
    intrusion: Regression
    threshold: float

    def score(self, pair: Pair, at_least: float) -> float:
        """0 if it is sure to be less than `at_least`. The later questions cost more, and can only lower the score."""
        follows = self.following.probability(FOLLOWING.of(pair))
        return round(follows * self.intrusion.probability(HIJACK.of(pair)), 3) if follows >= at_least else 0


@cache
def _pinned() -> tuple[Classifier, str]:
    manifest = read_manifest(pinned_file(MANIFEST), File)
    return msgspec.json.decode(manifest.read(pinned_file(manifest.path)), type=Classifier), manifest.sha256


def model_digest() -> str:
    """The SHA-256 of the weights. The pipeline asks for it at start-up, which reads and checks them once."""
    return _pinned()[1]


@cache
def load() -> Classifier:
    classifier = _pinned()[0]
    if any(getattr(classifier, name).weights.keys() != features.signs.keys() for name, features in QUESTIONS.items()):
        raise ModelError("the hijack model was fitted to other features; rebuild it with `python -m training CORPUS`")
    return classifier
