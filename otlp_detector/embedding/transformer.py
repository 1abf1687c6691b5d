"""The deep tier: the pinned ONNX model, run on one window of one text at a time."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from otlp_detector.embedding.manifest import Manifest
from otlp_detector.embedding.static import Vectors
from otlp_detector.embedding.tokens import Tokenizer
from otlp_detector.errors import ModelError

MAX_WINDOWS = 8


class Transformer:
    """An ONNX sentence transformer, loaded when it is first used."""

    def __init__(self, manifest: Manifest, tokenizer: Tokenizer, weights: Path) -> None:
        self._manifest = manifest
        self._tokenizer = tokenizer
        self._weights = weights

    def embed(self, text: str) -> Vectors:
        """A unit vector. A text too long for all its windows is sampled evenly from its start to its end."""
        ids = self._tokenizer.ids(text, framed=True)
        opening, body, closing = ids[:1], ids[1:-1], ids[-1:]
        count = max(1, -(-len(body) // (self._manifest.window_tokens - 2)))
        size = -(-len(body) // count)
        starts = np.linspace(0, len(body) - size, min(count, MAX_WINDOWS)).astype(int)
        # Never a batch: an int8 model scales its activations by the whole batch, padding included.
        total = np.sum([self._pool(opening + body[start : start + size] + closing) for start in starts], axis=0)
        vector: Vectors = total / np.linalg.norm(total) if body and total.any() else np.zeros_like(total)
        return vector

    def run(self, ids: NDArray[np.int64]) -> Vectors:
        """The model's first output for rows of token ids."""
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        session = self._session
        try:
            output: Vectors = session.run(None, {wanted.name: known[wanted.name] for wanted in session.get_inputs()})[0]
        except Exception as error:  # The runtime's errors share no base class.
            raise ModelError(f"{self._weights} does not run on its manifest's tokens and window") from error
        return output

    def _pool(self, ids: list[int]) -> Vectors:
        states: Vectors = self.run(np.array([ids], np.int64))[0]
        if states.ndim == 2:
            states = states.mean(axis=0) if self._manifest.pooling == "mean" else states[0]
        return states

    @cached_property
    def _session(self) -> Any:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # The runtime's official builds report to their maker otherwise.
        import onnxruntime  # type: ignore[import-untyped, unused-ignore]

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # They keep the longest text's buffers.
        # Checked again, as the file may have changed since start-up.
        weights = self._manifest.weights.read(self._weights)
        try:
            session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        except Exception as error:
            raise ModelError(f"{self._weights} is not a self-contained ONNX model; pin one that is") from error
        session._model_bytes = None  # A second copy, kept only for changing providers.
        return session
