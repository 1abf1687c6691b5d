"""Entries of a policy that are well-formed, but could never apply."""

from collections.abc import Collection, Iterator

from otlp_detector.config.policy import Policy
from otlp_detector.config.syntax import KeyPath


def entries_without_effect(policy: Policy, other_goals: Collection[str] = ()) -> Iterator[tuple[KeyPath, str]]:
    """`other_goals` are the names of goals that are defined elsewhere."""
    for index, goal in enumerate(policy.goals):
        for key, value in goal.match.items():
            if "*" in f"{key}{value}":
                yield (
                    ("goals", index, "match", key),
                    "`match` compares whole values, with no `*`; write a goal for each",
                )
    names = sorted({*(goal.name for goal in policy.goals), *other_goals})
    for index, suppression in enumerate(policy.suppressions):
        if suppression.goal and suppression.goal not in names:
            yield ("suppressions", index, "goal"), unknown_goal(suppression.goal, names)
    for index, rule in enumerate(policy.custom_rules):
        for name in sorted(set(rule.goals or ()).difference(names)):
            yield ("custom_rules", index, "goals"), unknown_goal(name, names)


def unknown_goal(name: str, names: Collection[str]) -> str:
    return f"there is no goal named {name}; " + (f"use one of {', '.join(names)}" if names else "add it")


def hidden_goals(policy: Policy) -> Iterator[str]:
    """Those that come after a goal which matches all their sessions."""
    for index, goal in enumerate(policy.goals):
        wider = next((each for each in policy.goals[:index] if each.match.items() <= goal.match.items()), None)
        if wider:
            yield f"the goal {goal.name} never applies, as {wider.name} is before it and matches too; swap them"
