"""A tenant at its limit costs the one writer little."""

import pytest

from otlp_detector.errors import UnavailableError
from otlp_detector.otlp.bodies import Body
from otlp_detector.otlp.otlp_json import dump
from otlp_detector.otlp.signals import JSON, LOGS, TRACES
from otlp_detector.receiver.callers import Caller
from otlp_detector.service.ingest_queue import IngestQueue
from tests.support.documents import log
from tests.support.harness import Bench
from tests.support.service import Counted
from tests.support.traffic import harmless, request

SPANS = request(harmless().spans)


@pytest.mark.parametrize(
    ("body", "items"),
    [
        (Body(TRACES, SPANS.SerializeToString() * 2), 16),
        (Body(TRACES, dump(SPANS), JSON), 8),
        (Body(LOGS, log("text").SerializeToString() * 3), 3),
        (Body(LOGS, dump(log("text")), JSON), 1),
        (Body(TRACES, b"\xff"), 0),
        (Body(TRACES, b'{"other":' + b"[" * 100_000, JSON), 0),
    ],
)
def test_a_refused_request_is_counted_but_never_decoded(tmp_path, monkeypatch, body, items):
    run, counted = Bench(f"sqlite:///{tmp_path}/ledger.db", limits={"items_per_second": 1}), Counted()
    queue = IngestQueue(run.pipeline, counted)
    queue.accept(Body(TRACES, SPANS.SerializeToString() * 10), Caller("busy"))
    monkeypatch.delattr(Body, "decode")
    with pytest.raises(UnavailableError, match="items_per_second"):
        queue.accept(body, Caller("busy"))
    assert counted["refused_items"] == items
