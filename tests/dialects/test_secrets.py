import json
import random

import pytest

from otlp_detector.dialects.secrets import PATTERNS, leaks

CORE = "Zq7x" * 9


@pytest.mark.parametrize(
    "secret",
    [
        f"sk-proj-{CORE}",
        f"sk_live_{CORE}",
        "AKIA" + "Q7" * 8,
        f"AIza{CORE}",
        f"ghp_{CORE}",
        f"github_pat_{CORE}",
        f"xoxb-12-{CORE}",
        f"Bearer {CORE}",
        f"eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.{CORE}",
        f"postgresql://app:{CORE}@db/hr",
        f"-----BEGIN RSA PRIVATE KEY-----\n{CORE}",
    ],
)
def test_a_credential_is_found_alone_nested_or_deep_in_json_text(secret):
    attributes = {
        "alone": secret,
        "nested": [{"parts": ["x", secret]}],
        "long": json.dumps({"content": "word " * 50_000 + f"\n{secret}\n" + "word " * 9}),
        "clean": "word " * 9,
    }
    assert leaks(attributes) == ["alone", "nested", "long"]


def test_a_value_under_a_secret_name_is_a_credential_unless_it_is_masked():
    assert leaks({"http.request.header.authorization": ["Basic YTpi"], "db.password": "x", "p": {"apiKey": "x"}}) == [
        "http.request.header.authorization",
        "db.password",
        "p",
    ]
    assert leaks({"db.password": "", "api_key": "[REDACTED]", "secret": "****", "has_secret": "true"}) == []


@pytest.mark.parametrize(
    "text",
    [
        "task-management-for-the-year-2026-and-beyond",
        "pip install sk-learn-and-some-other-packages",
        "Authorization: Bearer YOUR_ACCESS_TOKEN_HERE",
        "The Bearer of this letter may enter room 101.",
        "https://corp.example:8443/users/@dana",
        "postgresql://app:password@localhost/db",
        "postgresql://app:${DB_PASSWORD}@localhost/db",
        "A key file starts with -----BEGIN PRIVATE KEY----- and so on.",
        "call_Zq7xZq7xZq7xZq7xZq7xZq7x",
    ],
)
def test_lookalikes_are_not_credentials(text):
    assert leaks({"text": text, "gen_ai.usage.input_tokens": "12", "next_page_token": "abc"}) == []


def test_a_credential_is_found_wherever_its_pattern_matches():
    dice, found = random.Random(0), 0
    pieces = [marker[:end] for marker, _ in PATTERNS for end in (2, None, None)]
    pieces += [CORE, CORE, "Q7" * 8, "b-1", *" :@.-é😀\ud800", "\\n"]
    for _ in range(5000):
        text = "".join(dice.choices(pieces, k=6)) + " " * 20
        expected = any(pattern.search(text) for _, pattern in PATTERNS)
        assert bool(leaks({"text": text})) == expected, text
        found += expected
    assert found > 100


def test_a_credential_is_found_at_any_place_in_a_long_text():
    for before in range(2**16 - 20, 2**16 + 20):
        assert leaks({"text": "é" * before + f"PRIVATE KEY-----\n{CORE}"})
