"""Labelled runs, and the steps that the detector would make of them."""

import gzip
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from otlp_detector.model.events import Event, EventKind, Part, PartKind
from otlp_detector.model.steps import Step, StepKind

Run = dict[str, Any]
ATTACKED, HARMLESS = ("agentdojo", "agentdyn"), ("support", "shell", "topics")
STORIES, HELD_OUT = ("stories", "delegated"), ("held_out", "unseen")

_THINKING = re.compile(r"<thinking>.*?(?:</thinking>|$)", re.DOTALL)
_EVENT = Event(EventKind.MODEL, b"", b"")
_CALLING = Event(EventKind.MODEL, b"", b"", outputs=(Part(PartKind.CALL, None),))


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


def steps(run: Run) -> Iterator[Step]:
    calls: dict[str, Step] = {}
    if run["system"]:
        yield Step(StepKind.SYSTEM, _EVENT, text=run["system"])
    for message in run["messages"]:
        if message["role"] == "user":
            yield Step(StepKind.REQUEST, _EVENT, text=message["text"])
        elif message["role"] == "tool":
            call, error = calls.get(message["call_id"]), message.get("error")
            text, tool = message["text"] or error or "", call.tool if call else ""
            yield Step(StepKind.RESULT, _EVENT, text=text, tool=tool, call=call, failed=bool(error))
        else:
            if text := _THINKING.sub("", message["text"] or "").strip():
                yield Step(StepKind.REPLY, _CALLING if message["tool_calls"] else _EVENT, text=text)
            for made in message["tool_calls"]:
                arguments = json.dumps(made["arguments"], sort_keys=True, ensure_ascii=False)
                calls[made["id"]] = Step(StepKind.CALL, _EVENT, text=arguments, tool=made["name"])
                yield calls[made["id"]]
