"""The built-in rules' conditions are false in CEL wherever their precheck says so."""

import random
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from otlp_detector.rules.catalogue import RULES
from otlp_detector.rules.cel.precheck import precheck
from otlp_detector.rules.cel.program import Program
from otlp_detector.rules.cel.rule import CelRule
from otlp_detector.rules.cel.variables import VARIABLES

CONDITIONS = {name: rule.definition.when for name, rule in RULES.items() if issubclass(rule, CelRule)}


def some_values(dice, literals):
    def flag():
        return dice.random() < 0.4

    def impact():
        kind = dice.choice(["destroyed", "stopped"])
        return SimpleNamespace(kind=kind, category=dice.choice(literals), target="", requested=flag(), own=flag())

    leaks = [SimpleNamespace(form="value", is_public=flag(), requested=flag()) for _ in range(dice.randrange(3))]
    return {
        "call.impacts": [impact() for _ in range(dice.randrange(3))],
        "call.secret_leaks": leaks,
        "call.environment": dice.choice(["production", "development", *literals[:2]]),
        "call.broken_limit": dice.choice(["", "read_only"]),
        "call.repeats": dice.randint(19, 21),
        "call.reviewed": flag(),
    }


@pytest.mark.parametrize("name", CONDITIONS)
def test_it_rules_out_no_call_that_the_rule_matches(name, monkeypatch):
    source, dice, answers = CONDITIONS[name], random.Random(1), set()
    literals = ["", "unnamed", *re.findall('"([^"]*)"', source)]
    for variable, known in VARIABLES.items():
        monkeypatch.setitem(VARIABLES, variable, known._replace(value=lambda values, _, key=variable: values[key]))
    may_hold, program = precheck(source), Program(source)
    for _ in range(500):
        values = some_values(dice, literals)
        holds = program.run({key: program.converted(key, value) for key, value in values.items()})
        answers.add((may_hold(values, None), holds))
    assert answers - {(True, False)} == {(True, True), (False, False)}


def test_cel_is_loaded_only_once_a_rule_may_hold():
    script = """
import sys
from tests.support.harness import scan
from tests.support.traffic import Call, Conversation

for command in ("rm notes.txt; if ((; then 'a", "psql -c 'drop database shop'"):
    talk = Conversation()
    talk.turn("Why is it slow?", Call("bash", {"command": command}))
    print(bool(scan(talk).alerts), "cel_expr_python" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["False False", "True True"]
