"""A trace that moves between the sessions of two workers, which keep no step with each other."""

from sqlalchemy import select

from otlp_detector.model.stats import Shard
from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.stages import Pipeline
from otlp_detector.storage.tables import inbox
from tests.support.documents import Issuer
from tests.support.traffic import MAILBOX, Call, Conversation


def test_a_finding_that_comes_after_a_copy_of_its_span_is_evaluated_in_its_new_session(bench, tmp_path):
    issuer = Issuer(tmp_path / "issuer")
    call, root = Conversation("approved", chats=False).turn("Tidy up my mail.", Call("delete_mailbox"))
    run = bench(trust=issuer.trust).send(
        issuer.post("goal", "mailbox", MAILBOX), issuer.post("task", "approved", {"allowed_tools": ["delete_mailbox"]})
    )
    assert run.send([call]).settle().alerts

    run.send([call, root]).now += nanoseconds(run.settings.sessions.reorder_window)
    with run.ledger.transaction() as connection:
        new = connection.scalar(select(inbox.c.session).where(inbox.c.arrived > 0))
    assert Pipeline(run.settings, run.ledger, run.keyring, ["test"], Shard(new % 1009, 1009)).evaluate(run.now)
    assert not run.settle().alerts
    assert run.idle().summary["aidefend.alerts"] == 0
