import json
import time
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from otlp_detector.cli.audit import app
from otlp_detector.errors import InputError
from otlp_detector.otlp.otlp_json import dump
from tests.support.forensic import ALLOW, KEY, Attester, Recorded

SERVED = {"session_id": "audited", "query": "bonus rules", "document_ids": [7, "handbook/ü"], "index_version": 3}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("AIDEFEND_EVIDENCE_HMAC_KEY", KEY)


def audit(folder, requests, *arguments):
    (folder / "logs.jsonl").write_bytes(b"\n".join(dump(request).strip() for request in requests))
    return CliRunner().invoke(app, [*arguments, "logs.jsonl"])


def audit_retrievals(folder, export):
    sent = Recorded()
    with sent.session("audited") as session:
        session.retrieved("bonus rules", {"handbook/ü": 0.9, 7: 0.2}, index="wiki", version="3", verdict=ALLOW)
    (folder / "export.jsonl").write_text(export, encoding="utf-8-sig")
    return audit(folder, sent.requests() * 2, "retrievals", "--export", "export.jsonl")


@pytest.mark.parametrize(
    ("export", "says"),
    [
        ([SERVED], "All 1 retrievals verify"),
        ([{**SERVED, "index_version": None}], "All 1 retrievals verify"),
        ([{**SERVED, "document_ids": [7, "planted"]}], "not those that were served"),
        ([{**SERVED, "index_version": "4"}], "index version"),
        ([SERVED, SERVED], "has no event"),
        ([], "not in the export"),
    ],
)
def test_document_digests_are_recomputed_from_the_retrievers_export(tmp_path, export, says):
    result = audit_retrievals(tmp_path, "".join(json.dumps(line) + "\r\n\r\n" for line in export))
    assert says in result.output and result.exit_code == (not says.startswith("All"))


def test_a_wrong_line_in_the_export_is_named(tmp_path):
    error = audit_retrievals(tmp_path, json.dumps(SERVED) + '\n{"query": "x"}').exception
    assert isinstance(error, InputError) and "line 2" in str(error)


@pytest.fixture
def old_launch(tmp_path, monkeypatch):
    """A launch in 2021, whose token has long expired."""
    attester, sent = Attester(tmp_path), Recorded()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", datetime(2021, 6, 1, tzinfo=UTC).timestamp)
        attester.launch(sent.log_exporter)
    evidence = {"stores": {"s3://audit/": "store"}, "attestation_registry": "registry.json"}
    (tmp_path / "config.yaml").write_text(json.dumps({"processors": {"agent_drift": {"evidence": evidence}}}))
    return attester, sent.requests()[1]


def audit_attestations(folder, *requests):
    return audit(folder, requests, "attestations", "--config", "config.yaml", "--bundle", "agent.tar")


def test_an_attestation_is_verified_against_the_registry_of_its_time(tmp_path, old_launch):
    attester, logs = old_launch
    attester.register(not_after="2022-01-01T00:00:00Z")
    assert audit_attestations(tmp_path, logs).output == "All 1 attestations verify.\n"
    attester.register(not_after="2021-01-01T00:00:00Z")
    result = audit_attestations(tmp_path, logs)
    assert "not in force" in result.output and result.exit_code == 1


def test_the_bundle_is_measured_again(tmp_path, old_launch):
    attester, logs = old_launch
    attester.bundle.write_text("other code")
    assert "none of the given bundles" in audit_attestations(tmp_path, logs).output


def test_a_start_event_copied_into_another_session_is_exposed(tmp_path, old_launch):
    _, logs = old_launch
    copied = type(logs).FromString(logs.SerializeToString())
    body = copied.resource_logs[0].scope_logs[0].log_records[0].body
    body.string_value = json.dumps({**json.loads(body.string_value), "session_id": "\x1b[2J"})
    output = audit_attestations(tmp_path, logs, copied).output
    assert "already started another session" in output and "\x1b" not in output
