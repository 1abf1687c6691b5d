"""Scans each example with the real pipeline."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from otlp_detector.config.custom_rules import CustomRule, Example
from otlp_detector.config.model import AgentDrift
from otlp_detector.model.findings import Severity
from otlp_detector.model.record import COVERAGE, FINDING, Record
from otlp_detector.pipeline.scan import scanning
from otlp_detector.ruletest.spans import as_request


class Result(NamedTuple):
    """What came of one example."""

    rule: str
    example: str
    problem: str | None


def run_examples(rules: Sequence[CustomRule], settings: AgentDrift) -> list[Result]:
    """`settings` must hold these rules, unless they are built in."""
    examples = [(rule, number, example) for rule in rules for number, example in enumerate(rule.examples, 1)]
    records: dict[object, list[Record]] = defaultdict(list)
    with scanning(settings) as scan:
        requests = (as_request(example, f"example-{index}") for index, (_, _, example) in enumerate(examples))
        for record in (signed.record() for batch in scan.run(requests) for signed in batch):
            records[record.attributes.get("gen_ai.conversation.id")].append(record)
    return [
        Result(rule.name, example.name or f"example {number}", _problem(rule, example, records[f"example-{index}"]))
        for index, (rule, number, example) in enumerate(examples)
    ]


def _problem(rule: CustomRule, example: Example, records: list[Record]) -> str | None:
    for gap in (record for record in records if record.name == COVERAGE):
        if str(gap.attributes["aidefend.coverage.reason"]).partition(".")[2] == rule.name:
            return gap.body
    fired = any(
        (record.name, record.attributes.get("security_rule.name")) == (FINDING, rule.name)
        and record.severity == Severity[rule.severity]
        for record in records
    )
    if fired == example.fires:
        return None
    return "It fired, and must not." if fired else "It did not fire, and must."
