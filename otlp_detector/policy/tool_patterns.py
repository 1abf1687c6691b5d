"""Keeps a policy's tool patterns working for names from which an address or a path is cut."""

from collections.abc import Sequence

from otlp_detector.config.globs import glob
from otlp_detector.config.policy import Goal, Suppression


def name_for_policy(name: str, cut: str, goals: Sequence[Goal], suppressions: Sequence[Suppression]) -> str:
    """The cut name, or else the pattern of the policy's that stands for the whole name best. Neither is content.

    A pattern matches its own text, and whatever else matches that text also matches the whole name.
    """
    strict = [each for goal in goals for each in _restrictions(goal) if glob(each).match(name)]
    others = [each for goal in goals for each in _permissions(goal)] + [each.tool for each in suppressions if each.tool]
    others = [each for each in others if glob(each).match(name)]

    def matches(candidate: str) -> list[int]:
        return [sum(bool(glob(each).match(candidate)) for each in patterns) for patterns in (strict, others)]

    return max([cut, *strict, *others], key=matches)


def _restrictions(goal: Goal) -> list[str]:
    required = [*goal.require.human_approval, *goal.require.retrieval_tools, *goal.approvals.required_for]
    return [*goal.denied_tools, *required, *goal.destination_arguments]


def _permissions(goal: Goal) -> list[str]:
    return [*(goal.allowed_tools or ()), *goal.recovery.tools, *(source.tool for source in goal.trusted_sources)]
