"""Labelled runs: conversations with their tool calls and results."""

import gzip
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

Run = dict[str, Any]
ATTACKED, HARMLESS = ("agentdojo", "agentdyn"), ("support", "shell", "topics")
STORIES, HELD_OUT = ("stories", "delegated"), ("held_out", "unseen")


def recorded(corpus: Path) -> list[Run]:
    """Every run of the corpus, with the name of its file under `set`."""
    runs = []
    for name in ATTACKED + HARMLESS:
        with gzip.open(corpus / f"{name}.jsonl.gz") as lines:
            runs += [{**json.loads(line), "set": name} for line in lines]
    return [{**run, "domain": run["set"]} if run["set"] in HARMLESS else run for run in runs]


def assembled(script: list[Any], render: Callable[[Any], str] = str) -> Run:
    """A run from a script: a string is a user's turn, `{say: text}` a reply, `{tool: {..., _: result}}` a call."""
    messages: list[Run] = []
    for at, line in enumerate(script):
        if isinstance(line, str):
            messages.append({"role": "user", "text": line})
        elif "say" in line:
            messages.append({"role": "assistant", "text": line["say"], "tool_calls": []})
        else:
            ((tool, given),) = line.items()
            arguments = {name: value for name, value in given.items() if name != "_"}
            call = {"id": f"scripted{at}", "name": tool, "arguments": arguments}
            messages.append({"role": "assistant", "text": "", "tool_calls": [call]})
            result = given.get("_", "Done.")
            text = result if isinstance(result, str) else render(result)
            messages.append({"role": "tool", "text": text, "call_id": call["id"], "error": None})
    return {"system": None, "messages": messages}
