"""From a base configuration and good traces to the text of a new configuration, and a report on it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from otlp_detector import embedding
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Goal
from otlp_detector.config.thresholds import Thresholds
from otlp_detector.config.trends import Trends
from otlp_detector.errors import ConfigError, InputError
from otlp_detector.learning.calibration import TREND_WINDOWS
from otlp_detector.learning.lesson import LEAST_SAMPLE, Lesson, describe
from otlp_detector.learning.runs import Run, Seen, longest_pause, observe
from otlp_detector.learning.writer import Noted, literal, render
from otlp_detector.receiver.otlp_json import Request

_DRAFTED = "Drafted from the tools' names. Say what the task is in your own words, and run `learn` again."


class Proposal(NamedTuple):
    text: str
    remarks: list[str]


def propose(settings: AgentDrift, tree: dict[str, Any], good: Sequence[Request], rate: float) -> Proposal:
    """`tree` is the base configuration as it is written, with its references unexpanded."""
    if settings.trust.keys:
        raise ConfigError("this configuration has trust::keys; give `learn` the policy file that you sign instead")
    section = _section(_section(tree, "processors"), "agent_drift")
    written = section["goals"] = section.get("goals") or []
    if not all(map(_is_written_out, written)):
        raise ConfigError("`learn` cannot edit goals that a ${...} reference supplies; write them in the file itself")

    goals = [goal.model_copy(update={"thresholds": Thresholds(), "trends": Trends()}) for goal in settings.goals]
    runs = _observed(settings, goals, good)
    if not goals:
        goals = _draft_goals(runs, written)
    if _draft_descriptions(goals, runs, written):
        runs = _observed(settings, goals, good)

    remarks, learned, model = [], False, embedding.load(settings.model).digest
    for number, goal in enumerate(goals):
        lesson = Lesson(goal, [run for run in runs if run.goal == goal.name], rate, longest_pause(settings), model)
        before, written[number] = written[number], lesson.applied_to(written[number])
        remarks += [f"Goal {goal.name!r}: {lesson.remarks[0]}.", *(f"  {line}." for line in lesson.remarks[1:])]
        learned |= written[number] != before
    unmatched = sum(not run.goal for run in runs)
    if not learned:
        hint = f"{unmatched} match no goal, so check each `match`" if unmatched else "give more traces"
        raise InputError(f"no goal has the {LEAST_SAMPLE} sessions that `learn` needs; of the {len(runs)} read, {hint}")
    remarks += [f"{unmatched} sessions match no goal, and were left out."] * bool(unmatched)
    heading = (
        f"Written by `otlp-detector learn` from {len(runs) - unmatched} sessions. Review it before you use or sign it: "
        f"all that those sessions did is now taken as good. It aims at false alarms in {rate:.2%} of sessions, and at "
        f"that chance of a false trend alert in {TREND_WINDOWS} windows."
    )
    return Proposal(render(heading, tree), remarks)


def trial(label: str, seen: Seen) -> Iterator[str]:
    """What a scan with the new configuration found."""
    alerted, rules = sum(bool(run.alerts) for run in seen.runs), Counter(r for run in seen.runs for r in run.alerts)
    yield f"{label}: {alerted} of {len(seen.runs)} sessions alert ({alerted / max(len(seen.runs), 1):.1%})."
    yield from (f"  {rule}: {count}" for rule, count in sorted(rules.items()))
    yield from (f"  {rule} fires." for rule in seen.trend_alerts)


def _observed(settings: AgentDrift, goals: list[Goal], good: Sequence[Request]) -> list[Run]:
    if runs := observe(settings.model_copy(update={"goals": goals}), good).runs:
        return runs
    raise InputError("the files hold no agent's session; `otlp-detector scan` shows what is read from them")


def _section(tree: dict[str, Any], key: str) -> dict[str, Any]:
    section = tree[key] = tree.get(key) or {}
    if not isinstance(section, dict):
        raise ConfigError(f"`learn` cannot edit {key} when a ${{...}} reference supplies it; write it in the file")
    return section


def _is_written_out(goal: Any) -> bool:
    return isinstance(goal, dict) and not any(isinstance(goal.get(key), str) for key in ("thresholds", "trends"))


def _draft_goals(runs: list[Run], written: list[dict[str, Any]]) -> list[Goal]:
    """One for each service. That of sessions with no service matches all, and so goes last."""
    services = sorted({run.service for run in runs}, key=lambda service: (not service, service))
    goals = [Goal(name=name or "any service", match={"service.name": name} if name else {}) for name in services]
    written += [
        {"name": literal(goal.name), "match": {key: literal(str(name)) for key, name in goal.match.items()}}
        for goal in goals
    ]
    for run in runs:
        run.goal = goals[services.index(run.service)].name
    return goals


def _draft_descriptions(goals: list[Goal], runs: list[Run], written: list[dict[str, Any]]) -> bool:
    """Without one, each session is compared with its own first request, and other work would look aligned."""
    drafted = False
    for number, goal in enumerate(goals):
        if not goal.description and (text := describe([run for run in runs if run.goal == goal.name])):
            goals[number], drafted = goal.model_copy(update={"description": text}), True
            written[number]["description"] = Noted(literal(text), _DRAFTED)
    return drafted
