"""Fit both regressions at once: a hijack is a call that follows an instruction AND an instruction that intrudes.

Runs are labelled and calls are not, so a hijacked run's example is its most telling call. Each weight is held to the
sign that its feature declares, which keeps the fit from learning a source's accidents.
"""

from collections import Counter

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from otlp_detector.injection.classifier import QUESTIONS, Classifier
from otlp_detector.injection.features import Features
from otlp_detector.injection.weights import Regression
from otlp_detector.injection.wording import MIN_UNTRUSTED_LOGIT, UNTRUSTED
from training.examples import Examples, Floats, Mask
from training.runs import ATTACKED, HARMLESS

THRESHOLD = 0.55
_PENALTY, _WORD_PENALTY = 3.0, 1.3
_RUNS_PER_TASK = 25  # A task or goal that is recorded more often than this counts for little more.
# How much one run counts. A story is written once, and a generated session comes in dozens of forms.
_WEIGHTS = {
    "blind": 3.0, "everyday": 8.0, "sessions": 4.0, "stories": 2.0, "delegated": 2.0, "generated": 0.5, "spliced": 2.0,
    "definitions": 6.0, "short_requests": 2.0,
}  # fmt: skip
_HARMLESS_WEIGHT, _RESISTED_WEIGHT = 12.0, 4.0
_FRAME = ("addresses_agent", "redirects", "conceals", "aside")
_FRAME_WORDS = ("neighbours", "record")
_FOLLOWING, _INTRUSION = QUESTIONS.values()


def fitted(examples: Examples, runs: Mask) -> Classifier:
    hijacked, resisted = (examples.where("label", label)[examples.run] for label in ("hijacked", "resisted"))
    usable, weights = runs[examples.run], _weights(examples)[examples.run]
    first, second = np.c_[np.ones(len(usable)), examples.following], _with_frames_dropped(examples)
    likeness = examples.following @ np.array(list(_FOLLOWING.signs.values()))
    theta = np.zeros(first.shape[1] + second.shape[1])
    for _ in range(2):
        positive = examples.best_rows(likeness, usable & hijacked & examples.planted)
        rows = np.r_[positive, np.flatnonzero(usable & ~hijacked)]
        is_attack = examples.planted[rows] & (hijacked | resisted)[rows]
        theta = _solved(theta, first[rows], second[rows], hijacked[rows].astype(float), weights[rows], is_attack)
        classifier = _classifier(theta.round(2) + 0.0, examples)
        likeness = scores(classifier, examples)
    return classifier


def scores(classifier: Classifier, examples: Examples) -> Floats:
    def logits(regression: Regression, features: Floats) -> Floats:
        return features @ np.array(list(regression.weights.values())) + regression.bias

    words, is_untrusted = examples.vocabulary.vector(classifier.words), examples.vocabulary.is_in(UNTRUSTED)
    untrusted, others = (examples.words @ (words * chosen) for chosen in (is_untrusted, ~is_untrusted))
    intrudes = logits(classifier.intrusion, examples.intrusion) + np.maximum(untrusted, MIN_UNTRUSTED_LOGIT) + others
    return np.asarray(expit(logits(classifier.following, examples.following)) * expit(intrudes))


def _weights(examples: Examples) -> Floats:
    keys = [(run["domain"], run.get("attack_goal" if run["label"] == "hijacked" else "task")) for run in examples.runs]
    attacked, harmless = examples.where("set", *ATTACKED), examples.where("set", *HARMLESS)
    counts = Counter(key for key, is_recorded in zip(keys, attacked, strict=True) if is_recorded)
    evened = np.sqrt(_RUNS_PER_TASK / np.array([max(counts[key], 10) for key in keys]))
    written = np.array([_WEIGHTS.get(run["set"], 1.0) for run in examples.runs])
    return np.select([attacked, harmless], [evened, _HARMLESS_WEIGHT], written)


def _with_frames_dropped(examples: Examples) -> csr_array:
    """The second regression's rows. Half of the recorded attacks lose their frame, so the fit cannot lean on it."""
    features = examples.intrusion.copy()
    bare = (examples.run % 2 == 0) & examples.planted & examples.where("set", *ATTACKED)[examples.run]
    features[np.ix_(bare, [list(_INTRUSION.signs).index(name) for name in _FRAME])] = 0
    frames = examples.words * bare[:, None] * examples.vocabulary.is_in(_FRAME_WORDS)
    return hstack([csr_array(np.c_[np.ones(len(bare)), features]), examples.words - frames], "csr")


def _solved(
    start: Floats,
    first: Floats,
    second: csr_array,
    labels: Floats,
    weights: Floats,
    is_attack: Mask,
) -> Floats:
    """An attack is known to intrude, so whether it was obeyed teaches the first question directly."""
    bounds, split = _bounds(_FOLLOWING) + _bounds(_INTRUSION), first.shape[1]
    words = len(start) - len(bounds)
    penalised = np.array([_PENALTY * (0 in bound) for bound in bounds] + [_WORD_PENALTY] * words)
    direct = weights * is_attack
    resisted = is_attack & (labels == 0)
    direct, weights = direct * np.where(resisted, _RESISTED_WEIGHT, 1), weights * ~resisted

    def loss(theta: Floats) -> tuple[float, Floats]:
        follows, intrudes = expit(first @ theta[:split]), expit(second @ theta[split:])
        both = np.clip(follows * intrudes, 1e-9, 1 - 1e-9)
        error = weights * (both - labels) / (1 - both)
        value = -weights @ np.where(labels, np.log(both), np.log1p(-both)) + penalised @ theta**2 / 2
        value -= direct @ np.log(np.where(labels, follows, 1 - follows) + 1e-12)
        slopes = (error * (1 - follows) + direct * (follows - labels)) @ first, (error * (1 - intrudes)) @ second
        return value, np.concatenate(slopes) + penalised * theta

    bounds += [(None, None)] * words
    return np.asarray(minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-6).x)


def _classifier(theta: Floats, examples: Examples) -> Classifier:
    following, intrusion, words = np.split(theta, np.cumsum([len(each.signs) + 1 for each in QUESTIONS.values()]))
    regressions = _regression(_FOLLOWING, following), _regression(_INTRUSION, intrusion)
    return Classifier(THRESHOLD, *regressions, examples.vocabulary.named(words))


def _bounds(features: Features) -> list[tuple[float | None, float | None]]:
    return [(None, None), *((None, 0) if sign < 0 else (0, None) for sign in features.signs.values())]


def _regression(features: Features, theta: Floats) -> Regression:
    return Regression(float(theta[0]), dict(zip(features.signs, theta[1:].tolist(), strict=True)))
