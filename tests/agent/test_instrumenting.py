import asyncio
import hashlib
import hmac
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.trace import SpanProcessor
from opentelemetry.semconv._incubating.attributes import gen_ai_attributes

from otlp_detector.agent import Agent, DeniedError, LoggingPolicy, Principal, Verdict, because
from otlp_detector.errors import ConfigError, DetectorError, TrustError
from tests.support.forensic import ALLOW, DENY, KEY, OPERATOR, USER, Recorded

ONE_CALL = ["goal_accepted", "action_proposed", "policy_verdict", "tool_result", "goal_complete"]
DECISION = {"evidence": "s3://audit/approval", "checkpoint": "pay", "policy": "payments", "version": "2"}


def digest(value):
    return hmac.digest(KEY.encode(), json.dumps(value, sort_keys=True, separators=(",", ":")).encode(), "sha256").hex()


def test_a_call_gives_spans_and_numbered_events_with_the_same_ids():
    sent = Recorded()

    @sent.agent.tool(resources="path")
    def read_file(path, lines=10):
        return {"text": "Grüße"}

    with sent.session() as session, because("The user asked for it.", call_id="call-1"):
        assert read_file("hr/pay.csv") == {"text": "Grüße"}

    tool, root = sent.spans
    assert (root.name, tool.name) == ("invoke_agent assistant", "execute_tool read_file")
    assert tool.parent.span_id == root.context.span_id
    assert tool.attributes["gen_ai.tool.call.id"] == "call-1"
    assert list(tool.attributes["aidefend.resource_ids"]) == ["hr/pay.csv"]
    assert {span.attributes["aidefend.session_id"] for span in sent.spans} == {session.id}
    assert {log.log_record.trace_id for log in sent.logs} == {root.context.trace_id}
    events = sent.events()
    assert [event["event_type"] for event in events] == [f"agent_{name}" for name in ONE_CALL]
    assert [event["sequence"] for event in events] == [1, 2, 3, 4, 5]
    assert {(event["session_id"], event["principal_id"]) for event in events} == {(session.id, USER.id)}
    assert events[1]["observable_rationale_summary"] == "The user asked for it."
    assert events[1]["tool_args_hmac_sha256"] == digest({"path": "hr/pay.csv", "lines": 10})
    assert events[3]["tool_result_hmac_sha256"] == digest({"text": "Grüße"})
    assert hashlib.sha256(b'{"lines": 10, "path": "hr/pay.csv"}').hexdigest().encode() not in sent.wire()


def test_attribute_names_are_still_those_of_the_conventions():
    sent = Recorded(provider="anthropic", model="any")
    with sent.session() as session, session.propose("look", {}, call_id="1").execute():
        pass
    used = {name for span in sent.spans for name in span.attributes if name.startswith("gen_ai.")}
    assert len(used) == 7
    assert used <= {value for value in vars(gen_ai_attributes).values() if isinstance(value, str)}
    assert {span.instrumentation_scope.schema_url for span in sent.spans} == {"https://opentelemetry.io/schemas/1.41.0"}


def test_concurrent_async_sessions_stay_apart():
    async def verifier(action):
        await asyncio.sleep(0)
        return ALLOW

    sent = Recorded(verifier)

    @sent.agent.tool
    async def echo(text):
        await asyncio.sleep(0)
        return text

    async def run(name):
        async with sent.session(name):
            return await asyncio.gather(echo(name), echo(name))

    async def both():
        return await asyncio.gather(run("async-a"), run("async-b"))

    assert asyncio.run(both()) == [["async-a"] * 2, ["async-b"] * 2]
    results = [(event["session_id"], event["tool_result_hmac_sha256"]) for event in sent.events("agent_tool_result")]
    assert sorted(results) == [(name, digest(name)) for name in ("async-a", "async-a", "async-b", "async-b")]


def test_later_turns_and_other_threads_carry_on_the_session():
    sent = Recorded()

    def call(_):
        action = session.propose("look", {})
        action.judge(ALLOW)
        with action.execute():
            pass

    for _ in range(2):
        with sent.session("turns") as session, ThreadPoolExecutor(4) as pool:
            list(pool.map(call, range(8)))
    assert sorted(event["sequence"] for event in sent.events()) == list(range(1, 53))
    assert len({span.context.trace_id for span in sent.spans} | {log.log_record.trace_id for log in sent.logs}) == 2


def test_a_denied_tool_does_not_run():
    sent, ran = Recorded(lambda action: DENY), []
    erase = sent.agent.tool(name="erase")(lambda: ran.append(True))
    with sent.session(), pytest.raises(DeniedError):
        erase()
    assert not ran and len(sent.spans) == 1
    assert [event["allowed"] for event in sent.events("agent_policy_verdict")] == [False]


@pytest.mark.parametrize("error", [KeyError("x"), asyncio.CancelledError(), StopIteration()])
def test_a_failure_is_logged_and_reaches_the_caller_unchanged(error):
    sent = Recorded()

    @sent.agent.tool
    def fail():
        raise error

    with pytest.raises(type(error)) as raised, sent.session():
        fail()
    assert raised.value is error
    [result] = sent.events("agent_tool_result")
    assert (result["outcome"], result["error_type"]) == ("error", type(error).__name__)
    assert [span.attributes["error.type"] for span in sent.spans] == [type(error).__name__] * 2


def test_arguments_changed_after_the_verdict_get_another_digest():
    sent, arguments = Recorded(), {"to": "dana"}
    with sent.session() as session:
        action = session.propose("send", arguments)
        arguments["to"] = "eve"
        with action.execute():
            pass
    assert (
        sent.events("agent_tool_result")[0]["tool_args_hmac_sha256"] == digest({"to": "eve"}) != action.arguments_digest
    )


def test_values_that_are_not_json_do_not_break_the_agent():
    class Mute:
        def __repr__(self):
            raise RuntimeError

    sent, cycle = Recorded(), []
    cycle.append(cycle)
    echo = sent.agent.tool(name="echo")(lambda value: value)
    values = [cycle, {1: 1, "a": 2}, Mute(), b"\xff", "\ud800", {1, "a"}, float("nan")]
    with sent.session(), because("half a pair: \ud800"):
        assert all(echo(value) is value for value in values)
    assert len({event["tool_result_hmac_sha256"] for event in sent.events("agent_tool_result")}) == len(values)
    assert len(sent.events("agent_action_proposed")) == len(values)


@pytest.mark.parametrize("hook", ["on_start", "on_end"])
def test_broken_telemetry_does_not_break_the_agent(hook, caplog):
    def fail(*args, **kwargs):
        raise OSError("down")

    sent = Recorded()
    sent.tracers.add_span_processor(type("Broken", (SpanProcessor,), {hook: fail})())
    broken = type("Broken", (SimpleLogRecordProcessor,), {"on_emit": fail})
    sent.loggers.add_log_record_processor(broken(InMemoryLogRecordExporter()))
    with sent.session():
        assert sent.agent.tool(name="add")(lambda a, b: a + b)(1, 2) == 3
    assert caplog.text.count("telemetry is being lost") == 1


def test_retrieval_and_memory_leave_as_digests_and_scores():
    sent = Recorded()
    with sent.session() as session:
        session.retrieved("the query", {"doc-one": 0.5}, index="wiki", version="3", verdict=ALLOW)
        session.memory_written("note-one", "the content", store="notes")
        session.memory_read("the query", [("note-one", 1)], store="notes")
    _, retrieval, write, read, _ = sent.events()
    assert retrieval["retrieved_documents"] == [{"doc_id_hmac_sha256": digest("doc-one"), "score": 0.5}]
    assert (retrieval["query_hmac_sha256"], retrieval["index_version"]) == (digest("the query"), "3")
    assert write["doc_id_hmac_sha256"] == read["retrieved_documents"][0]["doc_id_hmac_sha256"]
    assert not any(text in sent.wire() for text in (b"the query", b"doc-one", b"note-one", b"the content", b"the mail"))


def test_the_operator_comes_only_from_verified_authentication():
    sent = Recorded()
    state = SimpleNamespace(principal_id=OPERATOR.id, authentication_event_id="login-2")
    sent.agent.human_decided(Principal.from_request(SimpleNamespace(state=state)), "ab", approved=False, **DECISION)
    [event] = sent.events()
    assert (event["operator_principal_id"], event["decision"]) == (OPERATOR.id, "REJECTED")
    with pytest.raises(TrustError):
        Principal.from_request(SimpleNamespace(state=SimpleNamespace(), principal_id="from the body"))
    with pytest.raises(TrustError):
        sent.agent.human_decided("omar", "ab", approved=True, **DECISION)
    with pytest.raises(TrustError):
        sent.agent.human_decided(OPERATOR, "ab", approved=True, **{**DECISION, "evidence": ""})


def test_a_verdict_is_a_boolean_with_evidence():
    with pytest.raises(TypeError):
        Verdict("false", "tools", "7", "gate", "s3://audit/1")
    with pytest.raises(TrustError):
        Verdict(True, "tools", "7", "gate", "")


def test_the_policy_bounds_steps_and_rationales():
    sent = Recorded(policy=LoggingPolicy("3", max_summary_chars=5, max_steps=1))
    with sent.session() as session:
        session.propose("look", {}, rationale="Longer than five.")
        with pytest.raises(DeniedError, match="1 steps"):
            session.propose("look", {})
    assert [event["observable_rationale_summary"] for event in sent.events("agent_action_proposed")] == ["Longe"]


@pytest.mark.parametrize(("key", "cause"), [(None, "is missing"), ("k" * 31, "only 31 bytes")])
def test_a_missing_or_short_key_fails_at_start_up(monkeypatch, key, cause):
    monkeypatch.delenv("AIDEFEND_EVIDENCE_HMAC_KEY", raising=False)
    if key:
        monkeypatch.setenv("AIDEFEND_EVIDENCE_HMAC_KEY", key)
    with pytest.raises(ConfigError, match=cause):
        Agent("assistant")


def test_mistakes_in_decorating_are_named_at_once():
    async def verifier(action):
        return ALLOW

    with pytest.raises(ConfigError, match="verifier="):
        Agent("assistant", key=KEY).tool(print)
    with pytest.raises(ConfigError, match="no parameter named too"):
        Recorded().agent.tool(destinations="too")(lambda to: None)
    with pytest.raises(ConfigError, match="generator"):
        Recorded().agent.tool(lambda: (yield))
    with pytest.raises(ConfigError, match="async verifier"):
        Recorded(verifier).agent.tool(lambda: None)
    with pytest.raises(DetectorError, match="outside"):
        Recorded().agent.tool(lambda: None)()


def test_importing_loads_no_model_database_or_server():
    code = "import sys, otlp_detector.agent; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    heavy = {"numpy", "onnxruntime", "tokenizers", "sqlalchemy", "sqlite3", "psycopg", "grpc", "aiohttp", "pydantic"}
    assert not heavy & {name.split(".")[0] for name in loaded}
    ours = {name.split(".")[1] for name in loaded if name.startswith("otlp_detector.")}
    assert ours <= {"agent", "errors", "dialects", "trust"}
