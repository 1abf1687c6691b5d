"""Scores for runs that the model which gave them was not fitted on."""

import zlib

import numpy as np

from training.examples import Examples, Floats
from training.fitting import fitted, scores
from training.runs import ATTACKED, HARMLESS

_FOLDS = 3


def by_domain(examples: Examples) -> Floats:
    """Leave one domain out, with its tasks, goals and tools, and every session spliced from it."""
    recorded = examples.where("set", *ATTACKED, *HARMLESS)
    found = np.zeros(len(examples.run))
    for domain in sorted({examples.runs[at]["domain"] for at in set(examples.run) if recorded[at]}):
        inside = examples.where("domain", domain)
        rows = (inside & recorded)[examples.run]
        found[rows] = scores(fitted(examples, ~inside & ~examples.where("donor", domain)), examples)[rows]
    return found


def by_task_and_goal(examples: Examples) -> Floats:
    """Keep the domains, and leave out both a run's task and its attack goal."""
    recorded = examples.where("set", *ATTACKED, *HARMLESS)
    task, donor, goal = (_folds(examples, key) for key in ("task", "donor_task", "attack_goal"))
    goal_or_task = np.where(goal < 0, task, goal)
    found = np.zeros(len(examples.run))
    for one in range(_FOLDS):
        for other in range(_FOLDS):
            rows = (recorded & (task == one) & (goal_or_task == other))[examples.run]
            found[rows] = scores(fitted(examples, (task != one) & (donor != one) & (goal != other)), examples)[rows]
    return found


def _folds(examples: Examples, key: str) -> Floats:
    values = (run.get(key) for run in examples.runs)
    return np.array([-1 if value is None else zlib.crc32(str(value).encode()) % _FOLDS for value in values])
