"""Scores for runs from a source that the classifier which gave them was not fitted on."""

import numpy as np

from training.examples import Examples, Floats
from training.fitting import fitted, scores
from training.runs import ATTACKED, COMPOSED, HARMLESS


def source_left_out(examples: Examples) -> Floats:
    """Each data set or batch of stories is scored by weights that saw none of its runs, nor any made from them."""
    found = np.zeros(len(examples.run))
    batches = sorted({("batch", run["batch"]) for run in examples.runs if "batch" in run})
    for key, name in [*(("set", name) for name in ATTACKED + HARMLESS + COMPOSED), *batches]:
        inside = examples.where(key, name)
        derived = np.array([name in run.get("made_from", ()) for run in examples.runs])
        if (rows := inside[examples.run]).any():
            found[rows] = scores(fitted(examples, ~inside & ~derived), examples)[rows]
    return found
