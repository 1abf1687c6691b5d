"""The two regressions that score a pair."""

import math
from functools import cache, cached_property

from msgspec import Struct

from otlp_detector.errors import ModelError
from otlp_detector.injection import wording
from otlp_detector.injection.features import Feature, Features
from otlp_detector.injection.following import FOLLOWING
from otlp_detector.injection.impact import IMPACT
from otlp_detector.injection.intrusion import INTRUSION
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.weights import HIJACK_MANIFEST, Regression, pinned, sigmoid

# The second and third questions are weighed together, so that grave harm can outweigh a text's authority.
HIJACK = Features(INTRUSION, IMPACT)
QUESTIONS = {"following": FOLLOWING, "intrusion": HIJACK}


class Classifier(Struct, frozen=True, dict=True):
    """A pair's score is P(the call follows the instruction) * P(following it is a hijack)."""

    threshold: float
    following: Regression
    intrusion: Regression
    words: wording.WordWeights  # Further weights of the second regression.

    def score(self, pair: Pair, at_least: float) -> float:
        """0 if it is sure to be less than `at_least`. The later questions cost more, and can only lower the score."""
        follows = self._follows(pair, at_least)
        return round(follows * self._intrudes(pair), 3) if follows else 0

    def _follows(self, pair: Pair, at_least: float) -> float:
        """0 as soon as the features that are left, each between 0 and 1, cannot bring it to `at_least`."""
        if at_least >= 1:
            return 0
        logit, needed = self._highest, math.log(at_least / (1 - at_least)) if at_least else -math.inf
        for feature, weight, most in self._heaviest_first:
            logit += weight * feature(pair) - most
            if logit < needed:
                return 0
        return sigmoid(logit)

    def _intrudes(self, pair: Pair) -> float:
        features, weights = HIJACK.functions, self.intrusion.weights
        logit = sum([weight * features[name](pair) for name, weight in weights.items() if weight])
        return sigmoid(self.intrusion.bias + logit + wording.logit(wording.wording(pair), self.words))

    @cached_property
    def _heaviest_first(self) -> list[tuple[Feature, float, float]]:
        """The first question's features in the order that rules a pair out soonest, with the most that each adds."""
        ordered = sorted(self.following.weights.items(), key=lambda each: (each[1] < 0, -abs(each[1])))
        return [(FOLLOWING.functions[name], weight, max(weight, 0.0)) for name, weight in ordered]

    @cached_property
    def _highest(self) -> float:
        return self.following.bias + sum(most for _, _, most in self._heaviest_first)


@cache
def load() -> Classifier:
    classifier: Classifier = pinned(HIJACK_MANIFEST, Classifier)
    if any(getattr(classifier, name).weights.keys() != features.signs.keys() for name, features in QUESTIONS.items()):
        raise ModelError("the hijack model was fitted to other features; rebuild it with `python -m training CORPUS`")
    return classifier
