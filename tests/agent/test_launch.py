import json
import os
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter

from otlp_detector.agent import Principal
from otlp_detector.agent.launch import AttestationError, ConflictError, Launcher, Registry, measure
from otlp_detector.errors import TrustError, UnavailableError
from tests.support.forensic import OPERATOR, USER, Attester


@pytest.fixture
def attester(tmp_path):
    return Attester(tmp_path)


@pytest.fixture
def launcher(attester):
    with closing(attester.launcher()) as launcher:
        yield launcher


def delivered(launcher):
    exporter = InMemoryLogRecordExporter()
    assert launcher.deliver(exporter)
    return [json.loads(log.log_record.body) for log in exporter.get_finished_logs()]


def test_a_good_launch_writes_one_start_event_without_the_token(attester, launcher):
    nonce = launcher.issue_nonce(USER, "a")
    token = attester.token(nonce)
    receipt = launcher.start(USER, "a", attester.bundle, token)
    [event] = delivered(launcher)
    assert (event["session_id"], event["event_id"]) == (receipt.session_id, receipt.event_id)
    assert (event["principal_id"], event["code_sha256"]) == (USER.id, measure(attester.bundle))
    assert nonce not in str(event) and token not in str(event)
    assert delivered(launcher) == []


@pytest.mark.parametrize(
    ("defect", "cause"),
    [
        (lambda now: {"key": Ed25519PrivateKey.generate()}, "signature"),
        (lambda now: {"kid": "k2"}, "not in the registry"),
        (lambda now: {"algorithm": "none"}, "not an EdDSA JWT"),
        (lambda now: {"algorithm": "HS256", "key": "k" * 32}, "not an EdDSA JWT"),
        (lambda now: {"sub": OPERATOR.id}, "subject"),
        (lambda now: {"aud": "billing"}, "audience"),
        (lambda now: {"iss": "someone"}, "issuer"),
        (lambda now: {"nonce": "guessed"}, "nonce"),
        (lambda now: {"nonce": ""}, "required claims"),
        (lambda now: {"code_sha256": "0" * 64}, "code digest"),
        (lambda now: {"iat": now - 400}, "stale"),
        (lambda now: {"iat": now + 100}, "future"),
        (lambda now: {"nbf": now + 100}, "future"),
        (lambda now: {"exp": now - 1}, "expired"),
        (lambda now: {"iat": float("nan")}, "stale"),
        (lambda now: {"exp": None}, "required claims"),
        (lambda now: {"jti": None}, "required claims"),
        (lambda now: {"evidence_ref": None}, "required claims"),
    ],
)
def test_a_bad_token_is_refused_and_does_not_use_up_the_nonce(attester, launcher, defect, cause):
    nonce = launcher.issue_nonce(USER, "a")
    with pytest.raises(AttestationError, match=cause):
        launcher.start(USER, "a", attester.bundle, attester.token(nonce, **defect(int(time.time()))))
    assert delivered(launcher) == []
    assert launcher.start(USER, "a", attester.bundle, attester.token(nonce))


@pytest.mark.parametrize("token", ["", "a.b.c", "é", "\ud800", "a" * 100_000], ids=range(5))
def test_text_that_is_no_token_is_refused(attester, launcher, token):
    with pytest.raises(AttestationError):
        launcher.start(USER, "a", attester.bundle, token)


def test_a_retired_key_starts_nothing(attester):
    attester.register(not_after="2020-01-01T00:00:00Z")
    with pytest.raises(AttestationError, match="not in force"):
        attester.launch(InMemoryLogRecordExporter())


@pytest.mark.parametrize(("workload", "launch_id"), [(USER, "b"), (OPERATOR, "a")])
def test_a_nonce_is_good_only_for_its_workload_and_launch(attester, launcher, workload, launch_id):
    token = attester.token(launcher.issue_nonce(workload, launch_id))
    with pytest.raises(ConflictError, match="nonce"):
        launcher.start(USER, "a", attester.bundle, token)


def test_a_nonce_expires(attester, launcher, monkeypatch):
    nonce, later = launcher.issue_nonce(USER, "a"), time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(ConflictError, match="nonce"):
        launcher.start(USER, "a", attester.bundle, attester.token(nonce))


def test_a_bundle_changed_after_attestation_is_refused(attester, launcher):
    token = attester.token(launcher.issue_nonce(USER, "a"))
    attester.bundle.write_bytes(b"other code")
    with pytest.raises(AttestationError, match="code digest"):
        launcher.start(USER, "a", attester.bundle, token)


@pytest.mark.parametrize("make", [lambda path, bundle: path.symlink_to(bundle), lambda path, _: os.mkfifo(path)])
def test_a_bundle_must_be_a_regular_file(attester, launcher, tmp_path, make):
    make(tmp_path / "other", attester.bundle)
    with pytest.raises(AttestationError, match="regular file"):
        launcher.start(USER, "a", tmp_path / "other", attester.token(launcher.issue_nonce(USER, "a")))


def test_an_exact_retry_gets_the_same_receipt_even_from_another_launcher(attester, launcher):
    token = attester.token(launcher.issue_nonce(USER, "a"))
    receipt = launcher.start(USER, "a", attester.bundle, token)
    with closing(attester.launcher()) as restarted:
        assert restarted.start(USER, "a", attester.bundle, token) == receipt
    assert len(delivered(launcher)) == 1


def test_a_retry_with_anything_changed_is_a_conflict(attester, launcher):
    nonce = launcher.issue_nonce(USER, "a")
    token = attester.token(nonce)
    launcher.start(USER, "a", attester.bundle, token)
    for workload, launch_id, presented in [
        (USER, "a", attester.token(nonce)),
        (USER, "a", attester.token(launcher.issue_nonce(USER, "a"))),
        (USER, "b", token),
        (Principal(USER.id, "another login", USER.workload_id), "a", token),
    ]:
        with pytest.raises(ConflictError):
            launcher.start(workload, launch_id, attester.bundle, presented)
    assert len(delivered(launcher)) == 1


def test_a_reused_jti_is_refused_and_the_nonce_is_given_back(attester, launcher):
    launcher.start(USER, "a", attester.bundle, attester.token(launcher.issue_nonce(USER, "a"), jti="once"))
    nonce = launcher.issue_nonce(USER, "b")
    with pytest.raises(ConflictError, match="jti"):
        launcher.start(USER, "b", attester.bundle, attester.token(nonce, jti="once"))
    launcher.start(USER, "b", attester.bundle, attester.token(nonce))
    assert len(delivered(launcher)) == 2


@pytest.mark.parametrize("same_token", [False, True])
def test_launches_that_race_for_one_nonce_start_one_session(attester, ledger_url, request, same_token):
    attester.database = ledger_url
    launcher = attester.launcher()
    request.addfinalizer(launcher.close)

    def race(token):
        with closing(attester.launcher()) as own:
            gate.wait()
            try:
                return own.start(USER, launch_id, attester.bundle, token)
            except ConflictError:
                return None

    for launch_id in "abcde":
        nonce, gate = launcher.issue_nonce(USER, launch_id), threading.Barrier(2)
        tokens = [attester.token(nonce)] * 2 if same_token else [attester.token(nonce), attester.token(nonce)]
        with ThreadPoolExecutor(2) as pool:
            receipts = [receipt for receipt in pool.map(race, tokens) if receipt]
        assert len(receipts) == (2 if same_token else 1)
        assert {receipt.session_id for receipt in receipts} == {event["session_id"] for event in delivered(launcher)}
        assert len(set(receipts)) == 1


def test_a_start_event_waits_out_a_sink_outage_and_a_restart(attester, launcher):
    receipt = launcher.start(USER, "a", attester.bundle, attester.token(launcher.issue_nonce(USER, "a")))
    down = InMemoryLogRecordExporter()
    down.shutdown()
    assert not launcher.deliver(down)
    with closing(attester.launcher()) as restarted:
        assert [event["event_id"] for event in delivered(restarted)] == [receipt.event_id]


def test_a_failed_write_of_the_event_starts_nothing_and_can_be_retried(attester, launcher, tmp_path):
    token = attester.token(launcher.issue_nonce(USER, "a"))
    with closing(sqlite3.connect(tmp_path / "launches.db")) as database:
        database.execute("alter table launch_outbox rename to away")
        with pytest.raises(UnavailableError):
            launcher.start(USER, "a", attester.bundle, token)
        database.execute("alter table away rename to launch_outbox")
    receipt = launcher.start(USER, "a", attester.bundle, token)
    assert [event["event_id"] for event in delivered(launcher)] == [receipt.event_id]


def test_a_database_that_cannot_be_opened_fails_at_start_up(attester, tmp_path):
    with pytest.raises(UnavailableError):
        Launcher(Registry.load(attester.registry), f"sqlite:///{tmp_path}/absent/launches.db")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("BEGIN", "BEGUN", "Ed25519 public key"), ("issuer", "isuer", "isuer"), ("{", "[", "line")],
)
def test_a_mistake_in_the_registry_is_named(attester, old, new, cause):
    attester.registry.write_text(attester.registry.read_text().replace(old, new))
    with pytest.raises(TrustError, match=cause):
        Registry.load(attester.registry)
