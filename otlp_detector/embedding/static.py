"""The quick tier: a text is the sum of its tokens' fixed vectors."""

from collections.abc import Callable
from functools import cached_property
from io import BytesIO
from math import sqrt

import numpy as np
from numpy.lib.format import read_array_header_1_0, read_magic
from numpy.typing import NDArray

from otlp_detector.embedding.tokens import Tokenizer

Vectors = NDArray[np.float32]

# Sums of int8 values are exact, so no order of addition or CPU can change a bit.
_BLOCK = 1024
_ONES = np.ones(_BLOCK, np.float32)


class StaticVectors:
    """One fixed vector for each token."""

    def __init__(self, tokenizer: Tokenizer, load_table: Callable[[], NDArray[np.int8]]) -> None:
        self._tokenizer = tokenizer
        self._load_table = load_table

    @cached_property
    def _table(self) -> NDArray[np.int8]:
        return self._load_table()

    def embed(self, text: str) -> Vectors:
        """A unit vector, or zeros for a text with no known token."""
        ids = self._tokenizer.ids(text)
        total = self._sum(ids[:_BLOCK])
        for start in range(_BLOCK, len(ids), _BLOCK):
            total += self._sum(ids[start : start + _BLOCK])
        total /= sqrt(total.dot(total)) or 1
        return total.astype(np.float32)

    def _sum(self, ids: list[int]) -> NDArray[np.float64]:
        total: Vectors = _ONES[: len(ids)].dot(self._table.take(ids, 0).astype(np.float32))
        return total.astype(np.float64)


def table_of(content: bytes) -> NDArray[np.int8]:
    """The array in a `.npy` file's bytes. `np.load` would copy it."""
    header = BytesIO(content)
    read_magic(header)
    shape, is_fortran, dtype = read_array_header_1_0(header)
    return np.frombuffer(content, dtype, offset=header.tell()).reshape(shape, order="F" if is_fortran else "C")
