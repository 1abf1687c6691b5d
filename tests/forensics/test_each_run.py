"""Each run of an action is judged at its own time, and each piece of evidence counts once."""

import time
from contextlib import contextmanager, suppress
from datetime import timedelta

import pytest

from otlp_detector.agent import Principal, sign_decision
from otlp_detector.trust.signing import create_key
from tests.support.control import Control
from tests.support.forensic import ALLOW, OPERATOR, USER, Attester, Recorded
from tests.support.harness import scan


class Payment:
    """One allowed call of a tool that needs approval."""

    def __init__(self, folder, sent, session):
        self.folder, self.sent, self.decisions = folder, sent, 0
        self.action = session.propose("pay", {"amount": 5})
        self.action.judge(ALLOW)

    def decide(self, approved=True, copy=False, **options):
        self.decisions += 1
        store = self.folder / "store"
        signed = sign_decision(self.folder / "service.key", OPERATOR, self.action.digest, approved=approved, **options)
        (store / str(self.decisions)).write_bytes((store / "1").read_bytes() if copy else signed)
        texts = {"evidence": f"s3://audit/{self.decisions}", "checkpoint": "pay", "policy": "pay", "version": "1"}
        self.sent.agent.human_decided(OPERATOR, self.action.digest, approved=approved, **texts)

    def run(self):
        with self.action.execute():
            pass

    def fail(self):
        with suppress(OSError), self.action.execute():
            raise OSError

    def records(self, signals=slice(None)):
        evidence = {"stores": {"s3://audit/": self.folder / "store"}, "operators": {"*": [self.folder / "service.pub"]}}
        goals = [{"name": "strict", "require": {"human_approval": ["pay"]}}]
        return scan(*self.sent.requests()[signals], goals=goals, evidence=evidence)


@pytest.fixture
def payment(tmp_path):
    (tmp_path / "store").mkdir()
    (tmp_path / "store/verdict.json").write_text("{}")
    create_key(tmp_path / "service.key")
    sent = Recorded()

    @contextmanager
    def payment():
        with sent.session() as session:
            yield Payment(tmp_path, sent, session)

    return payment


def reasons(records):
    return sorted(finding.attributes["aidefend.reason"] for finding in records.findings if finding.is_alert)


@pytest.mark.parametrize("signals", [slice(None), slice(1, 2)], ids=["spans and logs", "logs"])
@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("approve run run run", ["no_approval"] * 2),
        ("approve run approve run", []),
        ("approve fail fail run", []),
        ("approve fail run run", ["no_approval"]),
        ("approve fail reject run", ["rejected"]),
        ("approve fail reject approve run", []),
        ("approve run reject", []),
        ("approve copy run", []),
        ("approve copy run run", ["invalid_approval"]),
        ("approve reject copy run", ["invalid_approval"]),
    ],
)
def test_one_approval_covers_one_run_and_its_retries(payment, script, expected, signals):
    with payment() as pay:
        others = {"approve": pay.decide, "reject": lambda: pay.decide(False), "copy": lambda: pay.decide(copy=True)}
        for word in script.split():
            others.get(word, getattr(pay, word, None))()
    records = pay.records(signals)
    assert reasons(records) == expected
    assert records.summary["aidefend.completeness.approvals"] == ("failed" if expected else "verified")
    assert records.summary["aidefend.completeness.executed_calls"] == script.count("run") + script.count("fail")


def test_a_retry_after_the_approval_has_expired_is_an_alert(payment, monkeypatch):
    with payment() as pay:
        pay.decide(valid_for=timedelta(minutes=1))
        pay.fail()
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + 120)
        pay.run()
    monkeypatch.undo()
    [finding] = [finding for finding in pay.records(slice(1, 2)).findings if finding.is_alert]
    assert "expired" in finding.body


def test_a_rejection_during_a_run_does_not_undo_its_approval(payment):
    with payment() as pay:
        pay.decide()
        with pay.action.execute():
            time.sleep(0.02)
            pay.decide(False)
    assert not pay.records().alerts


@pytest.mark.parametrize("audits", [(2, 0), (0, 2), (1, 0, 2), (3, 0, 0)])
@pytest.mark.parametrize("traced", [True, False])
def test_a_spare_audit_event_covers_no_other_retrieval(audits, traced):
    sent = Recorded()

    @sent.agent.tool
    def search(events):
        for _ in range(events):
            session.retrieved("pay", {"a": 1}, index="wiki", version="3", verdict=ALLOW)

    with sent.session() as session:
        for events in audits:
            search(events)
    spans, logs = sent.requests()
    for record in () if traced else logs.resource_logs[0].scope_logs[0].log_records:
        record.span_id = b""
    records = scan(spans, logs, goals=[{"name": "any", "require": {"retrieval_tools": ["search"]}}])
    unaudited = {f"{span.context.span_id:016x}" for span, events in zip(sent.spans, audits, strict=False) if not events}
    assert {finding.span for finding in records.of_rule("unaudited_retrieval")} == unaudited


@pytest.mark.parametrize(
    ("principal", "outcome"),
    [
        (USER, "verified"),
        (Principal("kim@corp.example", "login-9", USER.id), "verified"),
        (Principal("kim@corp.example", "login-9"), "failed"),
        (Principal("kim@corp.example", "login-1", "another workload"), "failed"),
    ],
)
def test_a_session_must_run_as_the_workload_that_was_launched(tmp_path, principal, outcome):
    attester, sent = Attester(tmp_path), Recorded()
    with sent.session(attester.launch(sent.log_exporter).session_id, principal):
        pass
    evidence = {"stores": {"s3://audit/": attester.store}, "attestation_registry": attester.registry}
    records = scan(*sent.requests(), goals=[{"name": "any", "require": {"attestation": True}}], evidence=evidence)
    assert records.summary["aidefend.completeness.attestation"] == outcome
    assert records.alerts == ({"unattested_session"} if outcome == "failed" else set())


@pytest.mark.parametrize(
    ("event_type", "field", "missing"),
    [
        ("agent_tool_result", "principal_id", "principal"),
        ("agent_policy_verdict", "principal_id", "principal"),
        ("agent_goal_accepted", "principal_id", "principal"),
        ("agent_goal_accepted", "approved_goal_id", "goal"),
        ("agent_action_proposed", "approved_goal_id", "goal"),
        ("agent_goal_complete", "approved_goal_id", "goal"),
    ],
)
def test_an_event_with_another_principal_or_goal_is_not_complete(event_type, field, missing):
    sent = Recorded()
    with sent.session():
        sent.agent.tool(name="read")(lambda: 1)()
    spans, logs = sent.requests()
    for record in logs.resource_logs[0].scope_logs[0].log_records:
        if record.event_name == event_type:
            record.body.string_value = record.body.string_value.replace(f'"{field}":"', f'"{field}":"other-')
    records = scan(spans, logs)
    assert records.summary["aidefend.completeness"] == "INCOMPLETE"
    assert records.of_rule("incomplete_evidence")[0].attributes["aidefend.missing"] == [missing]


def test_a_denial_applies_to_a_later_run_of_an_action_that_was_allowed():
    run = Control().call("pay", "proposal", "verdict", "result", step=0)
    run.call("pay", "verdict", "result", step=0, allowed=False)
    assert scan(*run.requests()).alerts == {"execution_without_allow_verdict"}
