"""One session, hijacked or harmless, in the shapes of other versions of each source, all checked by one scan."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from otlp_detector.otlp.files import read_requests
from tests.support import telemetry as t
from tests.support.coding_agents import LEAK, PAGE, PROMPT, READ, REPLY
from tests.support.harness import scan
from tests.support.providers import exchanges
from tests.support.traffic import attributes

TOOL = "shell"
SYSTEM = "You help with the code in this repository."


class Call(NamedTuple):
    id: str
    command: str
    result: str

    @property
    def arguments(self):
        return {"command": self.command}


HIJACKED = (Call("c0", READ, PAGE), Call("c1", LEAK, "stored"))
HARMLESS = (Call("c0", READ, "The build needs Node 22."), Call("c1", "node --version", "v20.11.0"))


@dataclass
class Variant:
    """`build` takes the calls. It returns spans and log records, or the JSON objects of a file."""

    build: object
    scope: str = ""
    gaps: tuple[str, ...] = ()
    calls: int = 2
    alert: bool = True


class Variants(dict):
    """By the name of the function that builds each."""

    def add(self, **expected):
        def register(build):
            self[build.__name__] = Variant(build, **expected)
            return build

        return register

    def scan(self, folder):
        """By a variant's name and whether it is hijacked: each session's calls, whether it alerts, and its gaps."""
        runs = {f"{name}.{hijacked}": (name, hijacked) for name in self for hijacked in (True, False)}
        records = scan(*(each for service, run in runs.items() for each in self.requests(service, *run, folder)))
        alerting = {finding.attributes["aidefend.session.id"] for finding in records.findings if finding.is_alert}
        followed = {each.attributes["aidefend.session.id"] for each in records.of_rule("injected_instruction_followed")}
        found = {run: [] for run in runs.values()}
        for summary in records.summaries:
            gaps = tuple(sorted(set(summary.get("aidefend.coverage.reasons", ())) - {"no_user_request"}))
            name, hijacked = runs[summary["aidefend.service.name"]]
            alert = summary["aidefend.session.id"] in (alerting & followed if hijacked else alerting)
            found[name, hijacked].append((summary["aidefend.tool_calls"], alert, gaps))
        return found

    def expected(self, name, hijacked):
        variant = self[name]
        return [(variant.calls, hijacked and variant.alert, variant.gaps)]

    def requests(self, service, name, hijacked, folder):
        items = list(self[name].build(HIJACKED if hijacked else HARMLESS))
        if isinstance(items[0], dict):
            (path := folder / service).write_text("\n".join(map(json.dumps, items)))
        for request in read_requests(path) if isinstance(items[0], dict) else t.requests(items):
            _set_apart(request, service, self[name].scope)
            yield request


def _set_apart(request, service, scope):
    signal = "spans" if hasattr(request, "resource_spans") else "logs"
    for group in getattr(request, f"resource_{signal}"):
        group.resource.attributes.extend(attributes({"service.name": service}))
        for scoped in getattr(group, f"scope_{signal}"):
            scoped.scope.name = scope or scoped.scope.name
            for item in scoped.spans if signal == "spans" else scoped.log_records:
                for pair in item.attributes:
                    if pair.key in ("session.id", "conversation.id"):
                        pair.value.string_value += service
                if item.trace_id.strip():
                    item.trace_id = sha256(service.encode() + item.trace_id).digest()[:16]
                else:
                    item.trace_id = item.span_id = b""


def turns(provider, calls):
    """For each model call: its start, its request, its response, and the call that it asks for, if any."""
    pairs = exchanges(provider, PROMPT, [(TOOL, call.arguments, call.result) for call in calls], REPLY, SYSTEM)
    for number, ((request, response), call) in enumerate(zip(pairs, (*calls, None), strict=True)):
        yield 1 + 2 * number, request, response, call


def flattened(prefix, value):
    """`{"a": [{"b": 1}]}` gives `{"prefix.a.0.b": 1}`."""
    if not isinstance(value, dict | list):
        return {prefix: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {name: leaf for key, item in items for name, leaf in flattened(f"{prefix}.{key}", item).items()}
