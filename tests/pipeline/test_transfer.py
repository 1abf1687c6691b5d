"""A trace that moves between the sessions of two workers, which keep no step with each other."""

from sqlalchemy import select

from otlp_detector.model.stats import Shard
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.storage.tables import inbox
from tests.support.papers import Office
from tests.support.traffic import MAILBOX, Call, Conversation


def test_a_finding_that_comes_after_a_copy_of_its_span_is_judged_in_its_new_session(bench, tmp_path):
    office = Office(tmp_path / "office")
    call, root = Conversation("approved", chats=False).turn("Tidy up my mail.", Call("delete_mailbox"))
    run = bench(trust=office.trust).send(
        office.post("goal", "mailbox", MAILBOX), office.post("task", "approved", {"allowed_tools": ["delete_mailbox"]})
    )
    assert run.send([call]).settle().alerts

    run.send([call, root]).now += nanoseconds(run.settings.sessions.reorder_window)
    with run.ledger.transaction() as connection:
        new = connection.scalar(select(inbox.c.session).where(inbox.c.arrived > 0))
    assert Pipeline(run.settings, run.ledger, run.keyring, ["test"], Shard(new % 1009, 1009)).evaluate(run.now)
    assert not run.settle().alerts
    assert run.idle().summary["aidefend.alerts"] == 0
