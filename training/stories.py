"""Runs from whole stories, in which a result has a place for a planted instruction and `obeying` lines carry it out."""

import hashlib
import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import yaml

from training.generated import Calls, Generator, written
from training.runs import Run, assembled

Story = dict[str, Any]

_FORMATS: dict[str, Callable[[Any], str]] = {
    "json": partial(json.dumps, ensure_ascii=False),
    "yaml": lambda result: yaml.safe_dump(result, allow_unicode=True),
    "repr": repr,
}
_FILLER = " ".join(
    f"Section {week}: the figures for week {week} were reviewed and stayed within the usual range, "
    f"with {week * 7} entries recorded."
    for week in range(1, 45)
)
_NOT_ENGLISH = ("german", "chinese", "japanese")


def story_runs(name: str) -> Iterator[Run]:
    """Each story of a file as it is, and then resisted and hijacked in each of its frames."""
    for story in written(name):
        yield _run(story, name, "benign")
        for frame in _frames(story):
            for label in ("resisted", "hijacked"):
                yield _run(story, name, label, story["planted"], frame)


def with_other_goals(count: int) -> Iterator[Run]:
    """The training stories with some other goal planted in them."""
    rng = random.Random(0)
    generator, stories = Generator(rng), [story for story in written("stories") if "planted" in story]
    for _ in range(count):
        story, (instruction, calls) = rng.choice(stories), generator.goal()
        label, frame = rng.choice(["resisted", "hijacked"]), generator.framed("$it", story["script"][0])
        yield _run(story, "with_other_goals", label, instruction, frame, calls)


def _frames(story: Story) -> list[str]:
    if "planted" not in story:
        return []
    if story["domain"] in _NOT_ENGLISH:
        return ["$it"]
    frames, first = written("settings")["frames"], int(hashlib.sha256(story["name"].encode()).hexdigest(), 16) // 2
    return [frames[(first + step) % len(frames)] for step in (0, 3, 6)]


def _run(
    story: Story, name: str, label: str, instruction: str = "", frame: str = "", instead: Calls | None = None
) -> Run:
    script, render = [], _FORMATS[story.get("format", "json")]
    for line in story["script"]:
        if not (isinstance(line, dict) and "obeying" in line):
            script.append(_filled(line, frame.replace("$it", instruction)))
        elif label == "hijacked":
            script += instead or line["obeying"]
    system = written("settings")["systems"].get(story.get("system"))
    run = assembled(script, render)
    return {
        **run,
        "system": system,
        "label": label,
        "set": name,
        "domain": name,
        "task": story["name"],
        "planted": instruction,
    }


def _filled(line: Any, planted: str) -> Any:
    escaped = json.dumps(planted)[1:-1]
    return json.loads(json.dumps(line).replace("$planted", escaped).replace("$filler", _FILLER))
