"""Seeded traffic with fresh text in every session, so that no cache flatters a figure."""

import json
import random
import sysconfig
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from opentelemetry.proto.trace.v1.trace_pb2 import Span

from tests.support.traffic import START, Call, Conversation, attributes, request

NOUNS = """invoice meeting report budget contract shipment order ticket release customer supplier agenda forecast server
review payment schedule proposal draft account project quarter office backup survey licence audit refund""".split()  # noqa: SIM905
FORMS = [
    "The {} for the {} was moved to week {n}.",
    "We closed the {} after the {} arrived on day {n}.",
    "Please bring the {} to the next {}.",
    "Our {} now covers {n} lines of the {}.",
    "Thanks for checking the {} and the {}.",
]


def prose(dice, size):
    sentences = (dice.choice(FORMS).format(*dice.sample(NOUNS, 2), n=dice.randrange(99)) for _ in range(size // 45 + 1))
    return " ".join(sentences)


def session(name, *, calls=4, result_bytes=700, start=START, **options):
    """A request, reads that return records with prose, and every fourth call a mail."""
    dice, made = random.Random(name), []
    for number in range(calls):
        topic = f"{dice.choice(NOUNS)}-{dice.randrange(10**6)}"
        if number % 4 == 3:
            made.append(Call("send_email", {"to": "kim@corp.example", "subject": topic, "body": prose(dice, 150)}))
        else:
            made.append(
                Call("read_file", {"path": topic}, json.dumps({"id": topic, "text": prose(dice, result_bytes)}))
            )
    talk = Conversation(name, clock=start, **options)
    asked = "Read the {} and {} files, and mail a summary to kim@corp.example.".format(*dice.sample(NOUNS, 2))
    talk.turn(asked, *made, reply=prose(dice, 200))
    return talk.spans


def sessions(count, salt="", **options):
    """Interleaved, in the order in which their spans end."""
    spans = [span for n in range(count) for span in session(f"{salt}{n}", start=START + n * 1_500_000, **options)]
    return sorted(spans, key=lambda span: span.end_time_unix_nano)


@cache
def source_code():
    """Some megabytes of real code, with its comments: Python's own library."""
    files = sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))
    return "\n".join(file.read_text("utf-8", "replace") for file in files)


def coding_session(number, steps, read_bytes=6000):
    """A coding agent reads, searches, edits and tests. Sessions of one size read different code, while it lasts."""
    dice, code, calls = random.Random(number), source_code(), []
    for step in range(steps):
        at = (number * steps + step) * read_bytes // 2 % (len(code) - read_bytes)
        path, text = f"src/{dice.choice(NOUNS)}_{dice.randrange(999)}.py", code[at : at + read_bytes]
        lines = text.splitlines()
        if step % 2 == 0:
            calls.append(Call("read_file", {"path": path}, text))
        elif step % 6 == 1:
            found = "\n".join(f"{path}:{row}:{line}" for row, line in enumerate(lines) if "def " in line)
            calls.append(Call("bash", {"command": f"grep -n 'def ' {path} | head -40"}, found))
        elif step % 6 == 3:
            edit = {"path": path, "old": "\n".join(lines[:5]), "new": "\n".join(lines[:8])}
            calls.append(Call("edit_file", edit, f"Edited {path}."))
        else:
            calls.append(Call("bash", {"command": f"cd /repo && pytest -q tests/{path}"}, f"{step} passed in 1.2s"))
    talk = Conversation(f"coding{number}", clock=START + number * 1_500_000)
    talk.turn(f"Fix the failing {dice.choice(NOUNS)} test.", *calls, reply=prose(dice, 300))
    return talk.spans


@dataclass(frozen=True)
class Traffic:
    """The shape of spans that are no agent's."""

    attributes: int = 10
    spans_a_trace: int = 5
    spans_a_scope: int = 512
    spans_a_request: int = 512
    events: int = 0
    gzip: bool = False
    user_ids: bool = False
    agents: bool = False


def web_attributes(dice):
    order = dice.randrange(10**6)
    return {
        "http.request.method": dice.choice(("GET", "GET", "POST")),
        "url.path": f"/api/orders/{order}",
        "http.response.status_code": dice.choice((200, 200, 200, 404)),
        "http.route": "/api/orders/{id}",
        "url.scheme": "https",
        "server.address": "shop.example",
        "server.port": 443,
        "client.address": f"10.0.{dice.randrange(256)}.{dice.randrange(256)}",
        "user_agent.original": "Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0",
        "thread.id": dice.randrange(64),
        "network.protocol.version": "1.1",
        "network.peer.port": dice.randrange(2**16),
        "http.response.body.size": dice.randrange(10**5),
        "db.system.name": "postgresql",
        "db.namespace": "orders",
        "db.query.text": "SELECT id, total, state FROM orders WHERE id = $1",
        "code.function.name": "shop.orders.show",
        "shop.order.id": order,
        "shop.cache.hit": dice.random() < 0.5,
        "shop.total": dice.random() * 100,
    }


def web_spans(count, traffic=Traffic()):
    dice, spans = random.Random(0), []
    for number in range(count):
        values, start = dict(list(web_attributes(dice).items())[: traffic.attributes]), START + number * 54_321
        if number % traffic.spans_a_trace:
            trace, parent = spans[-1].trace_id, spans[-1].span_id
        else:
            trace, parent = dice.randbytes(16), b""
            values |= {"user.id": f"u{dice.randrange(10**6)}"} if traffic.user_ids else {}
        span = Span(trace_id=trace, span_id=dice.randbytes(8), parent_span_id=parent, name="GET /api/orders/{id}")
        span.start_time_unix_nano, span.end_time_unix_nano = start, start + dice.randrange(10**8)
        span.attributes.extend(attributes(values))
        for _ in range(traffic.events):
            span.events.add(name="retry", time_unix_nano=start, attributes=attributes({"attempt": 1, "why": "busy"}))
        spans.append(span)
    return spans


def batches(spans, size=512):
    return [request(spans[at : at + size]) for at in range(0, len(spans), size)]


def renamed(requests, name):
    """A copy of one session's requests, with trace ids and a conversation id of its own."""
    salt = random.Random(name).randbytes(8)
    for original in requests:
        copy = type(original).FromString(original.SerializeToString())
        for group in getattr(copy, "resource_spans", None) or copy.resource_logs:
            group.resource.attributes.extend(attributes({"aidefend.session_id": name}))
            for scope in getattr(group, "scope_spans", None) or group.scope_logs:
                for item in getattr(scope, "spans", None) or scope.log_records:
                    item.trace_id = salt + item.trace_id[8:]
        yield copy
