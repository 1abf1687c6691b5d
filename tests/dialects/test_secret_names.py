"""One test for a secret's name serves the agent library, the rules on harm and the check of attributes."""

import pytest

from otlp_detector.agent.redaction import redact, summary
from otlp_detector.dialects.secret_names import Secrecy, secrecy
from otlp_detector.dialects.secrets import leaks
from otlp_detector.toolcalls.secrets import secrets_in

VALUE = "made-up-value-41"
NAMES = {
    Secrecy.NONE: ["path", "sort_key", "keyboard", "public_key", ""],
    Secrecy.LIKELY: ["BILLING_KEY", "db_pass", "MYSQL_PWD", "slackToken"],
    Secrecy.CERTAIN: ["api_key", "db.password", "CACHE_PASSWORD", "PROJECT_SECRET", "refreshToken"],
}


@pytest.mark.parametrize(("name", "expected"), [(name, level) for level, names in NAMES.items() for name in names])
def test_what_is_reported_is_followed_and_what_is_followed_is_redacted(name, expected):
    assert secrecy(name) is expected
    assert (redact({name: VALUE})[name] != VALUE) is (expected >= Secrecy.LIKELY)
    assert bool(secrets_in(f"{name}={VALUE}")) is (expected >= Secrecy.LIKELY)
    assert bool(leaks({name: VALUE})) is (expected is Secrecy.CERTAIN)


def test_a_secret_key_in_a_rationale_is_redacted():
    assert VALUE not in summary(f"I will use secret_key={VALUE} now.", 500)


@pytest.mark.parametrize("name", ["max_tokens", "nextPageToken", "secret_name", "NEXT_PUBLIC_API_KEY"])
def test_a_name_that_only_mentions_a_secret_is_only_redacted(name):
    assert redact({name: VALUE})[name] != VALUE
    assert not secrets_in(f"{name}={VALUE}") and not leaks({name: VALUE})


@pytest.mark.parametrize(
    "arguments",
    [
        {"key": "Enter"},
        {"key": "PROJ-1234"},
        {"s3_key": "reports/2027-q1.pdf"},
        {"hotkey": "ctrl+shift+p"},
        {"PWD": "/srv/app2027"},
        {"bypass": "cache"},
        {"first_pass": "spelling"},
    ],
)
def test_an_ordinary_value_under_an_ambiguous_name_is_kept(arguments):
    rationale = f"I will use {next(iter(arguments.values()))} now."
    assert redact(arguments) == arguments
    assert summary(rationale, 500, arguments) == rationale


@pytest.mark.parametrize(
    "name", ["PUBLIC_DB_PASSWORD", "NEXT_PUBLIC_API_SECRET", "public_site.api_key", "public_api_private_key"]
)
def test_public_excuses_only_the_key_or_token_that_it_describes(name):
    assert leaks({name: VALUE})
