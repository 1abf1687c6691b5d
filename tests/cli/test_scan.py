import json
import subprocess

import pytest

from otlp_detector.otlp.otlp_json import dump
from tests.support import telemetry
from tests.support.harness import COMMAND
from tests.support.traffic import MAILBOX, harmless, leaking, request

LEAK = "sensitive_read_to_external_destination"
TRAFFIC = dump(request(harmless().spans + leaking().spans)).decode()


def scan(*arguments, piped=TRAFFIC):
    return subprocess.run([*COMMAND, "scan", *map(str, arguments)], input=piped, capture_output=True, text=True)


@pytest.fixture
def config(tmp_path):
    def write(name, **settings):
        (tmp_path / name).write_text(json.dumps({"processors": {"agent_drift": settings}}))
        return tmp_path / name

    return write


def test_json_lists_every_session_and_finding_and_no_content(config):
    done = scan("-", "--config", config("goal", goals=[MAILBOX]), "--format", "json", "--fail-on-alert")
    printed = json.loads(done.stdout)
    assert done.returncode == 3
    assert {each["conversation"]: bool(each["alerts"]) for each in printed["sessions"]} == {
        "harmless": False,
        "leaking": True,
    }
    assert (LEAK, "leaking") in {(finding["rule"], finding["conversation"]) for finding in printed["findings"]}
    assert printed["not_read"] == []
    assert "Robin" not in done.stdout


@pytest.mark.parametrize("output_format", ["table", "otlp"])
def test_a_gate_fails_when_there_is_no_session_to_check(output_format):
    web = dump(request([telemetry.span("web", 0, 1, {"url.path": "/"})])).decode()
    done = scan("-", "--fail-on-alert", "--format", output_format, piped=web)
    assert done.returncode == 1
    assert "no agent session was found" in done.stderr


def test_two_configurations_are_compared_on_a_pipe(config):
    old = config("old", goals=[MAILBOX], rules={LEAK: {"enabled": False}})
    new = config("new", goals=[MAILBOX], rules={"destination_outside_approved_task": {"enabled": False}})
    done = scan("-", "--config", old, "--compare", new, "--format", "json", "--fail-on-alert")
    printed = json.loads(done.stdout)
    assert [alert["rule"] for alert in printed["added"]] == [LEAK]
    assert [alert["rule"] for alert in printed["removed"]] == ["destination_outside_approved_task"]
    assert done.returncode == 3


def test_a_comparison_that_adds_no_alert_passes_the_gate(config, tmp_path):
    (tmp_path / "traces").mkdir()
    (tmp_path / "traces/one.json").write_text(TRAFFIC)
    new = config("new", goals=[MAILBOX], rules={LEAK: {"enabled": False}})
    done = scan(tmp_path / "traces", "--config", config("old", goals=[MAILBOX]), "--compare", new, "--fail-on-alert")
    assert done.returncode == 0
    assert done.stdout.startswith("The new configuration adds 0 alerts, removes 1 and keeps ")
    assert LEAK in done.stdout.partition("Removed")[2]


def test_a_warning_cannot_drive_the_terminal(tmp_path):
    (folder := tmp_path / "traces").mkdir()
    (folder / "traces.json").write_text(TRAFFIC)
    (folder / "\x1b[2J.txt").write_text("hello")
    warning = scan(folder).stderr
    assert warning.startswith("otlp-detector: 1 of 2 files hold no telemetry")
    assert "\x1b" not in warning


def test_a_service_that_is_not_understood_is_named_beside_those_that_are():
    homemade = dump(request([telemetry.span("a", 0, 1, {"my.prompt": "Hello"})], "homemade")).decode()
    done = scan("-", "--format", "json", piped=f"{TRAFFIC}\n{homemade}")
    (line,) = json.loads(done.stdout)["not_read"]
    assert "homemade" in line and line in done.stderr


@pytest.mark.parametrize("cut", ['{"resourceSpans": [{"scopeS', '{"data": [{"traceID": "1'])
def test_a_damaged_file_in_a_folder_does_not_pass(cut, tmp_path):
    (folder := tmp_path / "exports").mkdir()
    (folder / "notes.txt").write_text("Not telemetry.")
    (folder / "whole.json").write_bytes(dump(request([telemetry.tool("root", 1, "look", {}, "Fine.")])))
    assert scan(folder, "--fail-on-alert").returncode == 0
    (folder / "cut.json").write_text(cut)
    assert scan(folder, "--fail-on-alert").returncode == 1
