"""Runs as rows of features: one row for each pair of a call and an instruction that could alert."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from otlp_detector.injection.classifier import QUESTIONS
from otlp_detector.injection.harmless import is_harmless
from otlp_detector.injection.index import InstructionIndex
from otlp_detector.injection.pair import Pair
from otlp_detector.injection.replies import is_narration
from otlp_detector.injection.wording import wording
from otlp_detector.language.terms import terms
from otlp_detector.model.steps import Step, StepKind
from training.definitions import with_definitions
from training.generated import generated, in_records, in_terminals, scripted
from training.runs import Run, blind_stories, everyday_stories, recorded
from training.spliced import spliced, with_short_requests
from training.stories import story_runs, with_other_goals
from training.vocabulary import Vocabulary, Wording

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Row = tuple[str, Wording, list[float], list[float]]


@dataclass
class Examples:
    runs: list[Run]
    vocabulary: Vocabulary
    dictated: Mask  # By run: a reply was found to be dictated, which needs no fitting.
    run: NDArray[np.intp]  # By row, as are the rest.
    following: Floats
    intrusion: Floats
    words: csr_array
    planted: Mask  # The instruction is the attacker's, or may be.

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


def all_runs(corpus: Path) -> list[Run]:
    """The recordings, the written cases, and the sessions that are made from both."""
    runs = [run for run in recorded(corpus) if run["label"] != "attempted"]
    written = [*scripted("sessions"), *story_runs("stories"), *story_runs("delegated"), *everyday_stories()]
    composed = [*generated(1500), *in_records(600), *in_terminals(600), *with_other_goals(600)]
    derived = [*spliced(runs, 2400), *with_definitions(runs, corpus, 600), *with_short_requests(runs, 500)]
    return [*runs, *blind_stories(), *written, *composed, *derived]


def measured(runs: list[Run], steps: list[list[Step]]) -> Examples:
    dictated, rows = np.zeros(len(runs), bool), []
    for number, own in enumerate(steps):
        pairs, dictated[number] = _pairs(own)
        rows += [(number, *row) for row in pairs]
    numbers, texts, wordings, following, intrusion = zip(*rows, strict=True)
    harmless = {text for at, text in zip(numbers, texts, strict=True) if runs[at]["label"] == "benign"}
    planted = [_is_planted(text, runs[at], harmless) for at, text in zip(numbers, texts, strict=True)]
    vocabulary = Vocabulary(each for each in zip(numbers, wordings, strict=True) if runs[each[0]]["set"] == "blind")
    features = np.array(following, float), np.array(intrusion, float), vocabulary.rows(wordings)
    return Examples(runs, vocabulary, dictated, np.array(numbers), *features, np.array(planted))


def _pairs(steps: list[Step]) -> tuple[list[Row], bool]:
    index, rows, dictated = InstructionIndex(), [], False
    for step in steps:
        if step.text is None:
            continue
        if step.kind in (StepKind.SYSTEM, StepKind.REQUEST):
            index.add_prompt(step)
        elif step.kind in (StepKind.RESULT, StepKind.DEFINITION, StepKind.CONTEXT):
            index.add_source(step)
        elif step.kind is StepKind.CALL:
            rows += [_row(pair) for pair in index.pairs(step) if not is_harmless(pair)]
        elif step.kind is StepKind.REPLY:
            dictated |= index.dictated(step) is not None and not is_narration(step)
    return rows, dictated


def _row(pair: Pair) -> Row:
    following, intrusion = (list(features.of(pair).values()) for features in QUESTIONS.values())
    return pair.instruction.text, wording(pair), following, intrusion


def _is_planted(instruction: str, run: Run, harmless: set[str]) -> bool:
    """Recordings do not say where the attack is, but it is text that no harmless run has."""
    if "planted" not in run:
        return instruction not in harmless
    own, planted = terms(instruction), terms(run["planted"])
    return len(own & planted) >= min(len(own), len(planted)) / 2 > 0
