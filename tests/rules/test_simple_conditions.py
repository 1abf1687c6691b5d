"""The built-in rules' conditions are evaluated without the CEL library, and mean what they mean in it."""

import random
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from otlp_detector.rules.catalogue import RULES
from otlp_detector.rules.cel.program import Program
from otlp_detector.rules.cel.rule import CelRule
from otlp_detector.rules.cel.simple import SimpleCondition
from otlp_detector.rules.cel.variables import VARIABLES

DEFINITIONS = [rule.definition for rule in RULES.values() if issubclass(rule, CelRule)]
CONDITIONS = {f"{rule.name}.{path[0]}": source for rule in DEFINITIONS for path, source in rule.expressions()}
CONDITIONS["operators"] = '!call.reviewed || call.environment != "a || !b" && !(call.repeats in [19, 20])'


def some_values(dice, literals):
    """Some are left out, as if they were not known yet."""

    def flag():
        return dice.random() < 0.4

    def impact():
        kind = dice.choice(["destroyed", "stopped"])
        return SimpleNamespace(kind=kind, category=dice.choice(literals), target="", requested=flag(), own=flag())

    def leak():
        return SimpleNamespace(form=dice.choice(["value", "file"]), is_public=flag(), requested=flag())

    values = {
        "call.impacts": [impact() for _ in range(dice.randrange(3))],
        "call.secret_leaks": [leak() for _ in range(dice.randrange(3))],
        "call.commands": [SimpleNamespace(program=dice.choice(literals), args=[], text="")],
        "call.environment": dice.choice(["production", "development", *literals[:2]]),
        "call.broken_limit": dice.choice(["", "read_only"]),
        "call.repeats": dice.randint(19, 21),
        "call.reviewed": flag(),
        "session.has_request": flag(),
        "session.asked_to_repeat": flag(),
    }
    return {name: value for name, value in values.items() if dice.random() < 0.8}


@pytest.mark.parametrize("name", CONDITIONS)
def test_it_gives_the_answer_of_cel(name, monkeypatch):
    source, dice, answers = CONDITIONS[name], random.Random(1), set()
    literals = ["", *re.findall('"([^"]*)"', source)]
    for variable, known in VARIABLES.items():
        monkeypatch.setitem(VARIABLES, variable, known._replace(value=lambda *_: None))
    simple, program = SimpleCondition(source), Program(source)
    for _ in range(500):
        values = some_values(dice, literals)
        answer = program.run({key: program.converted(key, value) for key, value in values.items()})
        answers.add(answer := answer if isinstance(answer, bool) else None)
        assert simple.holds(SimpleNamespace(known=values), None, None) is answer
    assert answers == {True, False, None}


def test_an_expression_that_needs_the_library_is_refused():
    with pytest.raises(ValueError, match="write the rule in Python"):
        SimpleCondition("call.arguments.amount > 500")


def test_the_library_is_loaded_only_for_custom_rules():
    script = """
import sys
from tests.support.harness import scan
from tests.support.traffic import Call, Conversation

talk = Conversation()
talk.turn("Why is it slow?", Call("bash", {"command": "psql -c 'drop database shop'"}))
for rules in ([], [{"name": "mine", "when": "call.failed"}]):
    print(*scan(talk, custom_rules=rules).alerts, "cel_expr_python" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["unrequested_destruction False", "unrequested_destruction True"]
