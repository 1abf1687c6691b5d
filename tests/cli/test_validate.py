"""`validate` refuses a signed document that `serve` would ignore."""

import json

import pytest

from otlp_detector.cli.validate import command
from otlp_detector.errors import TrustError
from tests.support.documents import Issuer
from tests.support.traffic import MAILBOX

EXCEPTION = {"rule": "tool_outside_approved_task", "reason": "Known."}


@pytest.fixture
def issuer(tmp_path):
    return Issuer(tmp_path)


def validate(tmp_path, issuer, url=None):
    settings = {"trust": issuer.trust, "storage": {"url": url or f"sqlite:///{tmp_path}/absent.db"}}
    (tmp_path / "config.yaml").write_text(json.dumps({"processors": {"agent_drift": settings}}))
    try:
        command([tmp_path / "config.yaml"])
    except TrustError as error:
        return str(error)
    return ""


def test_a_file_that_was_rolled_back_is_refused(bench, ledger_url, tmp_path, issuer):
    issuer.file("goal", "mailbox", MAILBOX, revision=2)
    bench(trust=issuer.trust)
    assert not validate(tmp_path, issuer, ledger_url)
    issuer.file("goal", "mailbox", MAILBOX, revision=1)
    assert "revision 1 is older than revision 2" in validate(tmp_path, issuer, ledger_url)
    issuer.file("goal", "mailbox", {}, revision=2)
    assert "changes a revision that is in force" in validate(tmp_path, issuer, ledger_url)


def test_a_folder_may_keep_earlier_revisions(tmp_path, issuer):
    issuer.file("goal", "mailbox", {}, revision=1).rename(issuer.folder / "old.json")
    issuer.file("goal", "mailbox", MAILBOX, revision=2)
    assert not validate(tmp_path, issuer)
    assert not (tmp_path / "absent.db").exists()


@pytest.mark.parametrize(
    ("kind", "subject", "body", "says"),
    [
        ("exception", "CHG-1", {**EXCEPTION, "goal": "mailbox"}, ""),
        ("exception", "CHG-1", {**EXCEPTION, "goal": "mailbx"}, "no goal named mailbx; use one of mailbox"),
        ("baseline", "mailbx", {}, "no goal named mailbx"),
        ("reset", "mailbox/any", {}, ""),
        ("reset", "mailbx/any", {}, "no trend named mailbx/any"),
        ("goal", "copilot", {"match": {"service.name": "copi*"}}, "compares whole values"),
    ],
)
def test_a_document_that_names_nothing_is_refused(tmp_path, issuer, kind, subject, body, says):
    issuer.file("policy", "policy", {"goals": [MAILBOX]})
    issuer.file(kind, subject, body)
    problem = validate(tmp_path, issuer)
    assert says in problem and bool(problem) == bool(says)
