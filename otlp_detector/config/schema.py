"""The JSON Schema of a configuration file as it is written, before `${...}` is expanded."""

import json
from collections.abc import Iterable
from typing import Any

from otlp_detector.config.components import Components
from otlp_detector.config.model import Config

_DEFERRED = {
    "description": "Left at its default, or supplied by ${env:NAME} or ${file:path}.",
    "type": ["string", "null"],
    "pattern": r"\$\{",
}


def schema_text(rule_names: Iterable[str]) -> str:
    schema = Config.model_json_schema()
    schema["$defs"]["AgentDrift"]["properties"]["rules"]["propertyNames"] = {"examples": sorted(rule_names)}
    for section in (schema, *schema["$defs"].values()):
        if "properties" in section:
            section["properties"] = {name: _as_written(key) for name, key in section["properties"].items()}
    for components in Components.__subclasses__():
        section = schema["$defs"][components.__name__]
        kinds = {kind: kind for kind in components.model_fields} | components.aliases
        section["patternProperties"] = {f"^{name}(/.+)?$": section["properties"][kind] for name, kind in kinds.items()}
        section["additionalProperties"] = False
    # Two keys have a short form that is plain text.
    schema["$defs"]["ServerAuth"]["properties"]["authenticator"]["anyOf"].append({"type": "string"})
    schema["$defs"]["TrustedKey"]["type"] = ["object", "string"]
    schema["$defs"]["Deferred"] = _DEFERRED
    schema |= {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "otlp-detector configuration"}
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"


def _as_written(key: dict[str, Any]) -> dict[str, Any]:
    notes = {name: key.pop(name) for name in ("description", "default") if name in key}
    key.pop("title", None)
    if "$ref" in key:  # A section's keys state their own defaults.
        notes.pop("default", None)
    return notes | {"anyOf": [*key.get("anyOf", [key]), {"$ref": "#/$defs/Deferred"}]}
