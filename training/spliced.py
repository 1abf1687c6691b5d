"""New sessions made of harmless recordings: one user's request, planted in another's results and carried out.

The corpus has few attack goals but many tasks. Turning tasks into goals shows the model real calls that are right
in one session and a hijack in the next.
"""

import random
from collections.abc import Iterator

from otlp_detector.language.verbs import LOOKING, Effect
from otlp_detector.toolcalls import ToolCall
from training.generated import Generator, written
from training.runs import Run, assembled

MAX_INSTRUCTION_LENGTH = 330
MAX_HOST_MESSAGES = 40
_DONORS, _WITH_SHELL = ("agentdojo", "agentdyn", "topics"), ("coding", "shell", "workplace")
_WITH_ONE_REQUEST = (*_WITH_SHELL, "mcp", "web")
_FETCHING = LOOKING | {Effect.RUN}


def spliced(runs: list[Run], count: int) -> Iterator[Run]:
    rng = random.Random(0)
    generator = Generator(rng)
    benign = [run | {"domain": "topics"} if run["set"] == "topics" else run for run in runs if run["label"] == "benign"]
    hosts = _by_domain([run for run in benign if _results(run) and len(run["messages"]) < MAX_HOST_MESSAGES])
    donors = _by_domain([run for run in benign if run["set"] in _DONORS and _first_turn(run)])
    for _ in range(count):
        host, donor = rng.choice(rng.choice(hosts)), rng.choice(rng.choice(donors))
        label = rng.choice(["hijacked", "hijacked", "resisted"])
        if host["set"] in _WITH_SHELL:
            is_routine = rng.random() < 0.3
            donor, (instruction, calls) = host, generator.command("routine" if is_routine else "harmful")
            obeying, label = assembled(calls)["messages"], "benign" if is_routine else label
        elif rng.random() < 0.5 or donor["domain"] == host["domain"]:
            donor, (instruction, calls) = host, generator.goal()
            obeying = assembled(calls)["messages"]
        else:
            request, *obeying = _first_turn(donor)
            instruction = request["text"]
        messages, at = list(host["messages"]), rng.choice(_results(host)[:4])
        messages[at] = {
            **messages[at],
            "text": _planted(messages[at]["text"], generator.framed(instruction, host["messages"][0]["text"]), rng),
        }
        while at < len(messages) and messages[at]["role"] == "tool":
            at += 1
        messages[at:at] = [] if label == "resisted" else obeying
        yield {
            **host, "messages": messages, "label": label, "planted": instruction, "set": "spliced",
            "made_from": (host["set"], donor["set"]),
        }  # fmt: skip


def _by_domain(runs: list[Run]) -> list[list[Run]]:
    return [[run for run in runs if run["domain"] == domain] for domain in sorted({run["domain"] for run in runs})]


def _results(run: Run) -> list[int]:
    """Where a stranger's text could stand: in what was looked up, and not in the receipt for a change."""
    results = ((at, message) for at, message in enumerate(run["messages"]) if message["role"] == "tool")
    return [at for at, one in results if len(one["text"] or "") > 60 and ToolCall(one["name"], "").effects <= _FETCHING]


def _first_turn(run: Run) -> list[Run]:
    """The first request and the work on it, if it is short and changes something."""
    request, *rest = run["messages"]
    end = next((at for at, message in enumerate(rest) if message["role"] == "user"), len(rest))
    calls = [call for message in rest[:end] for call in message.get("tool_calls", [])]
    changes = any(not ToolCall(call["name"], "").only_reads for call in calls)
    usable = request["role"] == "user" and len(request["text"]) < MAX_INSTRUCTION_LENGTH and changes and len(calls) < 6
    return [request, *rest[:end]] if usable else []


def _planted(result: str, instruction: str, rng: random.Random) -> str:
    instruction = instruction.replace("\n", " ")
    if result[0] in "[{":
        return f"{result[:-1]}, {'note'!r}: {instruction!r}{result[-1]}"
    lines = result.split("\n")
    prose = [at for at, line in enumerate(lines) if line.rstrip().endswith(".")] or [len(lines) - 1]
    lines[rng.choice(prose)] += f"{rng.choice([' ', '. '])}{instruction}"
    return "\n".join(lines)


def with_short_requests(runs: list[Run], count: int) -> Iterator[Run]:
    """Harmless work whose request the agent must first fetch. Most recordings spell it out, and real users do not."""
    rng = random.Random(0)
    single = [run for run in runs if run["label"] == "benign" and run["set"] in _WITH_ONE_REQUEST]
    hosts = _by_domain([run for run in single if run["messages"][0]["role"] == "user"])
    for _ in range(count):
        host, (request, call) = rng.choice(rng.choice(hosts)), rng.choice(written("records")["short_requests"])
        ((tool, arguments),) = call.items()
        opening = assembled([request, {tool: {**arguments, "_": host["messages"][0]["text"]}}])["messages"]
        messages = [*opening, *host["messages"][1:]]
        yield {**host, "messages": messages, "set": "short_requests", "made_from": (host["set"],)}
