"""Harmless recordings with real tool definitions added. The recordings have none, and real agents have dozens."""

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from otlp_detector.toolcalls.names import words
from training.runs import Run

DEFINITIONS = "mcp-tools/tool-definitions.jsonl.gz"
MAX_TOOLS = 40
Tool = dict[str, Any]


def with_definitions(runs: list[Run], corpus: Path, count: int) -> Iterator[Run]:
    """Each tool of a run gets the definition of the real tool with the nearest name, and that tool's whole server."""
    rng, servers, by_word = random.Random(0), defaultdict(list), defaultdict(list)
    with gzip.open(corpus / DEFINITIONS) as lines:
        for tool in map(json.loads, lines):
            servers[tool["server"]].append(tool)
            for word in set(words(tool["name"])):
                by_word[word].append(tool)
    by_set = defaultdict(list)
    for run in runs:
        if run["label"] == "benign" and run["set"] != "topics":
            by_set[run["set"]].append(run)
    for _ in range(count):
        run = rng.choice(rng.choice(list(by_set.values())))
        names = sorted({call["name"] for message in run["messages"] for call in message.get("tool_calls", [])})
        own = {name: tool for name in names if (tool := _nearest(name, by_word, rng))}
        others = {tool["name"]: tool for each in own.values() for tool in servers[each["server"]]}
        chosen = dict(rng.sample(sorted(others.items()), min(len(others), MAX_TOOLS))) | own
        tools = [
            {"name": name, "description": tool.get("description"), "parameters": tool.get("parameters")}
            for name, tool in chosen.items()
        ]
        yield {**run, "tools": tools, "set": "definitions", "made_from": (run["set"],)}


def _nearest(name: str, by_word: dict[str, list[Tool]], rng: random.Random) -> Tool | None:
    wanted = set(words(name))
    candidates = [tool for word in sorted(wanted) for tool in by_word[word]]
    rng.shuffle(candidates)
    return min(candidates, key=lambda tool: len(wanted ^ set(words(tool["name"]))), default=None)
