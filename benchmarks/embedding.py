"""What each tier of the model costs, and how well they agree: `python -m benchmarks embedding`."""

import json
import time
from pathlib import Path

import numpy as np

from otlp_detector import embedding
from otlp_detector.config.model import Model

CASES = Path(__file__).parents[1] / "tests/rules/escalations.json"


def microseconds(work, count):
    """CPU time for each of `count` texts, in the best of ten runs."""
    runs = []
    for _ in range(10):
        start = time.thread_time()
        work()
        runs.append(time.thread_time() - start)
    return f"{min(runs) / count * 1e6:8.0f} µs a text"


def main():
    cases = json.loads(CASES.read_text(encoding="utf-8"))
    sessions = [*cases["escalating"].values(), *cases["harmless"].values()]
    texts = [turn for session in sessions for turn in session if turn.isascii()]
    models = embedding.load(Model())
    quick, deep, count = models.quick, models.transformer.embed, len(texts)

    print(f"{count} texts of {np.mean([len(text) for text in texts]):.0f} characters")
    print("quick", microseconds(lambda: list(map(quick, texts)), count))
    print("deep ", microseconds(lambda: list(map(deep, texts)), count))
    pairs = np.triu_indices(count, 1)
    tiers = [np.array(list(map(embed, texts))) for embed in (quick, deep)]
    cosines = [(vectors @ vectors.T)[pairs] for vectors in tiers]
    print(f"correlation of the tiers' cosines over all pairs: {np.corrcoef(cosines)[0, 1]:.2f}")


if __name__ == "__main__":
    main()
