"""`otlp-detector rules`, and the manual's page on custom rules."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.documents import Issuer
from tests.support.harness import COMMAND

PAGE = (Path(__file__).parents[2] / "docs" / "custom-rules.md").read_text("utf-8")


def run(folder, *arguments):
    return subprocess.run([*COMMAND, *arguments], cwd=folder, capture_output=True, text=True, timeout=180)


@pytest.fixture
def folder(tmp_path):
    """With the files that the page has its reader write."""
    for name, text in re.findall(r"(?s)Write `([^`]+)`:\n\n```yaml\n(.*?)```", PAGE):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_the_pages_commands_work_on_its_files(folder):
    commands = [shlex.split(line, comments=True)[1:] for line in re.findall(r"(?m)^otlp-detector .*", PAGE)]
    validated, tested, listed = (run(folder, *command) for command in commands)
    assert (validated.returncode, tested.returncode, listed.returncode) == (0, 0, 0), tested.stdout + tested.stderr
    assert tested.stdout == f"{PAGE.count('fires:')} of {PAGE.count('fires:')} examples passed.\n"
    assert re.search(r"production_delete +ERROR +custom", listed.stdout)


def test_a_failing_example_is_named(folder):
    examples = [
        {"name": "too small", "fires": True, "steps": [{"call": "pay", "with": {"amount": 1}}]},
        {"fires": False, "steps": [{"call": "pay", "with": {"amount": "1"}}]},
    ]
    rule = {"name": "large", "when": "call.arguments.amount > 5", "examples": examples}
    (folder / "rules" / "large.yml").write_text(yaml.safe_dump(rule))
    tested = run(folder, "rules", "test", "--config", "detector.yaml")
    assert tested.returncode == 1
    assert "FAIL large, too small: It did not fire" in tested.stdout
    assert "FAIL large, example 2: The rule large could not be evaluated" in tested.stdout


def test_a_rule_that_is_shown_can_be_copied(folder):
    shown = run(folder, "rules", "show", "large_refund_after_web", "--config", "detector.yaml").stdout
    (folder / "rules" / "copy.yaml").write_text(shown.replace("large_refund_after_web", "copy"))
    assert run(folder, "rules", "test", "--config", "detector.yaml").stdout == "11 of 11 examples passed.\n"


def test_the_rules_of_files_are_signed_with_the_policy(folder):
    issuer = Issuer(folder)
    header = ["--kind", "policy", "--revision", "1", "--expires", "1h", "--key", str(issuer.key_file)]
    assert run(folder, "sign", "detector.yaml", *header, "--output", str(issuer.folder / "policy.json")).returncode == 0
    (folder / "signed.yaml").write_text(yaml.safe_dump({"processors": {"agent_drift": {"trust": issuer.trust}}}))
    listed = json.loads(run(folder, "rules", "list", "--config", "signed.yaml", "--format", "json").stdout)
    assert sum(rule["source"] == "custom" for rule in listed) == 4
    assert "is not signed" in run(folder, "validate", "--config", "signed.yaml", "--config", "detector.yaml").stderr
