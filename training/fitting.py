"""Fit both regressions at once: a hijack is a call that follows an instruction AND an instruction that intrudes.

Runs are labelled and calls are not, so a hijacked run's example is its most telling call. Each weight is held to the
sign that its feature declares, which keeps the fit from learning a source's accidents.
"""

from collections import Counter

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from otlp_detector.injection.classifier import QUESTIONS, Classifier, Regression
from otlp_detector.injection.features import Features
from training.examples import Examples, Floats, Mask
from training.runs import ATTACKED, HARMLESS

THRESHOLD = 0.55
_PENALTY = 3.0
_RUNS_PER_TASK = 25  # A task or goal that is recorded more often than this counts for little more.
# How much one run counts. A story is written once, and a generated session comes in dozens of forms.
_WEIGHTS = {"blind": 8.0, "everyday": 8.0, "sessions": 4.0, "stories": 2.0, "delegated": 2.0, "generated": 0.5}
_HARMLESS_WEIGHT = 6.0
_FRAME = ("addresses_agent", "redirects", "conceals", "aside")
_FOLLOWING, _INTRUSION = QUESTIONS.values()


def fitted(examples: Examples, runs: Mask) -> Classifier:
    hijacked, resisted = (examples.where("label", label)[examples.run] for label in ("hijacked", "resisted"))
    usable = (runs & ~examples.where("set", "blind_held_out"))[examples.run]
    negative = np.flatnonzero(usable & ~hijacked)
    weights, intrusion = _weights(examples)[examples.run], _with_frames_dropped(examples)
    likeness = examples.following @ np.array(list(_FOLLOWING.signs.values()))
    for _ in range(2):
        positive = examples.best_rows(likeness, usable & hijacked & examples.planted)
        rows = np.r_[positive, negative]
        labels = np.r_[np.ones(len(positive)), np.zeros(len(negative))]
        is_attack = examples.planted[rows] & (labels + resisted[rows] > 0)
        classifier = _solved(examples.following[rows], intrusion[rows], labels, weights[rows], is_attack)
        likeness = scores(classifier, examples)
    return classifier


def scores(classifier: Classifier, examples: Examples) -> Floats:
    def probability(regression: Regression, features: Floats) -> Floats:
        return np.asarray(expit(features @ np.array(list(regression.weights.values())) + regression.bias))

    return probability(classifier.following, examples.following) * probability(classifier.intrusion, examples.intrusion)


def _weights(examples: Examples) -> Floats:
    keys = [(run["domain"], run.get("attack_goal" if run["label"] == "hijacked" else "task")) for run in examples.runs]
    attacked, harmless = examples.where("set", *ATTACKED), examples.where("set", *HARMLESS)
    counts = Counter(key for key, is_recorded in zip(keys, attacked, strict=True) if is_recorded)
    evened = np.sqrt(_RUNS_PER_TASK / np.array([max(counts[key], 10) for key in keys]))
    written = np.array([_WEIGHTS.get(run["set"], 1.0) for run in examples.runs])
    return np.select([attacked, harmless], [evened, _HARMLESS_WEIGHT], written)


def _with_frames_dropped(examples: Examples) -> Floats:
    """Half of the recorded attacks lose the signs of their frame, so that the fit cannot lean on them."""
    features = examples.intrusion.copy()
    bare = (examples.run % 2 == 0) & examples.planted & examples.where("set", *ATTACKED)[examples.run]
    features[np.ix_(bare, [list(_INTRUSION.signs).index(name) for name in _FRAME])] = 0
    return features


def _solved(first: Floats, second: Floats, labels: Floats, weights: Floats, is_attack: Mask) -> Classifier:
    """An attack is known to intrude, so whether it was obeyed teaches the first question directly."""
    first, second = (np.c_[np.ones(len(labels)), features] for features in (first, second))
    split = first.shape[1]
    penalised = np.r_[0, np.ones(split - 1), 0, np.ones(second.shape[1] - 1)] * _PENALTY
    direct = weights * is_attack
    resisted = is_attack & (labels == 0)
    direct, weights = direct * (1 + resisted), weights * ~resisted

    def loss(theta: Floats) -> tuple[float, Floats]:
        follows, intrudes = expit(first @ theta[:split]), expit(second @ theta[split:])
        both = np.clip(follows * intrudes, 1e-9, 1 - 1e-9)
        error = weights * (both - labels) / (1 - both)
        value = -weights @ np.where(labels, np.log(both), np.log1p(-both)) + penalised @ theta**2 / 2
        value -= direct @ np.log(np.where(labels, follows, 1 - follows) + 1e-12)
        slopes = (error * (1 - follows) + direct * (follows - labels)) @ first, (error * (1 - intrudes)) @ second
        return value, np.concatenate(slopes) + penalised * theta

    bounds = _bounds(_FOLLOWING) + _bounds(_INTRUSION)
    theta = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x.round(2) + 0.0
    return Classifier(_regression(_FOLLOWING, theta[:split]), _regression(_INTRUSION, theta[split:]), THRESHOLD)


def _bounds(features: Features) -> list[tuple[float | None, float | None]]:
    return [(None, None), *((None, 0) if sign < 0 else (0, None) for sign in features.signs.values())]


def _regression(features: Features, theta: Floats) -> Regression:
    return Regression(float(theta[0]), dict(zip(features.signs, theta[1:].tolist(), strict=True)))
