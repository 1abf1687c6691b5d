"""A signed document that comes when its session has left memory."""

import pytest

from otlp_detector.otlp.otlp_json import dump
from otlp_detector.verify.ledger import LedgerCheck
from tests.support.approvals import FACT, GOAL, sending
from tests.support.documents import Issuer
from tests.support.harness import as_request


@pytest.mark.parametrize(
    ("kind", "subject", "body"), [("task", "c", {"allowed_tools": ["read_file"]}), ("tool_approval", "c/call-1", FACT)]
)
def test_its_stored_results_are_those_that_the_traces_give(bench, tmp_path, kind, subject, body):
    issuer, traces = Issuer(tmp_path), tmp_path / "traces.json"
    *early, late = issuer.post("goal", "mailbox", GOAL, revision=7), sending(), issuer.post(kind, subject, body)
    run = bench(trust=issuer.trust).send(*early)
    run.idle()
    run.send(late).idle()

    traces.write_bytes(b"\n".join(dump(as_request(each)) for each in (*early, late)))
    check = LedgerCheck(run.ledger, run.settings, run.keyring.public_keys(), run.keyring)
    assert not list(check.faults(run.now, [traces]))
    assert check.checked["replayed sessions"] == 1
