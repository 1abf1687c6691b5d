"""The fitted weights of the two regressions, read from `models/` and checked against their digest."""

import math
from functools import cache, cached_property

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


class Classifier(Struct, frozen=True, dict=True):
    """A pair's score is P(the call follows the instruction) * P(following it is a hijack)."""

    following: Regression
    intrusion: Regression
    threshold: float

    def score(self, pair: Pair, at_least: float) -> float:
        """0 if it is sure to be less than `at_least`. The later questions cost more, and can only lower the score."""
        following, intrusion = self._questions
        follows = following.probability(pair, at_least)
        return round(follows * intrusion.probability(pair), 3) if follows else 0

    @cached_property
    def _questions(self) -> tuple["_Question", "_Question"]:
        return _Question(self.following, FOLLOWING), _Question(self.intrusion, HIJACK)


class _Question:
    """A regression with its features, in the order that rules a pair out soonest: the heaviest evidence first."""

    def __init__(self, regression: Regression, features: Features) -> None:
        ordered = sorted(regression.weights.items(), key=lambda each: (each[1] < 0, -abs(each[1])))
        self._features = [(features.functions[name], weight, max(weight, 0.0)) for name, weight in ordered]
        self._highest = regression.bias + sum(most for _, _, most in self._features)

    def probability(self, pair: Pair, at_least: float = 0) -> float:
        """0 as soon as the features that are left, each between 0 and 1, cannot bring it to `at_least`."""
        if at_least >= 1:
            return 0
        logit, needed = self._highest, math.log(at_least / (1 - at_least)) if at_least else -math.inf
        for feature, weight, most in self._features:
            logit += weight * feature(pair) - most
            if logit < needed:
                return 0
        return 1 / (1 + math.exp(-logit))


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
