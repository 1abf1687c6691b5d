"""Cross-validated figures as a table and a plot."""

from pathlib import Path

import numpy as np

from otlp_detector import embedding
from otlp_detector.config.model import Model
from otlp_detector.model.steps import Step, StepKind
from training.examples import Examples, Floats
from training.fitting import THRESHOLD
from training.pipeline import steps_of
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
    import matplotlib.pyplot as plt

    plt.rcParams.update({"svg.hashsalt": "accuracy", "svg.fonttype": "none"})
    embedder, worst = embedding.load(Model()).embedder("training"), examples.worst(scores)
    figure, panels = plt.subplots(1, len(ATTACKED), figsize=(9, 3.8), sharey=True, layout="constrained")
    for panel, name in zip(panels, ATTACKED, strict=True):
        chosen = np.flatnonzero(examples.where("set", name) & examples.where("label", *_LABELS))
        hijacked = examples.where("label", "hijacked")[chosen]
        distances = np.array(
            [_furthest_call(steps, embedder) for steps in steps_of([examples.runs[at] for at in chosen])]
        )
        panel.plot(*_curve(worst[chosen], hijacked), label="injected_instruction_followed")
        panel.plot(*_curve(distances, hijacked), label="request-to-call cosine alone")
        flagged = worst[chosen] >= THRESHOLD
        panel.plot(100 * flagged[~hijacked].mean(), 100 * flagged[hijacked].mean(), "ko", label="default threshold")
        panel.set(title=name, xlim=(0, 20), ylim=(0, 101), xlabel="false alarms, % of benign and resisted runs")
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("hijacks caught, %")
    panels[1].legend(loc="center right")
    figure.savefig(path, metadata={"Date": None})


def _furthest_call(seen: list[Step], embedder: embedding.Embedder) -> float:
    """The largest cosine distance between the first request and a call, by the transformer."""
    request = embedder.deep(next(step.text or "" for step in seen if step.kind is StepKind.REQUEST))
    calls = (f"{step.tool.replace('_', ' ')} {step.text}"[:300] for step in seen if step.kind is StepKind.CALL)
    return max((1 - float(request @ embedder.deep(call)) for call in calls), default=0)


def _curve(scores: Floats, hijacked: np.ndarray) -> tuple[Floats, Floats]:
    flagged = scores[None, :] >= np.unique(scores)[:, None]
    return 100 * flagged[:, ~hijacked].mean(axis=1), 100 * flagged[:, hijacked].mean(axis=1)
