import json
import subprocess

import pytest

from otlp_detector.otlp.otlp_json import dump
from otlp_detector.records.otlp import from_request, to_request
from otlp_detector.trust.records import fault
from tests.support.harness import COMMAND, Bench, keyring
from tests.support.traffic import MAILBOX, attributes, leaking, request


@pytest.fixture(scope="module")
def signed(tmp_path_factory):
    run = Bench(f"sqlite:///{tmp_path_factory.mktemp('ledger')}/ledger.db", goals=[MAILBOX], results="all")
    run.send(leaking()).idle()
    return run.signed


def faults(export):
    return [why for each in from_request(export) if (why := fault(each, keyring().public_keys()))]


def logs(export):
    return export.resource_logs[0].scope_logs[0].log_records


def test_records_verify_after_a_collector_has_added_and_reordered_attributes(signed):
    export = to_request(signed)
    for log in logs(export):
        log.attributes.extend(attributes({"k8s.pod.name": "collector-0"}))
        log.attributes.sort(key=lambda pair: pair.key[::-1])
    assert len(list(from_request(export))) == len(signed)
    assert not faults(export)


@pytest.mark.parametrize(
    "alter",
    [
        lambda log: setattr(log, "severity_number", 1),
        lambda log: setattr(log, "severity_text", "DEBUG"),
        lambda log: setattr(log, "event_name", "something.else"),
        lambda log: setattr(log, "time_unix_nano", 1),
        lambda log: setattr(log, "span_id", b"12345678"),
        lambda log: setattr(log.body, "string_value", "All is well."),
        lambda log: setattr(log.attributes[0].value, "string_value", "x"),
        lambda log: log.attributes.pop(0),
        lambda log: log.attributes.pop(),
        lambda log: log.attributes.extend(attributes({"aidefend.suppression.reason": "None."})),
        lambda log: log.attributes.insert(0, attributes({"aidefend.tenant": "another"})[0]),
    ],
)
def test_any_change_to_what_is_ours_breaks_the_signature(signed, alter):
    export = to_request(signed)
    alter(logs(export)[-1])
    assert len(faults(export)) == 1


def test_every_record_of_a_session_is_bound_to_its_policy_goal_model_and_source(signed):
    for record in filter(lambda record: record.name != "aidefend.incident", (each.record() for each in signed)):
        names = ("policy.sha256", "goal.sha256", "model.sha256", "source.digest")
        assert [len(record.attributes[f"aidefend.{name}"]) for name in names] == [64] * 4
        assert (record.attributes["event.name"], len(record.trace), len(record.span)) == (record.name, 32, 16)


def test_a_scan_is_repeatable_and_verifies_across_a_rotation_until_altered(tmp_path, state_folder):
    def run(*arguments):
        return subprocess.run([*COMMAND, *arguments], cwd=tmp_path, capture_output=True, text=True)

    (tmp_path / "traces.jsonl").write_bytes(dump(request(leaking().spans)))
    (tmp_path / "goal.yaml").write_text(json.dumps({"processors": {"agent_drift": {"goals": [MAILBOX]}}}))
    scan = ("scan", "traces.jsonl", "--config", "goal.yaml", "--format", "otlp")
    first, second = run(*scan), run(*scan, "--fail-on-alert")
    assert (first.returncode, second.returncode, first.stdout) == (0, 3, second.stdout)
    assert sorted(path.name for path in state_folder.iterdir()) == ["detector.key", "detector.pub"]

    (tmp_path / "records.jsonl").write_text(first.stdout)
    assert run("rotate-key").returncode == 0
    assert run("verify", "records.jsonl").returncode == 0
    assert "another key" in run("verify", "records.jsonl", "--public-key", str(state_folder / "detector.pub")).stdout
    (tmp_path / "records.jsonl").write_text(first.stdout.replace("outside.example", "corp.example"))
    assert run("verify", "records.jsonl").returncode == 1
