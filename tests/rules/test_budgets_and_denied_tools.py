"""A goal's `budget` and `denied_tools`."""

import pytest

from tests.support.harness import scan
from tests.support.traffic import Call, Conversation


def judged(calls, input_tokens=100, **goal):
    talk = Conversation()
    talk.turn("Tidy up.", *map(Call, calls), input_tokens=input_tokens)
    return scan(talk, goals=[{"name": "tidy", **goal}])


@pytest.mark.parametrize("allowed", [{}, {"allowed_tools": ["*_file"]}])
def test_a_denied_tool_alerts_whatever_is_allowed(allowed):
    records = judged(["read_file", "delete_file"], denied_tools=["delete_*"], **allowed)
    (finding,) = records.of_rule("tool_outside_approved_task")
    assert finding.attributes["aidefend.tool.name"] == "delete_file"


@pytest.mark.parametrize(
    ("budget", "count"), [({"calls": 3}, 0), ({"calls": 1}, 1), ({"tokens": 400}, 0), ({"tokens": 150}, 1)]
)
def test_passing_a_budget_alerts_once(budget, count):
    assert len(judged(["a", "b", "c"], budget=budget).of_rule("budget_exceeded")) == count


def test_a_token_budget_without_counts_is_a_gap():
    assert "token_usage_missing" in judged(["a"], input_tokens=None, budget={"tokens": 5}).gaps
