"""Seeded traffic with fresh text in every session, so that no cache flatters a figure."""

import json
import random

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


def web_spans(count):
    """Not an agent's: five to a trace, with ten attributes each."""
    dice = random.Random(0)
    names = "http.request.method url.path url.scheme server.address client.address http.route user_agent.original"
    values = attributes(
        dict.fromkeys(names.split(), "some value")
        | {"server.port": 443, "http.response.status_code": 200, "thread.id": 7}
    )
    traces = [dice.randbytes(16) for _ in range(count // 5)]
    return [
        Span(trace_id=trace, span_id=dice.randbytes(8), parent_span_id=dice.randbytes(8), name="GET", attributes=values)
        for trace in traces
        for _ in range(5)
    ]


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
