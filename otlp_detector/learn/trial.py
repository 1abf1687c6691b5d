"""What a policy finds in some sessions, so that a person sees the effect of the new one before using it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from otlp_detector.config.policy import Policy
from otlp_detector.config.trends import Trends
from otlp_detector.learn.runs import Recording, Run
from otlp_detector.model.state import Binding, Cause
from otlp_detector.trends.baseline import TrendBaseline, enabled
from otlp_detector.trends.checkpoints import SeriesState
from otlp_detector.trends.samples import Key, Sample
from otlp_detector.trends.scoring import score_window


def trial(label: str, recording: Recording, policy: Policy) -> Iterator[str]:
    runs = list(recording.judged(policy))
    alerted, rules = sum(bool(run.alerts) for run in runs), Counter(rule for run in runs for rule in run.alerts)
    yield f"{label}: {alerted} of {len(runs)} sessions alert ({alerted / max(len(runs), 1):.1%})."
    yield from (f"  {rule}: {count}" for rule, count in sorted(rules.items()))
    series: dict[tuple[str, str, str], list[Run]] = defaultdict(list)
    for run in runs:
        series[run.goal, run.tenant, run.agent].append(run)
    trends, model = {goal.name: enabled(goal.trends, policy) for goal in policy.goals}, recording.models.digest
    fired = {rule for (goal, *_), own in series.items() if goal for rule, _ in crossings(trends[goal], own, model)}
    yield from (f"  {rule} fires." for rule in sorted(fired))


def crossings(trends: Trends, runs: Iterable[Run], model: str) -> Iterator[tuple[str, int]]:
    """Each trend rule that fires over one agent's sessions, and after how many."""
    baseline, state, size = TrendBaseline(trends), SeriesState(), trends.window_sessions
    waiting: list[Sample] = []
    for number, run in enumerate(runs, 1):
        key = Key(run.tenant, run.agent, run.goal, "")
        waiting += [Sample(key, 0, "", run.service, Binding(), Cause(), 0, 0, calls) for calls in run.samples]
        while len(waiting) >= size:
            outcome, state = score_window(state, waiting[:size], baseline, model)
            yield from ((rule, number) for rule in outcome.crossed)
            del waiting[:size]
