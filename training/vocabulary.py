"""The words that get a weight, and pairs as rows of those words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from otlp_detector.injection.weights import word_value
from otlp_detector.injection.wording import WordWeights

Wording = dict[str, Set[str]]
_MIN_STORIES = 3


class Vocabulary:
    """Only words that several blind stories have. So no address, number or name of a benchmark's own gets a weight."""

    def __init__(self, by_story: Iterable[tuple[int, Wording]]) -> None:
        stories: dict[tuple[str, str], set[int]] = defaultdict(set)
        for story, wording in by_story:
            for part, words in wording.items():
                for word in words:
                    stories[part, word].add(story)
        common = (key for key, found in stories.items() if len(found) >= _MIN_STORIES)
        self._words = sorted((part, word) for part, word in common if word[0].isalpha())

    def rows(self, wordings: Sequence[Wording]) -> csr_array:
        by_part = self._by_part(range(len(self._words)))
        values, columns, ends = [], [], [0]
        for wording in wordings:
            for part, words in wording.items():
                found = sorted(map(by_part[part].__getitem__, by_part[part].keys() & words))
                columns += map(int, found)
                values += [word_value(words)] * len(found)
            ends.append(len(columns))
        return csr_array((values, columns, ends), (len(wordings), len(self._words)))

    def is_in(self, parts: Sequence[str]) -> NDArray[np.bool_]:
        return np.array([part in parts for part, _ in self._words])

    def named(self, weights: NDArray[np.float64]) -> WordWeights:
        return {
            part: {word: weight for word, weight in words.items() if weight}
            for part, words in self._by_part(weights.tolist()).items()
        }

    def vector(self, weights: WordWeights) -> NDArray[np.float64]:
        return np.array([weights[part].get(word, 0.0) for part, word in self._words])

    def _by_part(self, values: Iterable[float]) -> WordWeights:
        by_part: WordWeights = defaultdict(dict)
        for (part, word), value in zip(self._words, values, strict=True):
            by_part[part][word] = value
        return by_part
