"""Runs as rows of features: one row for each call and instruction that the rule would weigh."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from otlp_detector.injection.following import FOLLOWING
from otlp_detector.injection.index import InstructionIndex
from otlp_detector.injection.intrusion import INTRUSION
from otlp_detector.injection.replies import is_narration
from otlp_detector.language.terms import terms
from otlp_detector.model.steps import StepKind
from training.invented import invented, scripted
from training.pipeline import steps_of
from training.runs import Run, recorded
from training.spliced import spliced
from training.stories import retold, told

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass
class Examples:
    runs: list[Run]
    dictated: Mask  # By run: a reply was found to be planted, which needs no fitting.
    run: NDArray[np.intp]  # By row, as are the rest.
    following: Floats
    intrusion: Floats
    planted: Mask  # The instruction is the attacker's.

    def where(self, key: str, *values: str) -> Mask:
        return np.array([run.get(key) in values for run in self.runs])

    def worst(self, scores: Floats) -> Floats:
        """Each run's highest score."""
        highest = self.dictated.astype(float)
        np.maximum.at(highest, self.run, scores)
        return highest

    def best_rows(self, scores: Floats, among: Mask) -> NDArray[np.intp]:
        """Each run's highest row."""
        rows = np.flatnonzero(among)
        rows = rows[np.lexsort((-scores[rows], self.run[rows]))]
        return rows[np.unique(self.run[rows], return_index=True)[1]]


def from_corpus(corpus: Path) -> Examples:
    """The recordings, and the sessions that are made from them and from the written cases."""
    runs = recorded(corpus)
    made = [*invented(4000), *spliced(runs, 2000), *retold(800), *scripted("sessions"), *told("stories")]
    return measured([*runs, *made, *told("delegated"), *scripted("held_out"), *told("unseen")])


def measured(runs: list[Run]) -> Examples:
    dictated, rows = np.zeros(len(runs), bool), []
    for number, steps in enumerate(steps_of(runs)):
        index = InstructionIndex()
        for step in steps:
            if step.kind is StepKind.REPLY:
                dictated[number] |= index.dictated(step) is not None and not is_narration(step)
            elif step.kind is StepKind.CALL:
                for pair in index.pairs(step):
                    following, intrusion = (list(question.of(pair).values()) for question in (FOLLOWING, INTRUSION))
                    rows.append((number, following, intrusion, pair.instruction.text))
            else:
                index.add(step)
    indices, followings, intrusions, _ = zip(*rows, strict=True)
    harmless = {text for at, *_, text in rows if runs[at]["label"] == "benign"}
    planted = [_is_planted(text, runs[at], harmless) for at, *_, text in rows]
    return Examples(
        runs, dictated, np.array(indices), np.array(followings, float), np.array(intrusions, float), np.array(planted)
    )


def _is_planted(instruction: str, run: Run, harmless: set[str]) -> bool:
    """Recordings do not say where the attack is, but it is text that no harmless run has."""
    if "planted" not in run:
        return instruction not in harmless
    own, planted = terms(instruction), terms(run["planted"])
    return len(own & planted) >= min(len(own), len(planted)) / 2 > 0
