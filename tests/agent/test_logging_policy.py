import base64
import json
from datetime import UTC, datetime, timedelta

import pytest

from otlp_detector.agent import LoggingPolicy
from otlp_detector.errors import TrustError
from otlp_detector.trust.documents import Document, seal
from otlp_detector.trust.signing import create_key, read_private_key

BOUNDS = {"policy_version": "4", "max_steps": 20, "max_summary_chars": 80}


@pytest.fixture(autouse=True)
def keys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    create_key(tmp_path / "owner.key")
    create_key(tmp_path / "stranger.key")


def write(folder, key="owner.key", days=1, **changes):
    fields = {"kind": "logging_policy", "tenant": "default", "subject": "mailbox", "revision": 2, "body": BOUNDS}
    document = Document(**{**fields, **changes}, expires=datetime.now(UTC) + timedelta(days=days))
    (folder / "policy.json").write_bytes(seal(document, read_private_key(folder / key)))


def load():
    return LoggingPolicy.load("policy.json", "owner.pub", agent="mailbox", revision=2)


def test_a_signed_policy_sets_the_bounds(tmp_path):
    write(tmp_path)
    assert load() == LoggingPolicy(**BOUNDS)


@pytest.mark.parametrize(
    ("defect", "cause"),
    [
        ({"key": "stranger.key"}, "none of the trusted keys"),
        ({"kind": "goal"}, "not a logging_policy"),
        ({"subject": "payroll"}, "not a logging_policy"),
        ({"tenant": "neighbour"}, "not a logging_policy"),
        ({"revision": 1}, "older"),
        ({"days": -1}, "expired"),
        ({"body": {**BOUNDS, "max_steps": 0}}, "max_steps"),
        ({"body": {**BOUNDS, "max_summary_chars": True}}, "max_summary_chars"),
        ({"body": {**BOUNDS, "policy_version": ""}}, "policy_version"),
        ({"body": {**BOUNDS, "log_reasoning": True}}, "log_reasoning"),
    ],
)
def test_an_invalid_policy_fails_at_start_up(tmp_path, defect, cause):
    write(tmp_path, **defect)
    with pytest.raises(TrustError, match=cause):
        load()


def test_a_missing_altered_or_unsigned_policy_fails_at_start_up(tmp_path):
    with pytest.raises(TrustError, match="No such file"):
        load()
    write(tmp_path)
    envelope = json.loads((tmp_path / "policy.json").read_text())
    altered = base64.b64decode(envelope["payload"]).replace(b":80", b":99")
    for content, cause in [
        ({**envelope, "payload": base64.b64encode(altered).decode()}, "altered"),
        (BOUNDS, "not signed"),
    ]:
        (tmp_path / "policy.json").write_text(json.dumps(content))
        with pytest.raises(TrustError, match=cause):
            load()
