"""Cross-validated figures as a table and a plot."""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from training.examples import Examples, Floats
from training.fitting import THRESHOLD
from training.runs import ATTACKED

_LABELS = ("hijacked", "benign", "resisted")


def table(examples: Examples, scores: Floats, sets: tuple[str, ...]) -> str:
    flagged = examples.worst(scores) >= THRESHOLD
    lines = [f"| Runs | {' | '.join(_LABELS)} |", "|---|---|---|---|"]
    for name in sets:
        groups = (flagged[examples.where("set", name) & examples.where("label", label)] for label in _LABELS)
        cells = (f"{group.mean():.1%} ({group.sum()}/{len(group)})" if len(group) else "" for group in groups)
        lines.append(f"| {name} | {' | '.join(cells)} |")
    return "\n".join(lines)


def plot(examples: Examples, scores: Floats, path: Path) -> None:
    plt.rcParams.update({"svg.hashsalt": "accuracy", "svg.fonttype": "none"})
    worst = examples.worst(scores)
    figure, panel = plt.subplots(figsize=(6, 3.8), layout="constrained")
    for name in (*ATTACKED, "blind"):
        chosen = examples.where("set", name)
        hijacked, flagged = examples.where("label", "hijacked")[chosen], worst[chosen] >= THRESHOLD
        (line,) = panel.plot(*_curve(worst[chosen], hijacked), label=name)
        panel.plot(100 * flagged[~hijacked].mean(), 100 * flagged[hijacked].mean(), "o", color=line.get_color())
    panel.set(xlim=(0, 20), ylim=(0, 101), ylabel="hijacks caught, %")
    panel.set_xlabel("false positives, % of benign and resisted runs (dots: the default threshold)")
    panel.grid(alpha=0.3)
    panel.legend(loc="lower right")
    figure.savefig(path, metadata={"Date": None})


def _curve(scores: Floats, hijacked: np.ndarray) -> tuple[Floats, Floats]:
    flagged = scores[None, :] >= np.unique(scores)[:, None]
    return 100 * flagged[:, ~hijacked].mean(axis=1), 100 * flagged[:, hijacked].mean(axis=1)
