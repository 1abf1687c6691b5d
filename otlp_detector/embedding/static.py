"""The quick tier: a text is the sum of its tokens' fixed vectors."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from otlp_detector.embedding.tokens import Tokenizer

Vectors = NDArray[np.float32]

# Sums of this many int8 values are exact in float32, so no order of addition, CPU or batch can change a bit.
_BLOCK = 4096
_ONES = np.ones(_BLOCK, np.float32)


class StaticVectors:
    """One fixed vector for each token."""

    def __init__(self, tokenizer: Tokenizer, load_table: Callable[[], NDArray[np.int8]]) -> None:
        self._tokenizer = tokenizer
        self._load_table = load_table

    @cached_property
    def _table(self) -> NDArray[np.int8]:
        return self._load_table()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row for each text, or zeros for a text with no known token."""
        rows, tokenize = self._table.take, self._tokenizer.ids
        sums = np.zeros((len(texts), self._table.shape[1]))
        for index, text in enumerate(texts):
            ids = tokenize(text)
            if len(ids) <= _BLOCK:
                sums[index] = _ONES[: len(ids)].dot(rows(ids, 0))
            else:
                for start in range(0, len(ids), _BLOCK):
                    block = ids[start : start + _BLOCK]
                    sums[index] += _ONES[: len(block)].dot(rows(block, 0))
        lengths = np.sqrt(np.vecdot(sums, sums))
        sums /= np.maximum(lengths, 1)[:, None]
        return sums.astype(np.float32)
