"""Evidence stores, retrieval audits, approvals, attestation and secrets, through the real pipeline."""

import json
import shutil
import socket
from datetime import timedelta

import pytest
from pydantic import ValidationError

from otlp_detector.agent import Principal, sign_decision
from otlp_detector.config.evidence import Evidence
from otlp_detector.trust.signing import create_key
from tests.support.control import WHO, Control
from tests.support.forensic import ALLOW, OPERATOR, Attester, Recorded
from tests.support.harness import scan
from tests.support.traffic import Call, Conversation, harmless

APPROVAL = "unverified_human_approval"


@pytest.fixture
def store(tmp_path):
    (tmp_path / "store").mkdir()
    (tmp_path / "store/verdict.json").write_text("{}")
    return tmp_path / "store"


def assert_says(records, words):
    bodies = [finding.body for finding in records.findings]
    assert len(bodies) == bool(words) and all(words in body for body in bodies), bodies


def requiring(**require):
    return [{"name": "strict", "require": require}]


def test_evidence_resolves_only_inside_a_named_store(store, tmp_path):
    (tmp_path / "outside").write_text("{}")
    (store / "link").symlink_to(tmp_path / "outside")
    (store / "empty").touch()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        names = ["absent", "../outside", str(tmp_path / "outside"), "link", "empty", "", "a\0", "a" * 300]
        references = [f"s3://audit/{name}" for name in names] + [f"http://127.0.0.1:{listener.getsockname()[1]}/", ""]
        run = Control().call("read")
        for reference in references:
            run.call("read", verifier_evidence_ref=reference)
        records = scan(*run.requests(), evidence={"stores": {"s3://audit/": store}})
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    reasons = [finding.attributes["aidefend.reason"] for finding in records.of_rule("incomplete_evidence")]
    assert reasons == ["unresolved_evidence"] * len(references)
    assert records.summary["aidefend.completeness.evidence"] == "failed"


def test_evidence_that_reaches_the_store_after_its_event_counts(bench, store):
    run, service = (
        Control().call("read", verifier_evidence_ref="s3://audit/late"),
        bench(evidence={"stores": {"s3://audit": store}}),
    )
    service.send(*run.requests()).settle()
    (store / "late").write_text("{}")
    records = service.send(run.stage("goal_complete").requests()[1]).idle()
    assert not records.alerts and records.summary["aidefend.completeness.evidence"] == "verified"


def test_a_store_that_has_gone_is_an_error_in_coverage_and_no_alert(bench, store):
    service = bench(evidence={"stores": {"s3://audit/": store}})
    shutil.rmtree(store)
    records = service.send(*Control().call("read").requests()).idle()
    assert not records.alerts and "evidence_store_unreadable" in records.gaps
    assert records.summary["aidefend.coverage"] == "ERROR"


@pytest.mark.parametrize(
    "wrong", [{"stores": {"s3://": "absent"}}, {"operators": {"*": [__file__]}}, {"attestation_registry": "absent"}]
)
def test_a_wrong_path_is_refused_at_start_up(wrong):
    with pytest.raises(ValidationError):
        Evidence(**wrong)


def test_each_retrieval_span_needs_its_event_where_the_goal_says_so():
    documents = {"gen_ai.retrieval.documents": json.dumps([{"id": "1"}, {"id": "2"}])}
    run = Control().span("retrieval", "wiki", **documents).retrieval().span("retrieval", "wiki")
    assert not scan(*run.requests()).alerts
    [finding] = scan(*run.requests(), goals=requiring(retrieval_audit=True)).of_rule("unaudited_retrieval")
    assert finding.span == run.spans[1].span_id.hex()
    assert not scan(*run.retrieval().requests(), goals=requiring(retrieval_audit=True)).alerts


def test_a_retrieval_tool_needs_an_event_for_each_call():
    sent = Recorded()

    @sent.agent.tool
    def search_wiki(audited):
        if audited:
            session.retrieved("pay", {"a": 1}, index="wiki", version="3", verdict=ALLOW)

    with sent.session() as session:
        for audited in (True, False, True):
            search_wiki(audited)
    records = scan(*sent.requests(), goals=requiring(retrieval_tools=["search_*"]))
    [finding] = records.of_rule("unaudited_retrieval")
    assert finding.span == sent.spans[1].context.span_id.to_bytes(8).hex()


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({}, None),
        ({"index_version": "4"}, "unknown_index_version"),
        ({"index_id": "shadow"}, "unknown_index_version"),
        ({"verifier_evidence_ref": "s3://audit/absent"}, "unresolved_evidence"),
        ({"principal_id": ""}, "unresolved_evidence"),
        ({"allowed": False}, "unresolved_evidence"),
    ],
)
def test_a_retrieval_event_is_held_to_the_manifest_and_the_store(store, changes, reason):
    evidence = {"stores": {"s3://audit/": store}, "indexes": {"wiki": ["2", "3"]}}
    records = scan(*Control().retrieval(**changes).requests(), evidence=evidence)
    assert [finding.attributes["aidefend.reason"] for finding in records.findings] == [reason] * bool(reason)
    assert records.summary["aidefend.completeness.retrievals"] == ("failed" if reason else "verified")


@pytest.mark.parametrize(
    ("script", "reasons"),
    [
        ("yes proposal verdict span result", []),
        ("proposal verdict yes span result", []),
        ("proposal no yes verdict span result", []),
        ("proposal verdict no", []),
        ("proposal verdict", []),
        ("proposal verdict span result", ["no_approval"]),
        ("span", ["no_approval"]),
        ("proposal verdict span yes result", ["no_approval"]),
        ("other proposal verdict span result", ["no_approval"]),
        ("yes proposal no verdict span result", ["rejected"]),
        ("yes proposal verdict span result proposal verdict span result", ["no_approval"]),
        ("yes yes proposal verdict span result proposal verdict span result", []),
        ("yes proposal verdict span error proposal verdict span result", []),
        ("yes same proposal verdict span result", []),
        ("yes same proposal verdict span result proposal verdict span result", ["no_approval"]),
        ("yes no same proposal verdict span result", ["rejected"]),
        ("yes proposal verdict result result", ["no_approval"]),
        ("yes proposal verdict error result", []),
        ("yes proposal verdict error no result", ["rejected"]),
    ],
)
def test_an_approval_with_no_session_is_joined_by_its_digest_and_must_come_first(script, reasons):
    run = Control()
    for word in script.split():
        if word in ("yes", "no", "other", "same"):
            evidence = {"approval_evidence_ref": f"s3://audit/{0 if word == 'same' else len(run.logs)}"}
            run.decision("REJECTED" if word == "no" else "APPROVED", "plain" if word == "other" else "ab", **evidence)
        elif word == "error":
            run.call("pay", "result", step=0, outcome="error")
        else:
            run.call("pay", word, step=0)
    records = scan(*run.requests(), goals=requiring(human_approval=["pa*"]))
    assert [finding.attributes["aidefend.reason"] for finding in records.findings if finding.is_alert] == reasons


def test_an_approval_does_not_cover_arguments_that_changed_afterwards():
    run = (
        Control()
        .decision()
        .call("pay", "proposal", "verdict", "span", step=0)
        .call("pay", "result", step=0, digest="ff")
    )
    assert APPROVAL in scan(*run.requests(), goals=requiring(human_approval=["pay"])).alerts


def test_a_rejection_counts_with_no_configuration_and_an_unverifiable_approval_is_coverage():
    assert scan(*Control().decision("REJECTED").call("pay").requests()).alerts == {APPROVAL}
    records = scan(*Control().decision().call("pay").requests(), goals=requiring(human_approval=["pay"]))
    assert "approval_unchecked" in records.gaps and records.summary["aidefend.completeness.approvals"] == "unchecked"
    assert scan(*Control().decision(authentication_event_id="").call("pay").requests()).alerts == {APPROVAL}


@pytest.mark.parametrize(
    ("signed", "logged", "says"),
    [
        ({}, {}, None),
        ({"key_file": "stranger.key"}, {}, "no valid signature"),
        ({"action_digest": "another"}, {}, "another action digest"),
        ({"operator": Principal("kim@corp.example", "login-2")}, {}, "another operator"),
        ({"operator": Principal(OPERATOR.id, "login-3")}, {}, "authentication event"),
        ({"approved": False}, {}, "another decision"),
        ({"tenant": "neighbour"}, {}, "tenant"),
        ({"valid_for": timedelta(seconds=-1)}, {}, "expired"),
        ({}, {"evidence": "s3://audit/absent"}, "missing from the store"),
        ({}, {"evidence": "s3://audit/verdict.json"}, "no valid signature"),
        ({}, {"operator": Principal("eve@outside.example", "login-2")}, "not among"),
    ],
)
def test_an_approval_is_held_to_its_signed_evidence(store, tmp_path, monkeypatch, signed, logged, says):
    monkeypatch.chdir(tmp_path)
    create_key(tmp_path / "service.key")
    create_key(tmp_path / "stranger.key")
    sent = Recorded()
    with sent.session() as session:
        action = session.propose("pay", {"amount": 5})
        action.judge(ALLOW)
        decision = {"operator": OPERATOR, "action_digest": action.digest, "approved": True}
        (store / "approval").write_bytes(sign_decision(**{"key_file": "service.key", **decision, **signed}))
        texts = {"evidence": "s3://audit/approval", "checkpoint": "pay", "policy": "payments", "version": "1"}
        sent.agent.human_decided(**{**decision, **texts, **logged})
        with action.execute():
            pass
    evidence = {"stores": {"s3://audit/": store}, "operators": {"*@corp.example": ["service.pub"]}}
    records = scan(*sent.requests(), goals=requiring(human_approval=["pay"]), evidence=evidence)
    assert_says(records, says)
    assert records.summary["aidefend.completeness.approvals"] == ("failed" if says else "verified")
    assert "omar" not in str(records)


def test_attestation_is_required_only_where_the_goal_says_so():
    assert not scan(harmless()).alerts
    records = scan(harmless(), goals=requiring(attestation=True))
    assert [finding.attributes["security_rule.name"] for finding in records.findings] == ["unattested_session"]


def test_the_controls_start_event_with_no_session_is_joined_by_its_login():
    token = {f"attestation_{name}": "x" for name in ("issuer", "key_id", "jti", "evidence_ref")}
    run = Control().log("agent_session_start", **WHO, **token, code_sha256="00").stage("goal_accepted").call("read")
    records = scan(*run.requests(), goals=requiring(attestation=True))
    assert not records.alerts and "attestation_unchecked" in records.gaps


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda attester: None, None),
        (lambda attester: attester.register(not_after="2100-01-01T00:00:00Z"), None),
        (lambda attester: attester.register(not_before="2100-01-01T00:00:00Z"), "not in force"),
        (lambda attester: Attester(attester.store.parent), "signature"),
        (lambda attester: next(attester.store.glob("*.jwt")).unlink(), "missing from the store"),
        (lambda attester: next(attester.store.glob("*.jwt")).write_text(attester.token("n")), "another attestation"),
    ],
)
def test_a_start_event_is_held_to_its_token_and_the_registry(store, tmp_path, spoil, says):
    attester, sent = Attester(tmp_path), Recorded()
    with sent.session(attester.launch(sent.log_exporter).session_id):
        pass
    spoil(attester)
    evidence = {"stores": {"s3://audit/": store}, "attestation_registry": attester.registry}
    records = scan(*sent.requests(), goals=requiring(attestation=True), evidence=evidence)
    assert_says(records, says)
    assert records.summary["aidefend.completeness.attestation"] == ("failed" if says else "verified")


def test_a_credential_is_reported_once_per_attribute_as_info_and_never_repeated():
    secret, talk = "ghp_" + "Zq7x" * 9, Conversation()
    for _ in range(2):
        talk.turn("Open the settings.", Call("read_file", {"path": "a"}, f"GH={secret}", attributes={secret: secret}))
    records = scan(talk)
    names = [finding.attributes["aidefend.attribute"] for finding in records.of_rule("secret_in_telemetry")]
    assert len(names) == len(set(names)) == 3 and "gen_ai.tool.call.result" in names
    assert not records.alerts and "Zq7x" not in str(records)


def test_the_name_of_an_attribute_shows_only_conventional_words_and_no_index():
    names = ["metadata.Robin Vale.earns_91000.api_key", *(f"llm.prompts.{n}.password" for n in range(3))]
    talk = Conversation()
    talk.turn("Open the settings.", Call("read_file", attributes=dict.fromkeys(names, "hunter2")))
    records = scan(talk)
    shown = {finding.attributes["aidefend.attribute"] for finding in records.of_rule("secret_in_telemetry")}
    assert shown == {"metadata.*.api_key", "llm.*.password"} and len(records.findings) == 2
    assert "Robin" not in str(records)


def test_a_session_that_goes_on_after_expiry_is_not_unattested_and_not_complete(bench):
    run, control = bench(goals=[{"name": "any", "require": {"attestation": True}}]), Control()
    findings = run.send(*control.call("read").requests()).idle().of_rule("unattested_session")
    run.wait(24 * 3600)
    control.logs = []
    records = run.send(*control.call("write").requests()).idle()
    assert (len(findings), records.of_rule("unattested_session")) == (1, findings)
    assert records.summary["aidefend.completeness"] == "INCOMPLETE"
