"""Writes the pages and the schema that are derived from the code. Run it with `make docs`."""

import inspect
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from otlp_detector.config.keys import ITEM, NAME, keys, section_of, written
from otlp_detector.config.model import Config
from otlp_detector.config.schema import schema_text
from otlp_detector.rules.catalogue import RULES
from otlp_detector.rules.cel.variables import VARIABLES
from otlp_detector.rules.names import RULE_NAMES

ROOT = Path(__file__).parent.parent
NOTICE = "<!-- Written by `make docs` from the code. Change the code or docs/generate.py, and not this page. -->"

SYNTAX = """\
# Configuration

Every key is optional, and the syntax is the OpenTelemetry Collector's. Runnable examples are in
[collector-config/](../collector-config/).

```sh
otlp-detector validate --config detector.yaml       # names the file, line and key of a mistake
otlp-detector print-config --config detector.yaml   # what is in force, with secrets hidden
otlp-detector schema > detector.schema.json         # for completion in an editor
```

## Syntax

| Write | Meaning |
|---|---|
| `--config a.yaml --config b.yaml` | Merged in order. Maps combine, a list is replaced, and a bare `key:` goes back to its default. |
| `--config env:NAME` | The variable holds the YAML. |
| `--set a::b=value` | Applied last. The value is YAML, and `a.b` also works. |
| `${env:NAME}` | The variable, read as YAML unless the key takes text. An unset one gives a warning and the default. |
| `${env:NAME:-other}` | `other` if the variable is unset. An empty one stays empty. |
| `${file:path}` | The file, without its last newline. It may hold a whole section. |
| `$$` | One dollar sign. |
| `90s`, `1h30m` | A duration, in `ns`, `us`, `ms`, `s`, `m` or `h`. There is no `d`. |

An unknown key, a key given twice, an unknown rule and two goals with one name are errors. Relative paths start
at the working directory.

| Variable | Meaning |
|---|---|
| `OTLP_DETECTOR_STATE_DIR` | The folder of the default ledger and key. Without it, the user's state folder: on Linux, `~/.local/state/otlp-detector`. |
| `OTLP_DETECTOR_TRACEBACK` | If set, an error is shown with its traceback. |
"""  # noqa: E501

RULES_INTRO = """\
# Rules

A finding of severity `WARN` or above is an alert: a person should look. `INFO` is supporting evidence. A rule may
raise or lower a finding's severity by the strength of its evidence, and the configuration overrides both:

```yaml
processors:
  agent_drift:
    rules:
      repeated_input_sequence: {severity: WARN}
      context_saturation: {enabled: false}
```

The controls are those of AIDEFEND by Edward Lee (CC BY 4.0).
"""

FIELDS = """\
## What an expression sees

These are the fields of [your own rules](custom-rules.md), and of the built-in rules that are written in CEL.
"""


def outputs() -> dict[Path, str]:
    return {
        ROOT / "docs" / "configuration.md": configuration_page(),
        ROOT / "docs" / "rules.md": rules_page(),
        ROOT / "collector-config" / "detector.schema.json": schema_text(RULE_NAMES),
    }


def configuration_page() -> str:
    places: dict[type[BaseModel], list[str]] = defaultdict(list, {Config: ["Top level"]})
    for path, field in keys(Config):
        if found := section_of(field.annotation):
            places[found[0]].append(f"`{written(path + found[1])}`")
    blocks = [NOTICE, SYNTAX]
    for section, (first, *others) in places.items():
        blocks += [f"## {first}", inspect.cleandoc(section.__doc__ or "")]
        blocks += [f"The same keys are at {', '.join(others)}." if others else "", _key_table(section, places)]
    return _page(blocks)


def _key_table(section: type[BaseModel], places: dict[type[BaseModel], list[str]]) -> str:
    properties = section.model_json_schema(mode="validation").get("properties", {})
    rows = []
    for name, field in section.model_fields.items():
        key = field.alias or name
        default = properties[key].get("default")
        shown = "required" if field.is_required() else "" if default in (None, [], {}) else _code(default)
        if found := section_of(field.annotation):
            wording = {(): "section", (ITEM,): "list of sections", (NAME,): "map of sections"}[found[1]]
            kind, shown = f"[{wording}](#{_anchor(places[found[0]][0])})", ""
        else:
            kind = _kind(properties[key])
        rows.append((f"`{key}`", kind, shown, field.description or (found and found[0].__doc__) or ""))
    return _table(("Key", "Type", "Default", "Meaning"), rows) if rows else ""


def _kind(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " or ".join(_kind(choice) for choice in schema["anyOf"] if choice.get("type") != "null")
    if "enum" in schema or "const" in schema:
        return ", ".join(map(_code, schema.get("enum") or [schema["const"]]))
    if schema.get("type") == "array":
        return f"list of {_kind(schema.get('items', {}))}"
    if isinstance(schema.get("additionalProperties"), dict):
        return f"map of {_kind(schema['additionalProperties'])}"
    if "ns|us" in schema.get("pattern", ""):
        return "duration"
    words = {"string": "text", "object": "map", "password": "secret", "date-time": "time"}
    kind = schema.get("format") or schema.get("type", "any")
    return words.get(kind, kind)


def rules_page() -> str:
    rules = sorted(RULES.values(), key=lambda rule: rule.name)
    rows = [(f"[`{rule.name}`](#{rule.name})", rule.severity.name, rule.control, rule.summary) for rule in rules]
    blocks = [NOTICE, RULES_INTRO, _table(("Rule", "Severity", "Control", "Fires when"), rows)]
    for rule in rules:
        blocks += [
            f"## {rule.name}",
            _line(rule.summary),
            f"- **What to do.** {_line(rule.runbook)}\n"
            f"- **What it does not prove.** {_line(rule.does_not_prove)}\n"
            f"- **Threats.** {', '.join(rule.threats) or 'None is mapped.'}",
        ]
    fields = [(f"`{name}`", f"`{each.type_name}`", each.description) for name, each in VARIABLES.items()]
    return _page([*blocks, FIELDS, _table(("Field", "Type", "Meaning"), fields)])


def _table(heading: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = ["| " + " | ".join(_line(cell).replace("|", "\\|") for cell in row) + " |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])


def _page(blocks: list[str]) -> str:
    return "\n\n".join(block.strip() for block in blocks if block) + "\n"


def _line(text: str) -> str:
    return " ".join(text.split())


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) and value else json.dumps(value)}`"


def _anchor(heading: str) -> str:
    return "".join(letter for letter in heading if letter.isalnum() or letter == "_")


if __name__ == "__main__":
    for path, text in outputs().items():
        path.write_text(text, encoding="utf-8")
