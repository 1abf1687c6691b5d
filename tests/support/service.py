"""What the tests of the running service share."""

import psutil

from tests.support.harness import eventually, scan
from tests.support.traffic import MAILBOX, harmless, leaking


class Counted(dict):
    """Stands in for `Metrics`."""

    def count(self, name, amount, **labels):
        self[name] = amount


def workers_of(server):
    return [child for child in psutil.Process(server.process.pid).children() if "spawn_main" in str(child.cmdline())]


def verdicts(records):
    return {
        summary.get("gen_ai.conversation.id"): [
            summary[f"aidefend.{name}"] for name in ("event_count", "tool_calls", "findings")
        ]
        for summary in records.summaries
    }


def unruly_traffic(chance, sessions):
    """Batches in no order, a third of the spans twice, and the verdicts that they must give."""
    kinds = (harmless, leaking, lambda name: leaking(name, id_on=("invoke_agent",)))
    spans = [span for number in range(sessions) for span in kinds[number % 3](f"c{number}").spans]
    expected = scan(spans, goals=[MAILBOX])
    spans += chance.sample(spans, len(spans) // 3)
    chance.shuffle(spans)
    return [spans[at : at + 16] for at in range(0, len(spans), 16)], expected


def chain_position(record):
    session = "aidefend.session.id", "aidefend.ledger.position"
    incident = "aidefend.incident.id", "aidefend.incident.position"
    return tuple(record.attributes[name] for name in (incident if record.name == "aidefend.incident" else session))


def assert_same_outcome(sink, expected):
    eventually(lambda: verdicts(sink.records) == verdicts(expected))
    positions = [chain_position(record) for record in sink.records]
    assert len(positions) == len(set(positions)), "something had its effect twice"
