"""From a base configuration and good traces to the text of a new configuration, and remarks on it."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from otlp_detector.config.expansion import literal
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Goal
from otlp_detector.errors import ConfigError, InputError
from otlp_detector.learn.calibration import TREND_WINDOWS
from otlp_detector.learn.goal_calibration import MIN_SESSIONS, GoalCalibration, describe
from otlp_detector.learn.runs import SERVICE, Recording, Run
from otlp_detector.learn.writer import Inline, Noted, render
from otlp_detector.rules.tool_outside_approved_task import ToolOutsideApprovedTask

_DRAFTED = "Drafted from the tools' names. Say what the task is in your own words, and run `learn` again."
_TOO_FEW = "Learned from too few sessions to list every such tool."
_TOLERATED_FOR = timedelta(days=365)


class Proposal(NamedTuple):
    """The new configuration, and what to say of it in the terminal."""

    text: str
    remarks: list[str]


def editable_goals(settings: AgentDrift, tree: dict[str, Any]) -> list[dict[str, Any]]:
    """The list within `tree`, which is the base configuration as it is written, with its references unexpanded."""
    if settings.trust.keys:
        raise ConfigError("this configuration has trust::keys; give `learn` the policy file that you sign instead")
    section = _section(_section(tree, "processors"), "agent_drift")
    written = section["goals"] = section.get("goals") or []
    if not all(map(_is_written_out, written)):
        raise ConfigError("`learn` cannot edit goals that a ${...} reference supplies; write them in the file itself")
    if not isinstance(section.get("suppressions") or [], list):
        raise ConfigError("`learn` cannot edit suppressions that a ${...} reference supplies; write them in the file")
    return written


def propose(settings: AgentDrift, tree: dict[str, Any], good: Recording, rate: float) -> Proposal:
    written, goals = editable_goals(settings, tree), list(settings.goals)
    if not (runs := list(good.measured(settings))):
        raise InputError("the files hold no agent's session; `otlp-detector scan` shows what is read from them")
    goals = goals or _draft_goals(runs, written)
    _draft_descriptions(goals, runs, written)
    if goals != settings.goals:
        runs = list(good.measured(settings.model_copy(update={"goals": goals})))

    remarks, learned = [], False
    for number, goal in enumerate(goals):
        own = [run for run in runs if run.goal == goal.name]
        calibrated = GoalCalibration(goal, own, rate, good.longest_pause, good.models.digest)
        before, written[number] = written[number], calibrated.applied_to(written[number])
        remarks += [f"Goal {goal.name!r}: {calibrated.remarks[0]}.", *(f"  {line}." for line in calibrated.remarks[1:])]
        learned |= written[number] != before
        if calibrated.tolerated is not None:
            _tolerate(tree["processors"]["agent_drift"], goal, calibrated.tolerated)
    unmatched = sum(not run.goal for run in runs)
    if not learned:
        hint = f"{unmatched} match no goal, so check each `match`" if unmatched else "give more traces"
        raise InputError(f"no goal has the {MIN_SESSIONS} sessions that `learn` needs; of the {len(runs)} read, {hint}")
    remarks += [f"{unmatched} sessions match no goal, and were left out."] * bool(unmatched)
    heading = (
        f"Written by `otlp-detector learn` from {len(runs) - unmatched} sessions. Review it before you use or sign it: "
        f"all that those sessions did is now taken as good. It aims at false alarms in {rate:.2%} of sessions, and at "
        f"that chance of a false trend alert in {TREND_WINDOWS} windows."
    )
    return Proposal(render(heading, tree), remarks)


def _tolerate(section: dict[str, Any], goal: Goal, patterns: Sequence[str]) -> None:
    """Writes a suppression for each pattern of tools, in place of those that were learned for the goal before."""
    ours = {"rule": ToolOutsideApprovedTask.name, "goal": literal(goal.name), "reason": _TOO_FEW}
    earlier = section.pop("suppressions", None) or []
    kept = [each for each in earlier if not (isinstance(each, dict) and ours.items() <= each.items())]
    expires = str(datetime.now(UTC).date() + _TOLERATED_FOR)
    if entries := kept + [Inline({"tool": literal(tool), **ours, "expires": expires}) for tool in patterns]:
        section["suppressions"] = entries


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
    goals = [Goal(name=name or "any service", match={SERVICE: name} if name else {}) for name in services]
    written += [
        {"name": literal(goal.name), "match": {key: literal(str(name)) for key, name in goal.match.items()}}
        for goal in goals
    ]
    for run in runs:
        run.goal = goals[services.index(run.service)].name
    return goals


def _draft_descriptions(goals: list[Goal], runs: list[Run], written: list[dict[str, Any]]) -> None:
    """Without one, each session is compared with its own first request, and other work would look aligned."""
    for number, goal in enumerate(goals):
        if not goal.description and (text := describe([run for run in runs if run.goal == goal.name])):
            goals[number] = goal.model_copy(update={"description": text})
            written[number]["description"] = Noted(literal(text), _DRAFTED)
