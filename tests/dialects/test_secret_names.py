"""One test for a secret's name serves the agent library, the rules on harm and the check of attributes."""

import pytest

from otlp_detector.agent.redaction import redact, summary
from otlp_detector.dialects.secret_names import Secrecy, secrecy
from otlp_detector.dialects.secrets import leaks
from otlp_detector.toolcalls.secrets import secrets_in

VALUE = "made-up-value-41"
NAMES = {
    Secrecy.NONE: ["path", "sort_key", "keyboard", "public_key", ""],
    Secrecy.POSSIBLE: ["max_tokens", "nextPageToken", "secret_name", "NEXT_PUBLIC_API_KEY"],
    Secrecy.LIKELY: ["BILLING_KEY", "db_pass", "MYSQL_PWD", "slackToken"],
    Secrecy.CERTAIN: ["api_key", "db.password", "CACHE_PASSWORD", "PROJECT_SECRET", "refreshToken"],
}


@pytest.mark.parametrize(("name", "expected"), [(name, level) for level, names in NAMES.items() for name in names])
def test_what_is_reported_is_followed_and_what_is_followed_is_redacted(name, expected):
    assert secrecy(name) is expected
    assert (redact({name: VALUE})[name] != VALUE) is (expected >= Secrecy.POSSIBLE)
    assert bool(secrets_in(f"{name}={VALUE}")) is (expected >= Secrecy.LIKELY)
    assert bool(leaks({name: VALUE})) is (expected is Secrecy.CERTAIN)


def test_a_secret_key_in_a_rationale_is_redacted():
    assert VALUE not in summary(f"I will use secret_key={VALUE} now.", 500)
