"""Signed documents that nothing needs any more are deleted, without harm to those that follow."""

from datetime import UTC, datetime

from sqlalchemy import select

from otlp_detector.model.time import nanoseconds
from otlp_detector.pipeline.retention import delete_expired
from otlp_detector.storage.tables import documents
from tests.support.documents import Issuer
from tests.support.traffic import MAILBOX, START, Call, Conversation

DAY = 24 * 3600
TASK = {"allowed_tools": ["delete_mailbox"]}


def in_days(days):
    return datetime.fromtimestamp(START / 1e9 + days * DAY, UTC)


def kinds_after(run, days):
    run.wait(days * DAY)
    with run.ledger.transaction() as connection:
        delete_expired(connection, run.now, nanoseconds(DAY))
        return connection.scalars(select(documents.c.kind).order_by(documents.c.kind)).all()


def test_an_expired_task_is_deleted_and_the_next_one_still_reaches_the_workers(bench, tmp_path):
    issuer = Issuer(tmp_path)
    run = bench(trust=issuer.trust)
    run.send(issuer.post("goal", "mailbox", MAILBOX), issuer.post("task", "old", TASK, expires=in_days(1)))
    run.send(Conversation("old").turn("Hello.")).idle()
    assert kinds_after(run, 3) == ["goal"]
    run.send(issuer.post("task", "new", TASK), Conversation("new").turn("Tidy up my mail.", Call("delete_mailbox")))
    assert "tool_outside_approved_task" not in run.idle().alerts


def test_an_expired_revision_keeps_an_older_one_out_for_as_long_as_that_is_valid(bench, tmp_path):
    issuer = Issuer(tmp_path)
    wide = issuer.post("task", "c", TASK, expires=in_days(30))
    run = bench(trust=issuer.trust).send(wide, issuer.post("task", "c", {}, revision=2, expires=in_days(1)))
    assert kinds_after(run, 3) == ["task"]
    assert "older than revision 2" in run.send(wide).rejected[0]
