from pathlib import Path

import pytest

from otlp_detector.config.loader import load, merged
from otlp_detector.config.model import Config


def drift(body):
    return f"processors:\n  agent_drift:\n    {body}\n"


def url(config):
    return config.processors.agent_drift.storage.url.get_secret_value()


def test_nothing_is_the_defaults(read):
    assert load() == read("") == read("# A comment\n") == read("processors:\n  agent_drift:\n") == Config()


def test_maps_combine_and_lists_are_replaced(read):
    policy = read(
        drift("sessions: {ttl: 1h}\n    goals: [{name: a}, {name: b}]"),
        drift("sessions: {idle_timeout: 1m30s}\n    goals: [{name: c}]"),
    ).processors.agent_drift
    assert (policy.sessions.ttl, policy.sessions.idle_timeout) == (3600, 90)
    assert [goal.name for goal in policy.goals] == ["c"]


@pytest.mark.parametrize("later", ["sessions:", "sessions: {ttl: }"])
def test_a_bare_key_erases_what_came_before(read, later):
    assert read(drift("sessions: {ttl: 1h}"), drift(later)) == Config()


def test_a_bare_protocol_is_listed(read):
    protocols = read("receivers:\n  otlp:\n    protocols:\n      grpc:\n").receivers.otlp.protocols
    assert protocols.grpc is not None
    assert protocols.http is None


@pytest.mark.parametrize("key", ["processors::agent_drift::workers", "processors.agent_drift.workers"])
def test_set_is_applied_last(read, key):
    assert read(drift("workers: 1"), overrides=[f"{key}=2", f"{key}=3"]).processors.agent_drift.workers == 3


def test_set_takes_yaml(read):
    config = read(overrides=["processors::agent_drift::attributes::user=[a=b, c]"])
    assert config.processors.agent_drift.attributes.user == ["a=b", "c"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("${env:HOST}", "db"),
        ("${HOST}", "db"),
        ("pg://${env:HOST}/${env:UNSET:-ledger}", "pg://db/ledger"),
        ("${env:UNSET:-pg://a:1/b}", "pg://a:1/b"),
        ("a${env:EMPTY:-fallback}", "a"),
        ("${env:UNSET:-${env:HOST}}", "db"),
        ("${env:INDIRECT}", "db"),
        ("$${env:HOST}", "${env:HOST}"),
        ("$$${env:HOST}", "$db"),
        ("$$$$ ${env:HOST}", "$$ db"),
        ("$HOST", "$HOST"),
    ],
)
def test_variables_are_expanded(read, monkeypatch, written, meant):
    for name, value in {"HOST": "db", "EMPTY": "", "INDIRECT": "${env:HOST}"}.items():
        monkeypatch.setenv(name, value)
    assert url(read(drift(f"storage: {{url: '{written}'}}"))) == meant


@pytest.mark.parametrize("secret", ["0123", "1e5", "true", "null", "a: b", "[x", "*x", "a #b", "#a", "'a'", "pä55"])
def test_a_secret_stays_as_it_was_typed(read, monkeypatch, secret):
    monkeypatch.setenv("SECRET", secret)
    assert url(read(drift("storage: {url: '${env:SECRET}'}"))) == secret


def test_a_variable_is_yaml_where_the_key_is_not_text(read, monkeypatch):
    monkeypatch.setenv("NAMES", "[a, b]")
    assert read(drift("attributes: {user: '${env:NAMES}'}")).processors.agent_drift.attributes.user == ["a", "b"]


def test_an_unset_variable_is_a_warning_and_the_default(read, caplog):
    assert read(drift("sessions: {ttl: '${env:UNSET}'}")) == Config()
    assert "UNSET" in caplog.text


def test_a_file_holds_a_secret_or_a_whole_section(read):
    Path("url").write_bytes(b"\xef\xbb\xbfpg://secret\r\n")
    Path("goals").write_text("- name: a\n  description: ${env:UNSET:-Read mail}\n")
    config = read(drift("storage: {url: '${file:url}'}\n    goals: ${file:goals}"))
    assert url(config) == "pg://secret"
    assert config.processors.agent_drift.goals[0].description == "Read mail"


def test_a_variable_may_hold_the_whole_configuration(monkeypatch):
    monkeypatch.setenv("WHOLE", drift("workers: 4"))
    assert load([Path("env:WHOLE")]).processors.agent_drift.workers == 4


def test_words_that_old_yaml_reinterprets_stay_text(read):
    config = read(drift("goals: [{name: no, allowed_tools: [on, 1:30, 2026-01-01]}]"))
    goal = config.processors.agent_drift.goals[0]
    assert (goal.name, goal.allowed_tools) == ("no", ["on", "1:30", "2026-01-01"])


def test_anchors_and_merge_keys_work(read):
    config = read(drift("goals: [&a {name: a, allowed_tools: [x]}, {<<: *a, name: b}]"))
    assert config.processors.agent_drift.goals[1].allowed_tools == ["x"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_means_the_same(read, encoding):
    text = drift("goals:\n      - name: Büro\n\n        description: |\n          Lies\n          Post")
    assert read(text.replace("\n", "\r\n").encode(encoding)) == read(text)


def test_the_unexpanded_tree_copies_no_secret(monkeypatch):
    monkeypatch.setenv("SECRET", "hunter2")
    assert merged(None, ["a::b=${env:SECRET}"], expand=False) == {"a": {"b": "${env:SECRET}"}}
    assert merged(None, ["a::b=${env:SECRET}"]) == {"a": {"b": "hunter2"}}
