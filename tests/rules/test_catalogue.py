"""The catalogue lists every rule, and no rule depends on another."""

import pytest

from otlp_detector.rules.catalogue import RULES, SESSION_RULES
from otlp_detector.rules.names import RULE_NAMES
from tests.support.harness import scan
from tests.support.traffic import MAILBOX, leaking


def test_every_rule_file_is_in_the_catalogue():
    assert sorted(RULE_NAMES) == sorted(RULES)


@pytest.mark.parametrize("score", ["alignment", "resource", "tool_scope", "destination_scope"])
def test_results_are_measured_with_every_rule_off(score):
    def measured(**settings):
        records = scan(leaking(), goals=[MAILBOX], results="all", **settings)
        return [record.attributes.get(f"aidefend.{score}") for record in records.named("aidefend.result")]

    assert any(measured())
    assert measured(rules={rule.name: {"enabled": False} for rule in SESSION_RULES}) == measured()
