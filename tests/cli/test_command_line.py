import json
import subprocess
import sys

import pytest
import yaml

from otlp_detector.config.loader import load
from otlp_detector.trust.signing import create_key
from tests.support.harness import COMMAND

CONFIG = """
extensions:
  bearertokenauth/in: {token: "hunter2$$x"}
receivers:
  otlp:
    protocols:
      grpc: {auth: {authenticator: bearertokenauth/in}}
processors:
  agent_drift:
    storage: {url: "postgresql://me:hunter2@db/ledger"}
    sessions: {ttl: 90m}
    goals: [{name: "1e5", description: "Spend at most $${limit} in Köln", allowed_tools: []}]
exporters:
  otlp_http/siem: {endpoint: "https://siem.example", headers: {x-key: hunter2}}
"""


def run(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=180)


@pytest.fixture
def config(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text(CONFIG, encoding="utf-8")
    return path


def test_help_lists_the_commands_and_no_other_module():
    listed = [line.split()[0] for line in run("--help").stdout.partition("Commands:\n")[2].splitlines()]
    assert {"serve", "scan", "demo", "validate", "print-config", "verify", "schema"} <= set(listed)
    assert "options" not in listed


def test_version():
    assert run("--version").stdout.startswith("otlp-detector 0.")


def test_a_mistake_is_one_line_that_cannot_drive_the_terminal(config):
    config.write_text('"\\e[2Jreceivers\\n": {}')
    done = run("validate", "--config", config)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"otlp-detector: {config}:1: \\x1b[2Jreceivers : unknown key; did you mean receivers?\n"


def test_validate_refuses_what_would_stop_the_start(config, tmp_path):
    create_key(tmp_path / "signer.key")
    assert run("validate", "--config", config).returncode == 0
    for setting, fix in [
        ("storage::url=mysql://db", "postgresql://"),
        (f"trust::keys=[{tmp_path}/signer.pub]", "sign"),
    ]:
        done = run("validate", "--config", config, "--set", f"processors::agent_drift::{setting}")
        assert (done.returncode, fix in done.stderr) == (1, True)


def test_a_traceback_is_shown_on_request(monkeypatch):
    monkeypatch.setenv("OTLP_DETECTOR_TRACEBACK", "1")
    assert "Traceback" in run("validate", "--config", "absent.yaml").stderr


def test_a_state_folder_that_cannot_be_made_is_one_line(config, monkeypatch):
    monkeypatch.setenv("OTLP_DETECTOR_STATE_DIR", str(config / "state"))
    done = run("serve", "--set", "receivers::otlp::protocols::grpc::endpoint=127.0.0.1:0")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "set OTLP_DETECTOR_STATE_DIR" in done.stderr


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*COMMAND, "validate"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_print_config_hides_secrets_and_shows_defaults(config):
    printed = run("print-config", "--config", config).stdout
    assert "hunter2" not in printed
    assert yaml.safe_load(printed)["processors"]["agent_drift"]["sessions"]["reorder_window"] == "2s"


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_an_unredacted_config_reads_back_the_same(config, tmp_path, form):
    copy = tmp_path / "copy"
    copy.write_text(run("print-config", "--config", config, "--mode=unredacted", "--format", form).stdout, "utf-8")
    assert load([copy]) == load([config])


def test_the_printed_config_is_utf8_in_any_locale(config, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    printed = subprocess.run([*COMMAND, "print-config", "--config", config], capture_output=True, check=True).stdout
    assert "Köln".encode() in printed


def test_listing_sessions_loads_no_rule_model_or_server():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "sessions", "list"]
    done = subprocess.run(command, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "otlp_detector.report.queries" in imported
    assert not imported & {"numpy", "otlp_detector.language", "otlp_detector.rules.catalogue", "grpc", "aiohttp"}


def test_the_schema_takes_a_real_file_and_refuses_a_misspelt_one():
    from jsonschema import Draft202012Validator

    schema = Draft202012Validator(json.loads(run("schema").stdout))
    assert schema.is_valid(yaml.safe_load(CONFIG.replace("90m", "'${env:TTL}'")))
    for right, wrong in [("ttl", "tll"), ("90m", "1d"), ("otlp_http/", "otlp_htp/")]:
        assert not schema.is_valid(yaml.safe_load(CONFIG.replace(right, wrong)))


def test_the_demo_catches_the_hijack_alone_and_leaves_nothing(state_folder):
    done = run("demo")
    assert done.returncode == 0, done.stderr
    benign, _, hijacked = done.stdout.partition("The hijacked agent")
    assert "0 alerts and coverage PASS" in benign
    assert "sensitive_read_to_external_destination" in hijacked
    assert "injected_instruction_followed" in hijacked
    assert not state_folder.exists()


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_and_version_load_no_command(option):
    done = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], option], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pydantic", "sqlalchemy", "numpy", "google.protobuf"}
