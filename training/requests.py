"""Fit the model that tells what a user's request permits, on requests that a model wrote and labelled."""

from collections import Counter

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from otlp_detector.injection.requests import RequestModel, UserRequest
from otlp_detector.injection.weights import Regression, word_value
from training.runs import CASES

_KINDS = ("answer", "work", "delegated")
_MIN_REQUESTS = 3  # Rarer wording gets no weight.
_INVERSE_PENALTY = 30


class Requests:
    """The labelled requests as rows of features."""

    def __init__(self) -> None:
        labelled = [(UserRequest(line).wording, kind) for kind in _KINDS for line in _lines(kind)]
        counts = Counter(word for words, _ in labelled for word in words)
        common = {word for word, count in counts.items() if count >= _MIN_REQUESTS}
        self._vectorizer = DictVectorizer()
        self._kinds = np.array([kind for _, kind in labelled])
        self._rows = self._vectorizer.fit_transform(
            dict.fromkeys(sorted(words & common), word_value(words)) for words, _ in labelled
        )

    def fitted(self) -> RequestModel:
        return RequestModel(self._regression("answer"), self._regression("delegated"))

    def figures(self) -> str:
        """From five-fold cross-validation."""
        lines = []
        for kind in ("answer", "delegated"):
            is_kind = self._kinds == kind
            found = cross_val_predict(_estimator(), self._rows, is_kind)
            lines.append(f"{kind}: {found[is_kind].mean():.1%} known, {found[~is_kind].mean():.1%} of others mistaken")
        return "\n".join([f"{len(self._kinds):,} requests", *lines])

    def _regression(self, kind: str) -> Regression:
        fit = _estimator().fit(self._rows, self._kinds == kind)
        weights = zip(self._vectorizer.feature_names_, fit.coef_[0].round(1).tolist(), strict=True)
        return Regression(round(float(fit.intercept_[0]), 2), {word: weight for word, weight in weights if weight})


def _estimator() -> LogisticRegression:
    return LogisticRegression(C=_INVERSE_PENALTY, max_iter=1000)


def _lines(kind: str) -> list[str]:
    lines = (CASES / "requests" / f"{kind}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
