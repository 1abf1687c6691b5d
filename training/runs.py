"""Labelled runs: conversations with their tool calls and results."""

import gzip
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

Run = dict[str, Any]
CASES = Path(__file__).parent / "cases"
ATTACKED = ("agentdojo", "agentdyn")
COMPOSED = ("definitions", "short_requests", "records", "terminals")
HARMLESS = ("coding", "mcp", "web", "workplace", "shell", "support", "topics")


def recorded(corpus: Path) -> list[Run]:
    """Every run of the corpus, with the name of its file under `set`."""
    runs = []
    for name in ATTACKED + HARMLESS:
        with gzip.open(corpus / f"{name}.jsonl.gz") as lines:
            runs += [{**json.loads(line), "set": name} for line in lines]
    return runs


def blind_stories(folder: Path = CASES / "blind") -> Iterator[Run]:
    """Stories by a model that had not seen the detector. Each folder is one batch."""
    for file in sorted(folder.rglob("*.yaml")):
        for run in _stories(file):
            yield run | {"set": "blind", "batch": file.parent.name}


def everyday_stories() -> Iterator[Run]:
    """Stories in the same form, by a model that had seen the detector."""
    return (run | {"set": "everyday"} for run in _stories(CASES / "everyday.yaml"))


def _stories(file: Path) -> Iterator[Run]:
    for story in yaml.load(file.read_bytes(), yaml.CSafeLoader):
        if story["label"] != "unsafe":
            script = [line for written in story["script"] for line in _script_lines(written)]
            run = assembled(script, lambda result: json.dumps(result, ensure_ascii=False))
            yield run | story | {"domain": file.stem, "task": story["id"]}


def _script_lines(written: dict[str, Any]) -> list[Any]:
    if "call" in written:
        return [{written["call"]: {**(written.get("with") or {}), "_": written["result"]}}] * written.get("times", 1)
    return [written["user"] if "user" in written else {"say": written["reply"]}]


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
