import contextlib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from otlp_detector.config.keys import ITEM, keys
from otlp_detector.config.loader import load
from otlp_detector.config.model import Config
from otlp_detector.errors import ConfigError

DRIFT = "processors:\n  agent_drift:\n    "


def message(read, *texts, overrides=None):
    with pytest.raises(ConfigError) as raised:
        read(*texts, overrides=overrides)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("sesions: {}", "1.yaml:3: processors::agent_drift::sesions: unknown key; did you mean sessions?"),
        ("goals:\n      - nme: a", "1.yaml:4: processors::agent_drift::goals[0]::nme: unknown key; did you mean name?"),
        ("goals: [{description: a}]", "goals[0]::name: this key is required"),
        ("goals:\n      - name: a\n      - name: a", "1.yaml:5: processors::agent_drift::goals[1]::name: an earlier"),
        ("goals: [{name: a, allowed_tools: send}]", "allowed_tools: write a list"),
        ("goals: [{name: a, allowed_tools: [*]}]", "1.yaml:3: a value starts with *"),
        ("goals: [{name: a, allowed_tools: }]", "allowed_tools: it has no value"),
        ("goals: [{name: a, allowed_tools: '${env:UNSET}'}]", "allowed_tools: it has no value"),
        ("goals: [{name: a, match: {team: }}]", "goals[0]::match::team: "),
        ("goals: [{name: a, match: {service.name: 'copi*'}}]", "match::service.name: `match` compares whole values"),
        (
            "goals: [{name: a}]\n    suppressions: [{rule: intent_drift, goal: b, reason: x, expires: 2099-01-01}]",
            "1.yaml:4: processors::agent_drift::suppressions[0]::goal: there is no goal named b; use one of a",
        ),
        ("custom_rules: [{name: r, when: 'true', goals: [b]}]", "custom_rules[0]::goals: there is no goal named b"),
        ("goals: [{name: a, disallowed_tools: []}]", "did you mean denied_tools?"),
        ("goals: [{name: a, denied_destinations: []}]", "denied_destinations: unknown key; use one of"),
        ("rules: {intent_drift: {disabled: true}}", "disabled: unknown key; use one of"),
        ("sessions: {ttl: 1d}", "sessions::ttl: write a duration with a unit"),
        ("sessions: {ttl: 30}", "sessions::ttl: write a duration with a unit"),
        ("sessions: 5m", "sessions: write keys and values under it"),
        ("ttl: 1h", "it belongs at processors::agent_drift::sessions::ttl"),
        ("workers: 0", "workers: it must be greater than 0"),
        ("results: some", "results: it must be 'findings' or 'all'"),
        ("workers: 1\n    workers: 2", "1.yaml:4: workers is given twice"),
        ("rules: {intent_drif: {enabled: false}}", "rules::intent_drif: unknown rule; did you mean intent_drift?"),
        ("workers: 1\n\tresults: all", "1.yaml:4: a tab is not allowed"),
        ("workers: 1\n---\nreceivers:", "there is a second YAML document"),
        ("workers: ${file:absent}", "1.yaml:3: processors::agent_drift::workers: cannot read absent"),
        ("workers: ${vault:x}", "workers: write ${env:NAME}"),
        ("workers: ${file:1.yaml}", "it refers to itself"),
    ],
)
def test_a_mistake_names_its_place_and_fix(read, body, expected):
    assert expected in message(read, DRIFT + body)


@pytest.mark.parametrize("exporter", ["otlp_grpc", "otlp_grpc/siem", "otlp"])
def test_a_component_gets_suggestions_under_any_of_its_ids(read, exporter):
    assert message(read, f"exporters: {{{exporter}: {{endpont: 'a:1'}}}}").endswith("did you mean endpoint?")


def test_an_authenticator_that_is_not_there_is_a_mistake(read):
    text = "receivers: {otlp: {protocols: {grpc: {auth: {authenticator: bearertokenauth}}}}}"
    assert message(read, text).startswith("1.yaml:1: receivers::otlp::protocols::grpc::auth::authenticator: ")


def test_the_file_that_set_the_value_is_blamed(read):
    good, bad = DRIFT + "sessions: {ttl: 1h}", DRIFT + "workers: many"
    assert message(read, bad, good).startswith("1.yaml:3: ")
    assert message(read, good, bad).startswith("2.yaml:3: ")
    assert message(read, good, overrides=["processors::agent_drift::sessions::ttl=x"]).startswith("--set: ")


@pytest.mark.parametrize(
    "body",
    [
        "storage: {url: [hunter2]}",
        "storage: hunter2",
        "storage: {url:hunter2}",
        "storage: {uri: hunter2}",
        "storage: {url: *hunter2}",
        "storage: {url: !hunter2 }",
        "storage: {url: !!int hunter2}",
        "storage: {url: 'hunter2}",
        "storage: {url: '${hunter2:x}'}",
        "storage: {url: '${hunter2-}'}",
        "storage:\n      url: hunter2: x",
    ],
)
def test_a_mistake_never_repeats_a_value(read, body):
    assert "hunter2" not in message(read, DRIFT + body)


def test_a_malformed_set_is_not_repeated(read):
    assert "hunter2" not in message(read, overrides=["token:hunter2"])


@pytest.mark.parametrize(
    ("content", "expected"), [(b"\x89PNG\x00", "save it as UTF-8"), (b"- a", "not a configuration")]
)
def test_another_kind_of_file_is_refused(read, content, expected):
    assert expected in message(read, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ConfigError, match=r"absent\.yaml: cannot read it"):
        load([Path(tmp_path, "absent.yaml")])


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([path for path, _ in keys(Config)]), st.text("a1 :-[]{},'\"$*&!#\n.~", max_size=8))
def test_no_value_of_any_key_gives_a_traceback(read, path, value):
    for part in reversed(path):
        value = f"[{value}]" if part == ITEM else f"{{{part}: {value}}}"
    with contextlib.suppress(ConfigError):
        assert isinstance(read(value), Config)
