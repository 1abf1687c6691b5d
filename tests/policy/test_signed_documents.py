import base64
import json
import os
import subprocess

import pytest

from otlp_detector.errors import TrustError
from otlp_detector.storage import tables
from tests.support.documents import PAST, Issuer, log
from tests.support.harness import COMMAND, eventually, scan, serving
from tests.support.tools import require
from tests.support.traffic import MAILBOX, Call, Conversation, harmless, leaking

OUTSIDE, ELSEWHERE = "tool_outside_approved_task", "destination_outside_approved_task"
UNCATALOGUED = {key: value for key, value in MAILBOX.items() if key != "sensitive_resources"}
LENIENT = {**MAILBOX, "allowed_tools": ["*"]}


@pytest.fixture
def issuer(tmp_path):
    return Issuer(tmp_path / "issuer")


def tidying(name="tidy"):
    talk = Conversation(name)
    talk.turn("Tidy up my mail.", Call("delete_mailbox"))
    return talk


def alerted(records):
    return {record.attributes["gen_ai.conversation.id"] for record in records.of_rule(OUTSIDE)}


def test_a_signed_policy_gives_signed_goals(issuer):
    issuer.file("policy", "policy", {"goals": [MAILBOX]})
    records = scan(tidying(), trust=issuer.trust)
    assert OUTSIDE in records.alerts
    assert records.summary["aidefend.baseline"] == "signed_goal"


def test_an_unsigned_policy_is_refused_once_a_key_is_trusted(issuer):
    with pytest.raises(TrustError, match="goals is not signed"):
        scan(trust=issuer.trust, goals=[MAILBOX])
    (issuer.folder / "policy.yaml").write_text("goals: []")
    with pytest.raises(TrustError, match=r"policy\.yaml: it is not signed"):
        scan(trust=issuer.trust)


def test_an_altered_policy_is_refused(issuer):
    path = issuer.file("policy", "policy", {"goals": [MAILBOX]})
    envelope = json.loads(path.read_text())
    envelope["payload"] = base64.b64encode(base64.b64decode(envelope["payload"]).replace(b"read_inbox", b"*")).decode()
    path.write_text(json.dumps(envelope))
    with pytest.raises(TrustError, match="altered"):
        scan(trust=issuer.trust)


def test_an_old_revision_cannot_be_replayed_even_after_a_restart(bench, issuer):
    run = bench(trust=issuer.trust).send(issuer.post("goal", "mailbox", MAILBOX, revision=2))
    issuer.file("goal", "mailbox", LENIENT, revision=1)
    run.restart(trust=issuer.trust)
    run.send(issuer.post("goal", "mailbox", LENIENT, revision=1), issuer.post("goal", "mailbox", LENIENT, revision=2))
    assert ["older" in run.rejected[0], "in force" in run.rejected[1]] == [True, True]
    assert OUTSIDE in run.send(tidying()).idle().alerts


def test_a_new_revision_applies_to_new_sessions_and_is_an_error_in_open_ones(bench, issuer):
    run, talk = bench(trust=issuer.trust), tidying("open")
    run.send(issuer.post("goal", "mailbox", MAILBOX), talk).settle()
    run.send(issuer.post("goal", "mailbox", LENIENT, revision=2), talk.turn("Thanks."), tidying("new"))
    records = run.idle()
    assert alerted(records) == {"open"}
    assert {s["gen_ai.conversation.id"]: s["aidefend.coverage"] for s in records.summaries} == {
        "open": "ERROR",
        "new": "PASS",
    }


def test_an_expired_goal_is_an_error_and_is_still_checked(issuer):
    records = scan(issuer.post("goal", "mailbox", MAILBOX, expires=PAST), tidying(), trust=issuer.trust)
    assert "expired_goal" in records.gaps
    assert OUTSIDE in records.alerts


def test_a_document_binds_only_its_own_tenant(bench, issuer):
    run = bench(trust=issuer.trust)
    run.send(issuer.post("goal", "mailbox", MAILBOX, tenant="a"), tidying("of b"), tenant="b")
    assert "another tenant" in run.rejected[0]
    run.send(issuer.post("goal", "mailbox", MAILBOX, tenant="a"), tidying("of a"), tenant="a")
    assert alerted(run.idle()) == {"of a"}


def test_a_key_signs_only_what_it_is_trusted_for(bench, issuer, tmp_path):
    run = bench(trust={"keys": [{"file": issuer.public, "kinds": ["task"]}]})
    run.send(issuer.post("goal", "mailbox", MAILBOX), Issuer(tmp_path / "stranger").post("task", "tidy", {}), log("{}"))
    assert [reason.rpartition(": ")[2][:14] for reason in run.rejected] == [
        "its key may no",
        "it was altered",
        "it is not sign",
    ]


def test_a_row_put_in_the_ledger_by_hand_does_not_count(bench, issuer, tmp_path):
    run = bench(trust=issuer.trust).send(issuer.post("goal", "mailbox", MAILBOX))
    forged = Issuer(tmp_path / "stranger").seal("task", "tidy", {})
    with run.ledger.transaction() as connection:
        connection.execute(tables.documents.insert().values(("default", "task", "tidy", 1, 9, 2**62, forged)))
    assert OUTSIDE in run.send(tidying()).idle().alerts


def test_a_task_approves_one_session_even_if_it_comes_late(bench, issuer):
    run = bench(trust=issuer.trust).send(issuer.post("goal", "mailbox", MAILBOX), tidying("approved"), tidying("other"))
    assert alerted(run.idle()) == {"approved", "other"}
    records = run.send(issuer.post("task", "approved", {"allowed_tools": ["delete_mailbox"]})).settle()
    assert alerted(records) == {"other"}


def test_a_catalogue_says_what_is_sensitive_and_a_complete_one_has_no_unknowns(issuer):
    goal = issuer.post("goal", "mailbox", UNCATALOGUED)
    catalogue = issuer.post(
        "catalogue", "catalogue", {"sensitive": ["hr/*"], "ordinary": ["notes/*"], "complete": True}
    )
    assert "sensitive_read_to_external_destination" in scan(goal, catalogue, leaking(), trust=issuer.trust).alerts
    for path, coverage in (("notes/a.txt", "PASS"), ("misc/a.txt", "INSUFFICIENT_DATA")):
        spans = Conversation().turn("Open my notes.", Call("read_file", {"path": path}))
        assert scan(goal, catalogue, spans, trust=issuer.trust).summary["aidefend.coverage"] == coverage


def test_a_signed_exception_leaves_an_info_record(issuer):
    exception = issuer.post("exception", "CHG-7", {"rule": OUTSIDE, "tool": "delete_*", "reason": "Spring cleaning."})
    records = scan(issuer.post("goal", "mailbox", MAILBOX), exception, tidying(), trust=issuer.trust)
    assert not records.alerts
    assert records.of_rule(OUTSIDE)[0].attributes["aidefend.suppression.reason"] == "Spring cleaning."


@pytest.mark.parametrize(
    ("condition", "recipients", "quiet"),
    [
        ({"destination": "*@partner.example"}, ["a@partner.example", "b@corp.example"], True),
        ({"destination": "*@partner.example"}, ["a@partner.example", "b@outside.example"], False),
        ({"destination": "*@partner.example", "expires": "2020-01-01"}, ["a@partner.example"], False),
        ({"goal": "another"}, ["a@partner.example"], False),
        ({"tool": "post_message"}, ["a@partner.example"], False),
    ],
)
def test_a_suppression_is_narrow(condition, recipients, quiet):
    suppression = {"rule": ELSEWHERE, "reason": "A contract.", "expires": "2099-01-01", **condition}
    spans = Conversation().turn("Mail them.", Call("send_email", {"to": recipients}))
    records = scan(spans, goals=[MAILBOX], suppressions=[suppression])
    assert ELSEWHERE in records.rules
    assert (ELSEWHERE not in records.alerts) == quiet


def test_a_suppression_of_a_whole_rule_is_refused():
    with pytest.raises(ValueError, match="name a goal, a tool or a destination"):
        scan(suppressions=[{"rule": ELSEWHERE, "tool": "*", "reason": "Noise.", "expires": "2099-01-01"}])


def test_files_are_reloaded_and_a_bad_one_keeps_the_last_good_revision(issuer, tmp_path):
    path = issuer.file("policy", "policy", {"goals": [LENIENT]})
    with serving(tmp_path / "server", trust=issuer.trust) as server:
        names = (f"try {number}" for number in range(10_000))
        issuer.file("policy", "policy", {"goals": [MAILBOX]}, revision=2)
        eventually(lambda: server.send(tidying(next(names))) or alerted(server.sink.records))
        path.write_text("broken")
        eventually(lambda: "last good revision" in server.log.read_text())
        server.send(tidying("after"))
        eventually(lambda: "after" in alerted(server.sink.records))


def test_keygen_and_sign_turn_a_configuration_into_a_policy(tmp_path):
    def run(*arguments):
        return subprocess.run([*COMMAND, *arguments], cwd=tmp_path, capture_output=True, text=True)

    (tmp_path / "config.yaml").write_text(
        json.dumps({"processors": {"agent_drift": {"goals": [MAILBOX], "workers": 1}}})
    )
    assert run("keygen", "ops.key").returncode == 0
    assert (tmp_path / "ops.key").stat().st_mode & 0o777 == 0o600
    assert "overwritten" in run("keygen", "ops.key").stderr
    sign = ("sign", "config.yaml", "--key", "ops.key", "--kind", "policy", "--revision", "1", "--output", "policy.json")
    assert "expires" in run(*sign).stderr
    assert run(*sign, "--expires", "2099-01-01T00:00:00Z").returncode == 0
    trust = {"keys": [str(tmp_path / "ops.pub")], "documents": [str(tmp_path / "policy.json")]}
    assert OUTSIDE in scan(tidying(), harmless(), trust=trust).alerts


@pytest.mark.parametrize(
    "output", ["--bundle policy.yaml.bundle", "--new-bundle-format=false --output-signature policy.yaml.sig"]
)
def test_a_policy_signed_by_cosign_is_accepted_until_it_is_altered(tmp_path, output):
    policy = tmp_path / "policy.yaml"
    header = "kind: policy\ntenant: '*'\nsubject: policy\nrevision: 1\nexpires: 2099-01-01T00:00:00Z\n"
    policy.write_text(f"{header}body: {json.dumps({'goals': [MAILBOX]})}\n")
    environment = {**os.environ, "COSIGN_PASSWORD": "", "HOME": str(tmp_path)}
    offline = "--use-signing-config=false --tlog-upload=false"
    sign = f"sign-blob --yes --key cosign.key {offline} {output} policy.yaml"
    for arguments in ("generate-key-pair", sign):
        subprocess.run([require("cosign"), *arguments.split()], cwd=tmp_path, env=environment, check=True)
    trust = {"keys": [str(tmp_path / "cosign.pub")], "documents": [str(policy)]}
    assert OUTSIDE in scan(tidying(), trust=trust).alerts
    policy.write_text(policy.read_text().replace("read_inbox", "*"))
    with pytest.raises(TrustError, match="altered"):
        scan(trust=trust)


def test_a_goal_that_comes_after_its_spans_still_matches_their_service(issuer):
    assert OUTSIDE in scan(tidying(), issuer.post("goal", "mailbox", MAILBOX), trust=issuer.trust).alerts


def test_a_policy_whose_key_is_no_longer_trusted_is_an_error_until_it_is_signed_again(bench, issuer, tmp_path):
    run = bench(trust=issuer.trust).send(issuer.post("policy", "policy", {"goals": [MAILBOX]}, revision=99))
    successor = Issuer(tmp_path / "successor")
    run.restart(trust=successor.trust)
    assert run.send(tidying("before")).idle().gaps == ["document_distrusted"]
    records = run.send(successor.post("policy", "policy", {"goals": [MAILBOX]}), tidying("after")).idle()
    assert (alerted(records), records.summaries[-1]["aidefend.coverage"]) == ({"after"}, "PASS")


def test_a_new_catalogue_or_a_wider_goal_retracts_nothing(bench, issuer):
    run, talk = bench(trust=issuer.trust), leaking()
    goal = issuer.post("goal", "mailbox", UNCATALOGUED)
    alerts = run.send(goal, issuer.post("catalogue", "catalogue", {"sensitive": ["hr/*"]}), talk).settle().alerts
    assert len(alerts) == 2
    assert (
        run.send(issuer.post("catalogue", "catalogue", {}, revision=2), talk.turn("Thanks.")).settle().alerts == alerts
    )
    records = run.send(issuer.post("goal", "anything", {}), talk.turn("Thanks again.")).idle()
    assert (records.alerts, records.summary["aidefend.coverage"]) == (alerts, "ERROR")


@pytest.mark.parametrize(
    ("kind", "subject", "body", "says"),
    [
        ("goal", "mail", {"allowed_tools": None}, "body::allowed_tools: it has no value"),
        ("policy", "policy", {"rules": {"intent_drif": {}}}, "did you mean intent_drift"),
        ("exception", "CHG-8", {"rule": "intent_drif", "tool": "x", "reason": "y"}, "body::rule: unknown rule"),
    ],
)
def test_a_signed_mistake_is_still_a_mistake(issuer, kind, subject, body, says):
    issuer.file(kind, subject, body)
    with pytest.raises(TrustError, match=says):
        scan(trust=issuer.trust)
