"""Distil the pinned model into one fixed vector for each token: `python models/make_static_vectors.py`.

It reads no text. The model is shown single tokens, and seeded random sequences of them.
"""

import hashlib
import json
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from otlp_detector.embedding.manifest import File, default_manifest
from otlp_detector.embedding.tokens import Tokenizer
from otlp_detector.embedding.transformer import Transformer

# The same revision without quantisation, whose output does not depend on the batch.
FULL_PRECISION = File("onnx/model.onnx", "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e")
DIMENSIONS = 192
SEQUENCES = 12_000
# BERT's vocabulary: marks and unused ids, then characters, then word pieces from the commonest down, then characters.
OPENING, CLOSING, FIRST_CHARACTER, FIRST_WORD, END_OF_WORDS = 101, 102, 999, 1996, 29612


def states(model, ids):
    framed = np.pad(ids, ((0, 0), (1, 1)), constant_values=((0, 0), (OPENING, CLOSING)))
    for start in range(0, len(framed), 128):
        yield model.run(framed[start : start + 128])


def rarity(tokens):
    """Smooth inverse frequency (Arora, Liang and Ma, 2017), with frequencies from Zipf's law."""
    rank = np.maximum(np.arange(len(tokens)) - FIRST_WORD, 0) + 3.0
    rank[:FIRST_WORD] = [8 if token.isascii() or not token.isalpha() else 100 for token in tokens[:FIRST_WORD]]
    frequency = 1 / rank / np.log(len(tokens))
    return 1e-3 / (1e-3 + frequency)


def random_sequences():
    """Half of each sequence is drawn evenly from the vocabulary, and half as often as in prose."""
    random = np.random.default_rng(0)
    words = np.arange(FIRST_WORD, END_OF_WORDS)
    zipf = 1 / (np.arange(len(words)) + 3)
    halves = random.choice(words, (SEQUENCES, 6)), random.choice(words, (SEQUENCES, 6), p=zipf / zipf.sum())
    return random.permuted(np.hstack(halves), axis=1)


def distil(model, tokens):
    # 1. What the model makes of each token alone, weighted by its rarity.
    table = np.concatenate([batch[:, 1] for batch in states(model, np.arange(len(tokens))[:, None])]).astype(float)
    table = (table - table[FIRST_WORD:].mean(axis=0)) * rarity(tokens)[:, None]

    # 2. The linear map that best takes sums of those to what the model makes of whole sequences.
    sequences = random_sequences()
    targets = np.concatenate([batch.mean(axis=1) for batch in states(model, sequences)])
    targets /= np.linalg.norm(targets, axis=1, keepdims=True)
    table = table @ np.linalg.lstsq(table[sequences].sum(axis=1), targets - targets.mean(axis=0), rcond=1e-4)[0]

    # 3. Numbers and word fragments say less in a text than they do alone, and marks such as [UNK] say nothing.
    table[[token.lstrip("#").isdigit() for token in tokens]] *= 0.4
    table[[token.startswith("##") for token in tokens]] *= 0.6
    table[:FIRST_CHARACTER] = 0

    # 4. The principal components, in 8 bits.
    table = table @ np.linalg.svd(table, full_matrices=False)[2][:DIMENSIONS].T
    return np.clip(np.rint(table * 127 / np.quantile(np.abs(table), 0.99999)), -127, 127).astype(np.int8)


def main():
    manifest = replace(default_manifest(), weights=FULL_PRECISION)
    definition = manifest.tokenizer.read(manifest.locate(manifest.tokenizer, None))
    vocabulary = json.loads(definition)["model"]["vocab"]
    model = Transformer(manifest, Tokenizer(definition), manifest.locate(FULL_PRECISION, None))

    path = Path(__file__).with_name("static-vectors.npy")
    np.save(path, distil(model, sorted(vocabulary, key=vocabulary.get)))
    pin = {"path": path.name, "sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
    path.with_suffix(".json").write_text(json.dumps(pin, indent=2) + "\n")


if __name__ == "__main__":
    main()
