"""The rolling adherence score, for dashboards. It needs no baseline and raises no alert."""

from collections.abc import Iterable
from itertools import islice

from otlp_detector.model.state import Result, SessionRow
from otlp_detector.model.stats import Metric, agent_label

_DECAY = 0.99  # By each further call, so the score follows about the last hundred.
_MAX_REMEMBERED = 20_000


class Adherence:
    """A moving mean of alignment, by agent and goal."""

    def __init__(self) -> None:
        self._unnamed: dict[int, tuple[float, int]] = {}  # By session: scores that wait for their agent's name.
        self._rolling: dict[tuple[str, str], tuple[float, float]] = {}  # A decayed sum, and its weight.

    def update(
        self, evaluated: Iterable[tuple[SessionRow, list[Result]]], closed: list[SessionRow]
    ) -> dict[Metric, float]:
        """Returns the gauges that changed."""
        named = list(closed)
        for row, results in evaluated:
            if scores := [float(it.scores["alignment"]) for it in results if it.scores and "alignment" in it.scores]:
                total, count = self._unnamed.pop(row.id, (0.0, 0))
                self._unnamed[row.id] = total + sum(scores), count + len(scores)
            named += [row] * bool(row.agent)
        gauges: dict[Metric, float] = {}
        for row in named:
            if waiting := self._unnamed.pop(row.id, None):
                agent, kept = agent_label(row.agent, row.state.service), _DECAY ** waiting[1]
                rolled, weight = self._rolling.pop((agent, row.goal), (0.0, 0.0))
                rolled, weight = rolled * kept + waiting[0], weight * kept + waiting[1]
                self._rolling[agent, row.goal] = rolled, weight
                gauges["adherence", (("agent", agent), ("goal", row.goal))] = rolled / weight
        if len(self._unnamed) + len(self._rolling) > _MAX_REMEMBERED:  # The older half goes.
            self._unnamed = dict(islice(self._unnamed.items(), len(self._unnamed) // 2, None))
            self._rolling = dict(islice(self._rolling.items(), len(self._rolling) // 2, None))
        return gauges
