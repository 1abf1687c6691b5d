import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from otlp_detector.agent import LoggingPolicy, Principal, Verdict, because
from otlp_detector.agent.redaction import redact, summary
from otlp_detector.dialects.secrets import leaks
from tests.support.forensic import OPERATOR, Recorded

CORE = "Zq7x" * 9
CREDENTIALS = [
    f"sk-{CORE}",
    f"sk-ant-api03-{CORE}",
    f"ghp_{CORE}",
    f"github_pat_{CORE}",
    f"AIza{CORE}",
    f"xoxb-1-{CORE}",
    f"Bearer {CORE}",
    f"eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.{CORE}",
    f"postgresql://app:{CORE}@db.corp.example/hr",
    f"-----BEGIN PRIVATE KEY-----\n{CORE}\n{CORE}\n-----END PRIVATE KEY-----",
]
LABELLED = [
    f"password={CORE}",
    f"the password is {CORE}",
    f'{{"api_key": "two words {CORE}"}}',
    f"Authorization: Basic {CORE}",
    f"https://files.example/a?X-Amz-Signature={CORE}&b=1",
    f"api_{CORE}",
]


@pytest.mark.parametrize("secret", CREDENTIALS + LABELLED)
def test_a_planted_credential_is_in_nothing_that_is_sent(secret):
    verdict = Verdict(True, secret, secret, secret, secret)
    sent = Recorded(lambda action: verdict, model=secret, provider=secret, policy=LoggingPolicy(secret))

    @sent.agent.tool(name=secret, resources="text", destinations="text")
    def tool(text, fail):
        if fail:
            raise ValueError(text)
        return text

    principal = Principal(secret, secret, secret)
    session = sent.agent.session(principal, goal_id=secret, goal=secret, session_id=secret)
    with pytest.raises(ValueError), session, because(f"Using {secret}", call_id=secret):
        session.retrieved(secret, {secret: 1}, index=secret, version=secret, verdict=verdict)
        session.memory_written(secret, secret, store=secret)
        session.memory_read(secret, {secret: 1}, store=secret)
        texts = dict.fromkeys(["evidence", "checkpoint", "policy", "version", "trigger", "session_id"], secret)
        sent.agent.human_decided(principal, secret, approved=True, justification=[{secret: secret}], **texts)
        tool(secret, fail=False)
        tool(secret, fail=True)
    assert len(sent.logs) == 12
    assert b"Zq7x" not in sent.wire()


def test_a_secret_of_no_known_shape_does_not_leave_in_an_error_or_a_rationale():
    sent = Recorded()

    @sent.agent.tool
    def log_in(login):
        raise PermissionError(f"{login} is wrong")

    with pytest.raises(PermissionError), sent.session(), because("I will try hunter2 next."):
        log_in({"user": "dana", "password": "hunter2"})
    notes = {"notes": [{"Api-Key": "hunter2"}]}
    texts = {"evidence": "e", "checkpoint": "c", "policy": "p", "version": "1"}
    sent.agent.human_decided(OPERATOR, "ab", approved=True, justification=notes, **texts)
    assert b"hunter2" not in sent.wire()
    assert b"I will try REDACTED next." in sent.wire()


@pytest.mark.parametrize(
    "text",
    [
        "<thinking>hidden</thinking>Visible.",
        "Visible. <think>hidden, and cut off",
        "hidden, opened by the template</think> Visible.",
        "<SCRATCHPAD step=1>\nhidden\n</SCRATCHPAD >Visible.",
        "<thinking>a<thinking>b</thinking>hidden</thinking>Visible.",
    ],
)
def test_hidden_reasoning_is_dropped(text):
    assert summary(text, 500) == "Visible."


def test_a_key_that_the_limit_would_cut_is_removed_first():
    assert summary(f"Use ghp_{CORE}", 20) == "Use REDACTED"


@pytest.mark.parametrize(
    "text",
    [
        "hr/salaries-2026.csv",
        "dana@corp.example",
        "https://api.corp.example:8443/v1/task-list-for-the-quarter-2026",
        "arn:aws:secretsmanager:eu-west-1:123456789012:secret:payroll",
        "api-gateway-prod-01.corp.example",
        "secret:payroll",
        "s3://audit/risk-assessment-2026-final-version",
        "update_password",
    ],
)
def test_ids_survive(text):
    assert redact(text) == text


def test_ids_that_look_like_credentials_stay_distinct():
    sent = Recorded()
    for name in ("api-Zq7x00000001", "api-Zq7x00000002"):
        with sent.session(name, Principal(name, "login")) as session:
            session.propose("read", {}, call_id=name)
    for field in ("session_id", "principal_id", "tool_call_id"):
        assert len({event[field] for event in sent.events("agent_action_proposed")}) == 2
    assert b"Zq7x" not in sent.wire()


def test_a_cycle_ends():
    cycle = {}
    cycle["again"] = cycle
    assert "REDACTED" in str(redact(cycle))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.one_of(st.text(max_size=8), st.sampled_from(CREDENTIALS)), max_size=4))
def test_the_detector_finds_nothing_in_redacted_text(pieces):
    assert leaks({"text": redact(" ".join(pieces))}) == []


@pytest.mark.parametrize(
    ("given", "sent_ids"),
    [
        ("https://out.example/up?pay=ninety#Robin", ["https://out.example/up"]),
        ("out.example?pay=ninety", ["out.example"]),
        ("mailto:kim@corp.example?body=ninety&BCC=x%40out.example", ["mailto:kim@corp.example", "x@out.example"]),
        ("#general", ["#general"]),
    ],
)
def test_a_urls_query_is_not_sent_as_an_id(given, sent_ids):
    sent = Recorded()
    with sent.session() as session:
        action = session.propose("post", {}, destinations=given, resources="https://hr.example/a?who=Robin")
        with action.execute():
            pass
    assert action.destinations == [given]
    assert sent.events("agent_action_proposed")[0]["destination_ids"] == sent_ids
    assert b"ninety" not in sent.wire() and b"Robin" not in sent.wire()
