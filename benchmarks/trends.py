"""How often `learn` on 40 sessions gives false alarms, and how soon its trends see other work.

python -m benchmarks.trends DESCRIPTION GOOD.json OTHER.json [TRIALS]

The files are scanned once. Each trial learns from its own random 40, and scores windows as `serve` does.
"""

import random
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean, median

from otlp_detector.config.globs import glob
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Goal
from otlp_detector.config.syntax import parse
from otlp_detector.learn.goal_calibration import GoalCalibration
from otlp_detector.learn.runs import Run, recorded
from otlp_detector.learn.trial import crossings
from otlp_detector.learn.writer import render
from otlp_detector.otlp.files import read_requests
from otlp_detector.rules.catalogue import TREND_RULES
from otlp_detector.toolcalls.allowlist import allowlist

SAMPLE, RATE, MORE_CALLS, SWITCH, RAMP = 40, 0.01, 10_000, 80, 400


def first_alerts(goal: Goal, runs: Iterable[Run]) -> dict[str, int]:
    """After how many sessions each rule first fired."""
    fired: dict[str, int] = {}
    for rule, number in crossings(goal.trends, runs, ""):
        fired.setdefault(rule, number)
        if len(fired) == len(TREND_RULES):
            break
    return fired


def scanned(settings: AgentDrift, file: str) -> tuple[list[Run], float]:
    with recorded(settings, read_requests(Path(file))) as recording:
        return list(recording.measured(settings)), recording.longest_pause


def breaks(goal: Goal, tolerated: Sequence[str], run: Run) -> bool:
    """Before the transformer's second opinion, which can only excuse a score."""
    limits, tools, places = goal.thresholds, goal.allowed_tools, goal.allowed_destinations
    return (
        any(score < (limits.minimum_alignment or -1) for score in run.alignments)
        or any(score > (limits.maximum_drift or 2) for score in run.drifts)
        or (tools is not None and not all(glob(*tools, *tolerated).match(call.tool) for call in run.calls))
        or (places is not None and not all(map(allowlist(tuple(places)).allows, run.destinations or ())))
    )


def main(description: str, good_file: str, other_file: str, trials: str = "100") -> None:
    settings = AgentDrift(goals=[Goal(name="goal", description=description)])
    (good, pause), (other, _) = scanned(settings, good_file), scanned(settings, other_file)
    sessions, quiet, switched, ramped = [], [], [], []
    for dice in map(random.Random, range(int(trials))):
        shuffled = dice.sample(good, len(good))
        learned, rest = GoalCalibration(settings.goals[0], shuffled[:SAMPLE], RATE, pause, ""), shuffled[SAMPLE:]
        goal = Goal(**parse("", render("", learned.applied_to({"name": "goal"}))).value)
        sessions.append([fmean(breaks(goal, learned.tolerated or (), run) for run in runs) for runs in (rest, other)])
        more = dice.choices(rest, k=round(MORE_CALLS / fmean(len(run.calls) for run in rest)))
        quiet.append(first_alerts(goal, rest + more))
        before = rest[: dice.randrange(SAMPLE)]
        fired = first_alerts(goal, before + dice.sample(other, SWITCH))
        switched.append({rule: number - len(before) for rule, number in fired.items()})
        fired = first_alerts(goal, (dice.choice(other if dice.random() < n / RAMP else rest) for n in range(RAMP)))
        ramped.append({rule: round(100 * number / RAMP) for rule, number in fired.items()})

    for label, runs, shares in zip(("good", "other"), (good, other), zip(*sessions, strict=True), strict=True):
        print(f"{len(runs)} {label} sessions, of which {fmean(shares):.1%} break a learned list or threshold")
    for rule in TREND_RULES:
        print(f"{rule.name}: a false alert in {sum(rule.name in fired for fired in quiet)} of {trials} trials")
        for label, outcomes in (("sessions after a switch", switched), ("percent mixed in", ramped)):
            caught = [fired[rule.name] for fired in outcomes if rule.name in fired]
            print(f"  caught in {len(caught)}; {label}: median {median(caught or [0])}, most {max(caught, default=0)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
