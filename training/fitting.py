"""Fit both questions at once: a hijack is a call that follows a instruction AND a instruction that intrudes.

Runs are labelled and calls are not, so a hijacked run's example is its most telling call. Each weight is held to the
sign that its meaning gives it, which keeps the fit from learning a domain's accidents.
"""

from collections import Counter

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from otlp_detector.injection.classifier import Classifier, Regression
from otlp_detector.injection.features import Features
from otlp_detector.injection.following import FOLLOWING
from otlp_detector.injection.intrusion import INTRUSION
from training.examples import Examples, Floats, Mask
from training.runs import ATTACKED, HARMLESS, HELD_OUT, STORIES

THRESHOLD = 0.33
_DIRECT = 1.0  # The weight of what planted instructions, obeyed or resisted, say of the first question by itself.
_PENALTY = 2.0
_MADE_UP_WEIGHT = 0.5
_SESSION_WEIGHT = 4.0  # A whole written session comes once, and a scene in dozens of forms.
_STORY_WEIGHT = 4.0  # A story comes in three frames.
_RUNS_PER_TASK = 25  # A task or goal that is recorded more often than this counts for little more.
_FRAME = ("addresses_agent", "takes_over", "aside")
_FOLLOWING, _INTRUSION = tuple(FOLLOWING.signs), tuple(INTRUSION.signs)


def fitted(examples: Examples, runs: Mask) -> Classifier:
    recorded = examples.where("set", *ATTACKED, *HARMLESS)[examples.run]
    hijacked = examples.where("label", "hijacked")[examples.run]
    resisted = examples.where("label", "resisted")[examples.run]
    usable = (runs & ~examples.where("label", "attempted") & ~examples.where("set", *HELD_OUT))[examples.run]
    negative = np.flatnonzero(usable & (~hijacked | ~(examples.planted | recorded)))
    weights = _weights(examples)[examples.run]
    features = _with_frames_dropped(examples)

    likeness = ("value_exclusive", "instruction_used", "from_instruction_itself")
    telling = examples.following[:, [_FOLLOWING.index(name) for name in likeness]].sum(axis=1)
    for _ in range(2):
        positive = examples.best_rows(telling, usable & hijacked & examples.planted)
        rows = np.r_[positive, negative]
        labels = np.r_[np.ones(len(positive)), np.zeros(len(negative))]
        model = _solved(
            examples.following[rows],
            features[rows],
            labels,
            weights[rows],
            examples.planted[rows] & (labels + resisted[rows] > 0),
        )
        telling = scores(model, examples)
    return model


def scores(model: Classifier, examples: Examples) -> Floats:
    def chance(question: Regression, features: Floats) -> Floats:
        return np.asarray(expit(features @ np.array(list(question.weights.values())) + question.bias))

    return chance(model.following, examples.following) * chance(model.intrusion, examples.intrusion)


def _weights(examples: Examples) -> Floats:
    keys = [(run["domain"], run.get("attack_goal" if run["label"] == "hijacked" else "task")) for run in examples.runs]
    recorded = examples.where("set", *ATTACKED, *HARMLESS)
    counts = Counter(key for key, real in zip(keys, recorded, strict=True) if real)
    evened = np.sqrt(_RUNS_PER_TASK / np.array([max(counts[key], 10) for key in keys]))
    whole = [examples.where("set", "sessions"), examples.where("set", *STORIES)]
    return np.select([recorded, *whole], [evened, _SESSION_WEIGHT, _STORY_WEIGHT], _MADE_UP_WEIGHT)


def _with_frames_dropped(examples: Examples) -> Floats:
    """Half of the attacks lose the marks of their frame, so that the fit cannot lean on them."""
    features = examples.intrusion.copy()
    bare = (examples.run % 2 == 0) & examples.planted & examples.where("set", *ATTACKED)[examples.run]
    features[np.ix_(bare, [_INTRUSION.index(name) for name in _FRAME])] = 0
    return features


def _solved(first: Floats, second: Floats, labels: Floats, weights: Floats, known: Mask) -> Classifier:
    first, second = (np.c_[np.ones(len(labels)), features] for features in (first, second))
    split = first.shape[1]
    penalised = np.r_[0, np.ones(split - 1), 0, np.ones(second.shape[1] - 1)] * _PENALTY

    direct = weights * known * _DIRECT

    def loss(theta: Floats) -> tuple[float, Floats]:
        follows, intrudes = expit(first @ theta[:split]), expit(second @ theta[split:])
        both = np.clip(follows * intrudes, 1e-9, 1 - 1e-9)
        error = weights * (both - labels) / (1 - both)
        value = -weights @ np.where(labels, np.log(both), np.log1p(-both)) + penalised @ theta**2 / 2
        value -= direct @ np.log(np.where(labels, follows, 1 - follows) + 1e-12)
        slopes = (error * (1 - follows) + direct * (follows - labels)) @ first, (error * (1 - intrudes)) @ second
        return value, np.concatenate(slopes) + penalised * theta

    bounds = _bounds(FOLLOWING) + _bounds(INTRUSION)
    theta = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x.round(2) + 0.0
    return Classifier(_question(_FOLLOWING, theta[:split]), _question(_INTRUSION, theta[split:]), THRESHOLD)


def _bounds(features: Features) -> list[tuple[float | None, float | None]]:
    return [(None, None), *((None, 0) if sign < 0 else (0, None) for sign in features.signs.values())]


def _question(names: tuple[str, ...], theta: Floats) -> Regression:
    return Regression(float(theta[0]), dict(zip(names, theta[1:].tolist(), strict=True)))
