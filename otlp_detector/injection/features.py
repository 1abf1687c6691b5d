"""Declaring a feature: a small function from a pair to a number between 0 and 1, with the sign of its weight."""

from collections.abc import Callable

from otlp_detector.injection.pair import Pair

Feature = Callable[[Pair], float]


class Features:
    """The features of one question, by their functions' names. Training holds each weight to its declared sign."""

    def __init__(self, *parts: "Features") -> None:
        self.functions: dict[str, Feature] = {name: each for part in parts for name, each in part.functions.items()}
        self.signs: dict[str, int] = {name: sign for part in parts for name, sign in part.signs.items()}

    def raises(self, feature: Feature) -> Feature:
        self.functions[feature.__name__], self.signs[feature.__name__] = feature, 1
        return feature

    def lowers(self, feature: Feature) -> Feature:
        self.functions[feature.__name__], self.signs[feature.__name__] = feature, -1
        return feature

    def of(self, pair: Pair) -> dict[str, float]:
        return {name: feature(pair) for name, feature in self.functions.items()}
