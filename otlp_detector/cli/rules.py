"""List, show and test the rules."""

from typing import Annotated

import typer

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides, load_settings
from otlp_detector.config.model import AgentDrift
from otlp_detector.config.policy import Policy, RuleSettings
from otlp_detector.config.syntax import dump
from otlp_detector.errors import InputError
from otlp_detector.policy.store import Verifier
from otlp_detector.report.screen import Screen, print_json, status
from otlp_detector.report.wording import counted
from otlp_detector.rules.catalogue import RULES, rules_of
from otlp_detector.rules.cel.rule import CelRule
from otlp_detector.rules.cel.variables import VARIABLES
from otlp_detector.rules.names import RULE_NAMES
from otlp_detector.ruletest.runner import run_examples

app = typer.Typer(no_args_is_help=True)


@app.command("list")
def list_rules(
    config: ConfigFiles = None, overrides: Overrides = None, output_format: filters.Format = Listing.TABLE
) -> None:
    """List the built-in rules and your own."""
    policy = _policy(load_settings(config, overrides))
    rows = [
        {
            "name": name,
            "severity": (settings := policy.rules.get(name, RuleSettings())).severity or rule.severity.name,
            "enabled": settings.enabled,
            "source": "built-in" if name in RULES else "custom",
            "description": rule.summary,
        }
        for name, rule in sorted(rules_of(policy).items())
    ]
    if output_format is Listing.JSON:
        print_json(rows)
        return
    cells = [
        (
            f"{row['name']}",
            status(f"{row['severity']}") if row["enabled"] else "off",
            f"{row['source']}",
            f"{row['description']}",
        )
        for row in rows
    ]
    Screen().table(["Rule", "Severity", "Source", "Fires when"], cells)


@app.command()
def show(
    name: Annotated[str, typer.Argument(metavar="RULE")], config: ConfigFiles = None, overrides: Overrides = None
) -> None:
    """Print a rule that is written in CEL, to read or to copy."""
    rules = rules_of(_policy(load_settings(config, overrides)))
    definitions = {name: rule.definition for name, rule in rules.items() if issubclass(rule, CelRule)}
    if name not in definitions:
        raise InputError(f"no rule named {name} is written in CEL; use one of {', '.join(sorted(definitions))}")
    print(dump([definitions[name].model_dump(mode="json", by_alias=True, exclude_defaults=True)]), end="")


@app.command()
def fields() -> None:
    """List what an expression can see."""
    rows = [(name, variable.type_name, variable.description) for name, variable in VARIABLES.items()]
    Screen().table(["Field", "Type", "Meaning"], rows)


@app.command()
def test(config: ConfigFiles = None, overrides: Overrides = None) -> None:
    """Run your rules' examples. Exit with 1 if one fails."""
    settings = load_settings(config, overrides)
    policy = _policy(settings)
    # A rule is tested by itself: whatever its goals, and with no suppression or override.
    rules = [rule.model_copy(update={"goals": None}) for rule in policy.custom_rules]
    if not any(rule.examples for rule in rules):
        raise InputError("no custom rule has `examples`; add some, and name their file with --config")
    results = run_examples(rules, AgentDrift(model=settings.model, goals=policy.goals, custom_rules=rules))
    screen, failures = Screen(), [result for result in results if result.problem]
    for failure in failures:
        screen.line(("FAIL ", "bold red"), f"{failure.rule}, {failure.example}: {failure.problem}")
    if untested := [rule.name for rule in rules if not rule.examples]:
        screen.line((f"No examples: {', '.join(untested)}.", "yellow"))
    screen.line(f"{len(results) - len(failures)} of {counted(len(results), 'example')} passed.")
    if failures:
        raise typer.Exit(1)


def _policy(settings: AgentDrift) -> Policy:
    """The newest signed policy among the configured files, or else the configuration's own."""
    verifier = Verifier(settings, RULE_NAMES)
    documents = (found[1] for found in map(verifier.read, verifier.files()) if found)
    signed = [each for each in documents if each.document.kind == "policy"]
    return max(signed, key=lambda each: each.document.revision).body if signed else settings
