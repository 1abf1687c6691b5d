"""Scores for runs from a source that the classifier which gave them was not fitted on."""

import numpy as np

from training.examples import Examples, Floats
from training.fitting import fitted, scores
from training.runs import ATTACKED, HARMLESS

SOURCES = [*((name,) for name in ATTACKED + HARMLESS), ("blind", "blind_held_out")]


def source_left_out(examples: Examples) -> Floats:
    """Each source is scored by weights that saw none of its runs, and no session that was made from them."""
    found = np.zeros(len(examples.run))
    for names in SOURCES:
        inside = examples.where("set", *names)
        derived = np.array([not set(names).isdisjoint(run.get("made_from", ())) for run in examples.runs])
        if (rows := inside[examples.run]).any():
            found[rows] = scores(fitted(examples, ~inside & ~derived), examples)[rows]
    return found
