import re
from pathlib import Path

import pytest

from otlp_detector.config.loader import load
from otlp_detector.config.model import Config
from otlp_detector.errors import ConfigError
from otlp_detector.receiver.server import listening
from otlp_detector.telemetry.metrics import Metrics

GRPC = "receivers::otlp::protocols::grpc"
TOKEN = "extensions::bearertokenauth::token=hunter2"


def checked(*settings):
    return load(None, settings)


def endpoints(config):
    return [listener.endpoint for _, _, listener in config.receivers.listeners()]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ([], ["localhost:4317", "localhost:4318"]),
        (["receivers::otlp="], ["localhost:4317", "localhost:4318"]),
        ([f"{GRPC}="], ["localhost:4317"]),
        (["receivers::otlp/agents::protocols::http::endpoint='[::1]:9'"], ["[::1]:9"]),
    ],
)
def test_only_listed_protocols_are_opened_even_after_printing(settings, expected):
    config = checked(*settings)
    assert endpoints(config) == expected
    assert Config.model_validate(config.model_dump(mode="json")) == config


def test_several_receivers_have_their_own_endpoints():
    local = "::protocols::grpc::endpoint=localhost:0"
    config = checked(f"receivers::otlp{local}", f"receivers::otlp/b{local}")
    with listening(config, lambda *_: [], Metrics(config), bool) as endpoints:
        assert list(endpoints) == ["grpc", "grpc/b"]


@pytest.mark.parametrize("endpoint", ["0.0.0.0:4317", ":4317", "[::]:4317", "10.0.0.1:1", "localhost.example:1"])
@pytest.mark.parametrize("protocol", ["grpc", "http"])
def test_beyond_loopback_needs_authentication_or_plain_words(protocol, endpoint):
    listener = f"receivers::otlp::protocols::{protocol}"
    exposed, tls = f"{listener}::endpoint='{endpoint}'", f"{listener}::tls={{cert_file: a, key_file: b}}"
    with pytest.raises(ConfigError, match="beyond loopback with no authentication"):
        checked(exposed, tls)
    checked(exposed, f"{listener}::auth::unauthenticated=true")
    checked(exposed, f"{listener}::auth::authenticator=bearertokenauth", TOKEN)
    checked(exposed, tls, f"{listener}::tls::client_ca_file=c")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        (f"{GRPC}::endpoint=localhost", "grpc::endpoint.*a host and a port"),
        (f"{GRPC}::tls::cert_file=a", "both cert_file and key_file"),
        (f"{GRPC}::tls={{cert_file: a, key_file: b, min_version: 1.3}}", "gRPC cannot enforce"),
        (f"{GRPC}::auth::authenticator=oidc", "no bearertokenauth extension with the id oidc"),
        (f"{GRPC}::auth::certificates=[{{name: a}}]", "needs tls::client_ca_file"),
        ("extensions::bearertokenauth=", "exactly one of token"),
        ("extensions::bearertokenauth::token=' '", "not empty"),
        ("exporters::otlp_http=", "otlp_http::endpoint: this key is required"),
        ("exporters::kafka=", "exporters::kafka.*unknown key"),
        ("exporters::otlp_http/siem::endpoint=siem:4318", "otlp_http/siem::endpoint.*write a URL"),
        ("exporters::otlp_http::endpoint=https://me:hunter2@siem", "not in the URL"),
        ("exporters::otlp_grpc={endpoint: 'a:1', headers: {key: \"hunter2\\nb: c\"}}", "one line of printable"),
        ("service::extensions=[health_check]", "health_check is not among the extensions"),
        ("service::pipelines::logs={receivers: [otlp], exporters: [otlp_grpc]}", "otlp_grpc is not among"),
    ],
)
def test_mistakes_are_named_without_their_secrets(setting, message):
    with pytest.raises(ConfigError, match=message) as mistake:
        checked(setting)
    assert "hunter2" not in str(mistake.value)


def test_the_manuals_examples_are_valid(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "transport.md").read_text(encoding="utf-8")
    for variable in ("GATEWAY_TOKEN", "SIEM_KEY"):
        monkeypatch.setenv(variable, "hunter2")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "example.yaml").write_text(example)
        assert endpoints(load([tmp_path / "example.yaml"]))


def test_a_collector_users_habits_are_understood():
    settings = [
        TOKEN,
        "extensions::health_check=",
        "exporters::otlphttp/siem={endpoint: 'https://siem', headers: [{name: Key, value: hunter2}]}",
        "exporters::otlp={endpoint: 'collector:4317', sending_queue: {enabled: true}, retry_on_failure: {}}",
        "service::extensions=[health_check, bearertokenauth]",
        "service::pipelines::traces={receivers: [otlp], processors: [agent_drift], exporters: [otlp, otlphttp/siem]}",
    ]
    config = checked(*settings)
    assert config.extensions.health_check.endpoint == "localhost:13133"
    assert "hunter2" not in f"{config!r} {config.model_dump_json()}"
    with pytest.raises(ConfigError, match="otlphttp/siem: service::pipelines does not list it"):
        checked(*settings, "service::pipelines::traces::exporters=[otlp]")
